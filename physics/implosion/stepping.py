"""How finely time is cut. It depends on what is on the table, never on the frame rate."""

import math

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
# A card is a light link in a heavy chain, which the solver finds harder.
_CARD_FACTOR = 1.35
# The little that a tower bends matters only when it stands or falls by a hair.
_CLOSE_CALL_MM = (-0.3, 1.5)
_CLOSE_CALL_FACTOR = 1.4
# One that stands by a wide margin is asleep again before it has time to creep.
_SURE_MM = 2.5
_BRIEF_TICKS = 18
_SURE_FACTOR = 0.72
_LONGEST_STRIDE_MM = 2.0
_GRIPPING_MM_S = 20.0
_TICKS_BETWEEN_SLIPS = 4


def steps_in_tick(
    standing_mm: float, margin_mm: float, fastest_mm_s: float, tick: int, *, with_card: bool
) -> int:
    layers = max(standing_mm, 0) / CUBE_MM
    tower_hz = _FULL_TOWER_HZ * (layers / _FULL_TOWER_LAYERS) ** _HEIGHT_POWER
    rate_hz = max(_SLOWEST_HZ, tower_hz) * (_CARD_FACTOR if with_card else 1)
    if _CLOSE_CALL_MM[0] < margin_mm < _CLOSE_CALL_MM[1]:
        rate_hz *= _CLOSE_CALL_FACTOR
    elif margin_mm > _SURE_MM and tick <= _BRIEF_TICKS:
        rate_hz *= _SURE_FACTOR
    rate_hz = max(rate_hz, _SLOWEST_HZ, fastest_mm_s / _LONGEST_STRIDE_MM)
    return math.ceil(min(rate_hz, _FASTEST_HZ) * TICK_S - 1e-9)


def should_grip(tick: int, fastest_mm_s: float) -> bool:
    """Whether this tick's friction acts along two fixed directions, or along each slip.

    Friction along the slip is right for anything that slides, but lets a loaded joint creep.
    Fixed directions don't creep, but a tower slowly starts to ring. Taking turns cures both.
    """
    return fastest_mm_s < _GRIPPING_MM_S and tick % _TICKS_BETWEEN_SLIPS != 0
