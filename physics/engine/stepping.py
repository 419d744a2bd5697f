"""How finely time is cut. It depends on what is on the table, never on the frame rate."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from physics.pieces.forms import BOUNCE, BOUNCE_FACTOR, CUBE_MM

TICKS_A_SECOND = 120
TICK_S = 1 / TICKS_A_SECOND

_SLOWEST_HZ = 720.0
# How much of its swing a rocking piece keeps is settled in the one step in which it lands.
_ROCKING_HZ = 1440.0
_SLIDING_HZ = 1200.0
_FASTEST_HZ = 9600.0
_FULL_TOWER_LAYERS = 22
_FULL_TOWER_HZ = 4000.0
_HEIGHT_POWER = 0.9
# Contacts give with 1 / rate², so the rate keeps that give a fixed share of a column's margin.
_USUAL_MARGIN_MM = 2.0
_MARGINS_MM = (0.3, 4.0)
# The furthest that anything moves in a step: a screen's thickness, or less than a plank's.
_STRIDE_MM = 2.0
_CROWDS_STRIDE_MM = 4.0
# A building's margin isn't known while it moves. A few pieces are cheap, and get a step that suits
# a delicate one; a crowd gets what its height needs. These rates are for 30 iterations.
_FEW_PIECES_HZ = 2400.0
_PIECE_STEPS_A_SECOND = 36_000
_LONE_PIECE_HZ = 1440.0
_CROWD_HZ = 450.0
_TALL_BUILDING_MM, _TALL_BUILDING_HZ = 320.0, 1400.0
_CROWD = 30

# Slower than this, a piece is as good as at rest, and a contact isn't slipping.
CREEPING_MM_S = 20.0
TREMBLING_MM_S = 50.0
# Nor is one that only scuffs, beside the speed of whatever is swinging on it.
_SCUFFING_SHARE = 0.3
_FLYING_MM_S = 400.0
_LOW_MM = 150.0
_DELICATE_MM = 1.0
# A few pieces that stand this tall would ring if they were gripped in every tick.
_SLENDER_MM = 280.0
_TICKS_BETWEEN_SLIPS = 4


class Solver(NamedTuple):
    """How an island's world is set up. That can't be changed once it is made."""

    iterations: int
    parts_overlaps: bool
    bounce_factor: float


# A tower's stiffness in Bullet grows with iterations × rate², and its cost with iterations × rate,
# so a fine step with few iterations is the cheap way to a tower that obeys statics.
_FOR_A_FEW = Solver(30, True, BOUNCE_FACTOR)
_FOR_A_BLOW_AT_A_COLUMN = Solver(10, True, BOUNCE_FACTOR)
# Parting overlaps would walk a deep building to bits, or a light piece out from under a load, and
# breaks a toppling tower too soon. Ending them by speed adds 0.1 to a bounce, on average.
_FOR_A_CROWD = Solver(12, False, math.sqrt(BOUNCE - 0.1))
_FOR_A_TALL_COLUMN = _FOR_A_CROWD._replace(iterations=10)
_MOST_OF_A_FEW, _MOST_OF_A_LOW_COLUMN = 16, 6
# Of all of them, over the lightest.
_MOST_WEIGHT_OF_A_FEW = 40


def solver_for(grams: Sequence[float]) -> Solver:
    """For an island of pieces that weigh that much."""
    is_few = len(grams) <= _MOST_OF_A_FEW and sum(grams) <= _MOST_WEIGHT_OF_A_FEW * min(grams)
    return _FOR_A_FEW if is_few else _FOR_A_CROWD


def solver_among_columns(pieces: int, *, has_missile: bool) -> Solver:
    is_low = pieces <= _MOST_OF_A_LOW_COLUMN
    return _FOR_A_BLOW_AT_A_COLUMN if is_low or has_missile else _FOR_A_TALL_COLUMN


class Demand(NamedTuple):
    """What is on the table, as far as the solver cares."""

    # The height of what is awake and isn't falling.
    standing_mm: float
    margin_mm: float
    fastest_mm_s: float
    # How many pieces are awake, on a table of buildings; 0 on a table of columns.
    loose: int = 0
    # Whether a card or a screen may be struck.
    thin: bool = True
    # While all is slow: how many lie flat and yet drift, and how many don't lie flat.
    drifting: int = 0
    leaning: int = 0


def steps_in_tick(demand: Demand, solver: Solver, *, gripping: bool) -> int:
    if demand.loose:
        rate_hz = _building_hz(demand) * math.sqrt(_FOR_A_FEW.iterations / solver.iterations)
    else:
        rate_hz = _column_hz(demand, gripping=gripping)
    stride_mm = _CROWDS_STRIDE_MM if demand.loose > _CROWD and not demand.thin else _STRIDE_MM
    rate_hz = max(rate_hz, demand.fastest_mm_s / stride_mm)
    return math.ceil(min(rate_hz, _FASTEST_HZ) * TICK_S - 1e-9)


def _column_hz(demand: Demand, *, gripping: bool) -> float:
    layers = max(demand.standing_mm, 0) / CUBE_MM
    rate_hz = max(_SLOWEST_HZ, _FULL_TOWER_HZ * (layers / _FULL_TOWER_LAYERS) ** _HEIGHT_POWER)
    margin_mm = min(max(abs(demand.margin_mm), _MARGINS_MM[0]), _MARGINS_MM[1])
    rate_hz *= math.sqrt(_USUAL_MARGIN_MM / margin_mm)
    slowest_hz = _ROCKING_HZ if gripping and demand.fastest_mm_s >= CREEPING_MM_S else _SLOWEST_HZ
    return max(rate_hz, _SLIDING_HZ if demand.fastest_mm_s > _FLYING_MM_S else slowest_hz)


def _building_hz(demand: Demand) -> float:
    if demand.loose <= 2:
        return _LONE_PIECE_HZ
    tall_hz = _TALL_BUILDING_HZ * demand.standing_mm / _TALL_BUILDING_MM
    if demand.loose > _CROWD:
        return max(tall_hz, _CROWD_HZ)
    if demand.standing_mm < CUBE_MM:
        return _SLOWEST_HZ if demand.loose <= _MOST_OF_A_FEW else _CROWD_HZ
    return max(tall_hz, min(_FEW_PIECES_HZ, _PIECE_STEPS_A_SECOND / demand.loose))


def should_grip(tick: int, demand: Demand, is_slipping: Callable[[float], bool]) -> bool:
    """Whether this tick's friction acts along two fixed directions, or along each slip.

    Along the slip is right for whatever slides, or is about to land. A piece that rocks doesn't
    slip, and needs both directions or its landing twists it. At rest, the first lets what leans
    creep, and a low or deep stack drift. The second sets a tall or delicate stack ringing.
    """
    fastest_mm_s, is_a_crowd = demand.fastest_mm_s, demand.loose > _MOST_OF_A_FEW
    if is_a_crowd and 2 * demand.drifting > demand.loose:
        return tick % _TICKS_BETWEEN_SLIPS != 0
    slow_mm_s = TREMBLING_MM_S if demand.loose and demand.leaning else CREEPING_MM_S
    if fastest_mm_s >= slow_mm_s:
        least_mm_s = max(slow_mm_s, _SCUFFING_SHARE * fastest_mm_s)
        return not is_a_crowd and fastest_mm_s < _FLYING_MM_S and not is_slipping(least_mm_s)
    if demand.leaning:
        may_ring = is_a_crowd or demand.standing_mm > _SLENDER_MM
        return not may_ring or tick % _TICKS_BETWEEN_SLIPS != 0
    is_sturdy = demand.standing_mm < _LOW_MM and abs(demand.margin_mm) > _DELICATE_MM
    return not demand.loose and is_sturdy and tick % _TICKS_BETWEEN_SLIPS != 0
