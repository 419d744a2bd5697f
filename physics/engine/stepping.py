"""How finely time is cut. It depends on what is on the table, never on the frame rate."""

import math
from collections.abc import Callable
from typing import NamedTuple

from physics.pieces.forms import CUBE_MM

TICKS_A_SECOND = 120
TICK_S = 1 / TICKS_A_SECOND

# A tower's stiffness in Bullet grows with iterations × rate², and its cost with iterations × rate,
# so a fine step with few iterations is the cheap way to a tower that obeys statics.
COLUMN_ITERATIONS = 10
# Where pieces bridge each other, friction needs more passes, or a deep building creeps apart.
BUILDING_ITERATIONS = 30
_SLOWEST_HZ = 720.0
# How much of its swing a rocking piece keeps is settled in the one step in which it lands.
_ROCKING_HZ = 1440.0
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
# a delicate one; a crowd gets what its height needs.
_FEW_PIECES_HZ = 2400.0
_PIECE_STEPS_A_SECOND = 36_000
_LONE_PIECE_HZ = 1440.0
_CROWD_HZ = 480.0
_TALL_BUILDING_MM, _TALL_BUILDING_HZ = 320.0, 1320.0
_CROWD = 30

# Slower than this, a piece is as good as at rest, and a contact isn't slipping.
_CREEPING_MM_S = 20.0
# Nor is one that only scuffs, beside the speed of whatever is swinging on it.
_SCUFFING_SHARE = 0.3
_FLYING_MM_S = 400.0
_LOW_MM = 150.0
_DELICATE_MM = 1.0
# A few pieces that stand this tall would ring if they were gripped in every tick.
_SLENDER_MM = 280.0
_TICKS_BETWEEN_SLIPS = 4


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
    # Whether a hand has one of them.
    is_handled: bool = False


def steps_in_tick(demand: Demand, *, gripping: bool) -> int:
    rate_hz = _building_hz(demand) if demand.loose else _column_hz(demand, gripping=gripping)
    stride_mm = _CROWDS_STRIDE_MM if demand.loose > _CROWD and not demand.thin else _STRIDE_MM
    rate_hz = max(rate_hz, demand.fastest_mm_s / stride_mm)
    return math.ceil(min(rate_hz, _FASTEST_HZ) * TICK_S - 1e-9)


def _column_hz(demand: Demand, *, gripping: bool) -> float:
    layers = max(demand.standing_mm, 0) / CUBE_MM
    rate_hz = max(_SLOWEST_HZ, _FULL_TOWER_HZ * (layers / _FULL_TOWER_LAYERS) ** _HEIGHT_POWER)
    margin_mm = min(max(abs(demand.margin_mm), _MARGINS_MM[0]), _MARGINS_MM[1])
    rate_hz *= math.sqrt(_USUAL_MARGIN_MM / margin_mm)
    slowest_hz = _ROCKING_HZ if gripping and demand.fastest_mm_s >= _CREEPING_MM_S else _SLOWEST_HZ
    return max(rate_hz, slowest_hz)


def _building_hz(demand: Demand) -> float:
    if demand.loose <= 2:
        return _LONE_PIECE_HZ
    tall_hz = _TALL_BUILDING_HZ * demand.standing_mm / _TALL_BUILDING_MM
    if demand.loose > _CROWD:
        return max(tall_hz, _CROWD_HZ)
    if demand.standing_mm < CUBE_MM:
        return _SLOWEST_HZ
    return max(tall_hz, min(_FEW_PIECES_HZ, _PIECE_STEPS_A_SECOND / demand.loose))


def should_grip(tick: int, demand: Demand, is_slipping: Callable[[float], bool]) -> bool:
    """Whether this tick's friction acts along two fixed directions, or along each slip.

    Along the slip is right for whatever slides, or is about to land. A piece that rocks doesn't
    slip, and needs both directions or its landing twists it. At rest, the first lets a low stack
    creep and the second sets a tall or delicate one ringing, so only a low, sure one gets both.
    """
    if demand.loose > _CROWD or (demand.loose > 2 and demand.is_handled):
        # Something always slips in a crowd, or when a piece is pulled. What stands needs the grip.
        return demand.fastest_mm_s < _FLYING_MM_S
    if demand.fastest_mm_s >= _CREEPING_MM_S:
        least_mm_s = max(_CREEPING_MM_S, _SCUFFING_SHARE * demand.fastest_mm_s)
        return demand.fastest_mm_s < _FLYING_MM_S and not is_slipping(least_mm_s)
    if demand.loose:
        return demand.standing_mm < _SLENDER_MM or tick % _TICKS_BETWEEN_SLIPS != 0
    is_sturdy = demand.standing_mm < _LOW_MM and abs(demand.margin_mm) > _DELICATE_MM
    return is_sturdy and tick % _TICKS_BETWEEN_SLIPS != 0
