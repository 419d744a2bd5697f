"""How far a tipped column leans back after it lands, beside Housner's rocking block (1963)."""

import math
from collections.abc import Iterator
from random import Random

from commands.bench.engine import Peer
from physics.engine.motion import Moving
from physics.implosion.trial import Spot, Trial, TrialRun, lean_deg
from physics.pieces.forms import GRAMS, IMP_MM, height_mm, inertia_g_mm2
from rules.events import Kind

_HALF_WIDTH_MM = IMP_MM[0] / 2
_WATCH_S = 1.0
_LOOK_S = 0.005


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


def rebounds(count: int, seed: int, peer: Peer | None = None) -> dict[str, dict[str, float]]:
    """The first rebound as a share of Housner's: the least and the most. Ours, if no peer."""
    figures = {}
    for name, block in (("imp", RockingBlock(0)), ("imp_and_4_cubes", RockingBlock(4))):
        shares = [
            _rebound_deg(block.trial(tilt_deg), peer) / block.rebound_deg(tilt_deg)
            for tilt_deg in block.tilts_deg(count, seed)
        ]
        figures[name] = {"least": min(shares), "most": max(shares)}
    return figures


def _rebound_deg(trial: Trial, peer: Peer | None) -> float:
    run = TrialRun(trial)
    if peer is None:
        return run.finish().rebound_deg or 0.0
    column = run.start.columns[0]
    peer.load([Moving(piece, run.start.poses[piece]) for piece in column])
    looks = range(round(_WATCH_S / _LOOK_S))
    return max(0, *(-lean_deg(peer.run_finely(_LOOK_S)[column[0]]) for _ in looks))
