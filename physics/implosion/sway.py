"""The hand's sway: smooth and seeded, so that timing and counter-steering can beat it."""

import math
from random import Random

from physics.implosion.layout import Point
from physics.implosion.pieces import CUBE_MM

# Each wave's frequency in Hz and its share of the swing.
_WAVES = ((0.42, 0.65), (0.83, 0.35))
_DETUNING = 0.15
_SWING_MM = 1.25
_SWING_MM_A_LAYER = 0.55
_AIM_DEG = 2.8
_AIM_DEG_A_LAYER = 0.06


class Sway:
    def __init__(self, strength: float, stack_mm: float, chance: Random) -> None:
        """`strength` is 0 for a steady hand and 1 for a normal one."""
        layers = stack_mm / CUBE_MM
        self.strength = strength
        self._swing_mm = strength * (_SWING_MM + _SWING_MM_A_LAYER * layers)
        self._aim_deg = strength * (_AIM_DEG + _AIM_DEG_A_LAYER * layers)
        self._axes = [
            [
                (
                    math.tau * hertz * chance.uniform(1 - _DETUNING, 1 + _DETUNING),
                    chance.uniform(0, math.tau),
                    share,
                )
                for hertz, share in _WAVES
            ]
            for _ in range(2)
        ]

    def offset_mm(self, time_s: float) -> Point:
        return (self._swing_mm * self._wave(0, time_s), self._swing_mm * self._wave(1, time_s))

    def aim_deg(self, time_s: float) -> float:
        return self._aim_deg * self._wave(0, time_s)

    def _wave(self, axis: int, time_s: float) -> float:
        return sum(size * math.sin(rate * time_s + phase) for rate, phase, size in self._axes[axis])
