"""How far a tipped column leans back after it lands, beside Housner's rocking block (1963)."""

import math
from collections.abc import Iterable, Iterator
from random import Random

from physics.implosion.pieces import GRAMS, IMP_MM, height_mm, inertia_g_mm2
from physics.implosion.trial import Spot, Trial, TrialRun
from rules.events import Kind

_HALF_WIDTH_MM = IMP_MM[0] / 2


class RockingBlock:
    """An imp and some square-on cubes, taken as one rigid body that neither slides nor bounces."""

    def __init__(self, cubes: int) -> None:
        self.cubes = cubes
        grams = moment = inertia_about_edge = top_mm = 0.0
        for kind in [Kind.IMP] + [Kind.CUBE] * cubes:
            z_mm = top_mm + height_mm(kind) / 2
            top_mm += height_mm(kind)
            grams += GRAMS[kind]
            moment += GRAMS[kind] * z_mm
            inertia_about_edge += inertia_g_mm2(kind)[1]
            inertia_about_edge += GRAMS[kind] * (z_mm**2 + _HALF_WIDTH_MM**2)
        self.tipping_deg = math.degrees(math.atan2(_HALF_WIDTH_MM, moment / grams))
        # Angular momentum about the edge that it lands on is kept.
        self._energy_kept = (1 - 2 * grams * _HALF_WIDTH_MM**2 / inertia_about_edge) ** 2

    def rebound_deg(self, tilt_deg: float) -> float:
        tipping, tilt = math.radians(self.tipping_deg), math.radians(tilt_deg)
        lift = (math.cos(tipping - tilt) - math.cos(tipping)) * self._energy_kept
        return math.degrees(tipping - math.acos(math.cos(tipping) + lift))

    def trial(self, tilt_deg: float) -> Trial:
        return Trial([Spot()] * self.cubes, tilt_deg=tilt_deg)

    def tilts_deg(self, count: int, seed: int) -> Iterator[float]:
        """Spread over 0.6 to 0.9 of the tipping angle."""
        chance = Random(seed)
        for number in range(count):
            yield self.tipping_deg * (0.6 + 0.3 * (number + chance.random()) / count)


def our_rebound_deg(trial: Trial) -> float:
    return TrialRun(trial).finish().rebound_deg or 0.0


def shares_of_housners(
    block: RockingBlock, rebounds_deg: Iterable[tuple[float, float]]
) -> dict[str, float]:
    """From pairs of a tilt and its rebound."""
    shares = [rebound / block.rebound_deg(tilt) for tilt, rebound in rebounds_deg]
    return {"least": min(shares), "most": max(shares)}
