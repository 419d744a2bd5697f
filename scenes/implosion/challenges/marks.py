"""What a challenge paints on the table: where to stop a cube, and where each one did stop."""

from collections.abc import Sequence

from panda3d.core import NodePath

from assets.mesh import Mesh, merge
from assets.palette import BRICK, DUSK, GOLD, PAPER, WHITE
from assets.solids import ring
from match.implosion.challenges.challenge import Challenge, Measure
from physics.table.plane import Point
from physics.tabletop import TABLE_RADIUS_MM
from scenes.engine.looks import decal

# For one star, two and three.
_BANDS = ((*PAPER, 130), (*BRICK, 190), (*GOLD, 255))
_SIDES = 128


class ChallengeMarks:
    def __init__(self, parent: NodePath, challenge: Challenge) -> None:
        if bands := _bands(challenge):
            decal(merge(bands).node(parent), 2)
        self._stops = decal(parent.attach_new_node("stops"), 3)
        self._shows_stops = bool(bands)

    def show_stops(self, stops: Sequence[Point]) -> None:
        self._stops.get_children().detach()
        if stops and self._shows_stops:
            dot = ring(0, 7, DUSK) + ring(0, 5, WHITE)
            merge([dot.moved(x, y, 0.2) for x, y in stops]).node(self._stops)


def _bands(challenge: Challenge) -> list[Mesh]:
    bands = list(zip(challenge.stars, (*challenge.stars[1:], 0), _BANDS, strict=True))
    if challenge.measure is Measure.FROM_SPOT:
        rings = (ring(near, far, paint, _SIDES) for far, near, paint in bands)
        return [each.moved(*challenge.spot, 0.1) for each in rings]
    if challenge.measure is Measure.FROM_EDGE:
        rim = TABLE_RADIUS_MM
        return [ring(rim - a, rim - b, paint, _SIDES).moved(z=0.1) for a, b, paint in bands]
    return []
