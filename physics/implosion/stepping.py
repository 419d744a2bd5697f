"""How finely time is cut. It depends on what is on the table, never on the frame rate."""

import math
from collections.abc import Callable
from typing import NamedTuple

from physics.implosion.pieces import CUBE_MM

TICKS_A_SECOND = 120
TICK_S = 1 / TICKS_A_SECOND

# A tower's stiffness in Bullet grows with iterations × rate², and its cost with iterations × rate,
# so a fine step with few iterations is the cheap way to a tower that obeys statics.
SOLVER_ITERATIONS = 10
_SLOWEST_HZ = 720.0
_FASTEST_HZ = 9600.0
_FULL_TOWER_LAYERS = 22
_FULL_TOWER_HZ = 4000.0
_HEIGHT_POWER = 0.9
# The little that a contact gives matters only when a column stands or falls by a hair.
_CLOSE_CALL_MM = (-0.3, 1.0)
_CLOSE_CALL_FACTOR = 2.5
_LONGEST_STRIDE_MM = 2.0

SLIPPING_MM_S = 5.0
_RESTING_MM_S = 20.0
_FLYING_MM_S = 400.0
_LOW_MM = 150.0
_TICKS_BETWEEN_SLIPS = 4


class Demand(NamedTuple):
    """What is on the table, as far as the solver cares."""

    # The top of the highest piece that isn't falling.
    standing_mm: float
    margin_mm: float
    fastest_mm_s: float

    @property
    def is_close_call(self) -> bool:
        return _CLOSE_CALL_MM[0] < self.margin_mm < _CLOSE_CALL_MM[1]


def steps_in_tick(demand: Demand) -> int:
    layers = max(demand.standing_mm, 0) / CUBE_MM
    rate_hz = max(_SLOWEST_HZ, _FULL_TOWER_HZ * (layers / _FULL_TOWER_LAYERS) ** _HEIGHT_POWER)
    if demand.is_close_call:
        rate_hz *= _CLOSE_CALL_FACTOR
    rate_hz = max(rate_hz, demand.fastest_mm_s / _LONGEST_STRIDE_MM)
    return math.ceil(min(rate_hz, _FASTEST_HZ) * TICK_S - 1e-9)


def should_grip(tick: int, demand: Demand, is_slipping: Callable[[], bool]) -> bool:
    """Whether this tick's friction acts along two fixed directions, or along each slip.

    Along the slip is right for whatever slides, or is about to land. A piece that rocks doesn't
    slip, and needs both directions or its landing twists it. At rest, the first lets a low stack
    creep and the second sets a tall or delicate one ringing, so only a low, sure one gets both.
    """
    if demand.fastest_mm_s >= _RESTING_MM_S:
        return demand.fastest_mm_s < _FLYING_MM_S and not is_slipping()
    is_sturdy = demand.standing_mm < _LOW_MM and not demand.is_close_call
    return is_sturdy and tick % _TICKS_BETWEEN_SLIPS != 0
