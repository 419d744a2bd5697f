"""A table that is shaken from side to side.

Pieces are worked out as seen from the table. There, its acceleration is a pull the other way on
every one of them, and nothing else differs.
"""

import math
from typing import NamedTuple

from physics.world import GRAVITY_MM_S2


class Quake(NamedTuple):
    # The table's greatest acceleration, as a share of gravity.
    strength: float
    hz: float = 2.5
    seconds: float = 2.8

    def shift_mm(self, time_s: float) -> float:
        """Along x. It swells and dies away, so that the table starts and ends at rest."""
        if not 0 < time_s < self.seconds:
            return 0.0
        rad_s, swell = math.tau * self.hz, math.sin(math.pi * time_s / self.seconds) ** 2
        return self.strength * GRAVITY_MM_S2 / rad_s**2 * swell * math.sin(rad_s * time_s)

    def acceleration_mm_s2(self, time_s: float, step_s: float) -> float:
        before, now, after = (self.shift_mm(time_s + n * step_s) for n in (-1, 0, 1))
        return (before - 2 * now + after) / step_s**2
