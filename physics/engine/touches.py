"""What a flicked piece touches. It can touch and leave within one step."""

from collections.abc import Mapping
from typing import NamedTuple

from panda3d.core import PandaNode

from physics.pieces.forms import RADIUS_MM
from physics.pieces.geometry import distance_mm
from physics.world import Body, Pose, Vector, World
from rules.events import Piece


class Touch(NamedTuple):
    piece: Piece
    point: Vector


class TouchWatch:
    """For one tick. `bodies` are all that are in the world, and `touches` is added to."""

    def __init__(
        self,
        world: World,
        missile: Piece,
        bodies: Mapping[Piece, Body],
        poses: Mapping[Piece, Pose],
        touches: list[Touch],
    ) -> None:
        self._missile, self._bodies, self._poses, self._touches = missile, bodies, poses, touches
        self._world = world
        self._seen: set[PandaNode] = {bodies[missile].node}

    def may_touch_anew(self, reach_mm: float) -> bool:
        missile, poses = self._missile, self._poses
        known = {missile, *(touch.piece for touch in self._touches)}
        centre, around_mm = poses[missile][:3], RADIUS_MM[missile.kind] + 2 * reach_mm
        return any(
            piece not in known and distance_mm(piece.kind, poses[piece], centre) < around_mm
            for piece in self._bodies
        )

    def note_step(self) -> None:
        for node, point in self._world.touching(self._bodies[self._missile]):
            if node in self._seen:
                continue
            # Pieces that are merged share a body.
            pieces = [piece for piece, body in self._bodies.items() if body.node == node]
            if len(pieces) < 2:
                self._seen.add(node)
            if pieces:
                piece = min(pieces, key=lambda p: distance_mm(p.kind, self._poses[p], point))
                if all(touch.piece != piece for touch in self._touches):
                    self._touches.append(Touch(piece, point))
