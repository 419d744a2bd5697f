"""Touches that ring a bell or spring a latch. One can come and go within a step."""

from collections.abc import Mapping

from panda3d.core import PandaNode

from physics.engine.motion import States
from physics.pieces.forms import RADIUS_MM
from physics.pieces.geometry import distance_mm
from physics.pieces.kit import HINGES, Latch
from physics.world import Body, Pose, World
from rules.events import Kind, Piece

TOUCHY = {Kind.BELL}.union(
    *((frame, hinge.arm) for frame, hinge in HINGES.items() if hinge.latch is Latch.TOUCH)
)
# From the side; and from above, where a hand sets a piece down more gently than this.
NUDGE_MM_S, DROP_MM_S = 40.0, 150.0


class KnockWatch:
    """For one tick. `bodies` are all that are in the world, and `knocks_mm_s` is added to."""

    def __init__(
        self, world: World, bodies: Mapping[Piece, Body], knocks_mm_s: dict[Piece, float]
    ) -> None:
        self._world, self._knocks_mm_s = world, knocks_mm_s
        self._watched: dict[PandaNode, Piece] = {
            body.node: piece for piece, body in bodies.items() if piece.kind in TOUCHY
        }

    def may_be_knocked(self, movers: States, poses: Mapping[Piece, Pose], reach_mm: float) -> bool:
        self._watched = {
            node: piece
            for node, piece in self._watched.items()
            if any(
                distance_mm(piece.kind, poses[piece], pose[:3]) < RADIUS_MM[other.kind] + reach_mm
                for other, (pose, _, _) in movers.items()
                if other != piece
            )
        }
        return bool(self._watched)

    def note_step(self) -> None:
        for node, jolt in self._world.jolts_from(self._watched):
            if jolt.xy.length() > NUDGE_MM_S or abs(jolt.z) > DROP_MM_S:
                piece = self._watched[node]
                self._knocks_mm_s[piece] = max(self._knocks_mm_s.get(piece, 0), jolt.length())
