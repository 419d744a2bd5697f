"""The hand's sway: a seeded swing, mostly from side to side, that grows as the hand tires.

It is a pendulum that is forever being nudged. The next moment can be foreseen from where it is and
how fast it goes, which is the skill. Watching for longer tells nothing more, so it can't be learnt
by heart or waited out.
"""

import math
from random import Random
from typing import TypeVar

from physics.engine.stepping import TICK_S
from physics.pieces.forms import CUBE_MM
from physics.pieces.plane import Point, turned

Amount = TypeVar("Amount", float, complex)

_RAD_S = math.tau * 0.68
_DAMPING = 0.45
# A normal hand's sizes are standard deviations.
_SWING_MM = 1.8
_SWING_MM_A_LAYER = 0.38
_GROWTH_A_TICK = 0.04
_DEPTH_SHARE = 0.5
_AIM_DEG = 3.5
_TIRING_S = 6.0
_SPENT_FACTOR = 2.5


def swing_mm(stack_mm: float) -> float:
    """How far to one side a fresh, normal hand typically is, above a piece at that height."""
    return _SWING_MM + _SWING_MM_A_LAYER * stack_mm / CUBE_MM


def carried_on(offset: Amount, speed: Amount, seconds: float) -> Amount:
    """Where a swing is likeliest to be, that long after it was seen at that offset and speed."""
    decay, rate = _DAMPING * _RAD_S, _RAD_S * math.sqrt(1 - _DAMPING**2)
    cos, sin = math.cos(rate * seconds), math.sin(rate * seconds)
    return math.exp(-decay * seconds) * (offset * cos + (speed + decay * offset) / rate * sin)


class _Swing:
    """Its standard deviation is 1. It is worked out a tick at a time, as far as it is asked for."""

    def __init__(self, chance: Random) -> None:
        self._chance = Random(chance.getrandbits(64))
        self._offsets = [self._chance.gauss(0, 1)]
        self._speed = self._chance.gauss(0, _RAD_S)

    def at(self, time_s: float) -> float:
        tick, part = divmod(max(time_s, 0) / TICK_S, 1)
        offsets = self._offsets
        while len(offsets) < tick + 2:
            nudge = self._chance.gauss(0, math.sqrt(4 * _DAMPING * _RAD_S**3 * TICK_S))
            pull = _RAD_S**2 * offsets[-1] + 2 * _DAMPING * _RAD_S * self._speed
            self._speed += nudge - pull * TICK_S
            offsets.append(offsets[-1] + self._speed * TICK_S)
        return offsets[int(tick)] * (1 - part) + offsets[int(tick) + 1] * part


class Sway:
    def __init__(
        self, strength: float, stack_mm: float, chance: Random, facing_deg: float = 0.0
    ) -> None:
        """`strength` is 0 for a steady hand and 1 for a normal one."""
        self.strength = strength
        # How long the player has been committed, over all their grips of this piece.
        self.strained_s = 0.0
        self._swing_mm = swing_mm(stack_mm)
        self._facing_deg = facing_deg
        self._chance = chance
        self._across, self._depth, self._aim = (_Swing(chance) for _ in range(3))
        self._aimed_from_s = 0.0

    @property
    def strain(self) -> float:
        """From 0, for a fresh hand, to 1 for a spent one. A steady hand never tires."""
        return min(self.strained_s / _TIRING_S, 1.0) if self.strength else 0.0

    @property
    def usual_mm(self) -> float:
        """How far a piece typically is to one side, with the hand as tired as it is now."""
        return self._size * self._swing_mm

    @property
    def usual_deg(self) -> float:
        return self._size * _AIM_DEG

    def offset_mm(self, time_s: float) -> Point:
        size_mm = self.usual_mm
        across, depth = self._across.at(time_s), self._depth.at(time_s) * _DEPTH_SHARE
        return turned((size_mm * across, size_mm * depth), self._facing_deg)

    def stand_over(self, floor_mm: float, *, at_once: bool = False) -> None:
        """The swing grows or shrinks, a tick's worth, toward what it is above that height."""
        self._swing_mm += (swing_mm(floor_mm) - self._swing_mm) * (1 if at_once else _GROWTH_A_TICK)

    def aim_deg(self, time_s: float) -> float:
        return self.usual_deg * self._aim.at(time_s - self._aimed_from_s)

    def aim_afresh(self, time_s: float) -> None:
        """Each pull has a swing of its own, so that pausing can't save up a good moment."""
        self._aim, self._aimed_from_s = _Swing(self._chance), time_s

    @property
    def _size(self) -> float:
        # It starts gently, so that the time that a pull or a careful look takes costs little.
        tiredness = self.strain**2 * (3 - 2 * self.strain)
        return self.strength * (1 + (_SPENT_FACTOR - 1) * tiredness)
