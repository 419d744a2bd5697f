"""Draws a built challenge's goal on its table."""

from collections.abc import Sequence
from functools import cache

from panda3d.core import NodePath

from assets.mesh import Mesh, merge
from assets.palette import GOLD, Rgb
from match.challenges.built import Star
from match.challenges.judging import Judge, Poses, down_among
from match.toybox.plan import Goal, Plan, Ring
from physics.pieces.geometry import top_mm
from physics.world import Pose, Vector
from rules.events import Kind, Piece
from scenes.challenges import signs
from scenes.engine.looks import decal, on_top
from scenes.engine.scene import Scene
from scenes.toybox.aids import shell

# More of them only glow.
_MOST_SIGNS = 6
_ABOVE_MM = 5.0
_TARGET, _KEPT = (255, 226, 60), signs.PINK
_GLOW_MM = 1.3


def goal_meshes(plan: Plan, stars: Sequence[Star]) -> list[Mesh]:
    """Until there are stars, there is one ring or line."""
    readings, ring = [star.reading for star in stars], plan.ring
    if plan.goal is Goal.STOP:
        return signs.bands(ring.centre, readings or [ring.radius])
    if plan.goal is Goal.HEIGHT:
        under = signs.hoop(ring.centre, ring.radius, 0.5, GOLD, 0.8)
        return [under, *signs.height_lines(ring.centre, ring.radius, readings or [plan.line])]
    return []


def piece_signs(judge: Judge, poses: Poses) -> list[tuple[Mesh, Vector]]:
    """An arrow over each target that still stands, and a heart over what must stay up."""
    found = []
    for sign, pieces in ((signs.arrow(), judge.targets), (signs.heart(), judge.keep)):
        if len(pieces) <= _MOST_SIGNS:
            found += [(sign, _over(each, poses[each])) for each in _standing(pieces, judge, poses)]
    return found


def _standing(pieces: Sequence[Piece], judge: Judge, poses: Poses) -> list[Piece]:
    down = down_among(pieces, judge.opening, poses)
    return [piece for piece in pieces if piece not in down]


def _over(piece: Piece, pose: Pose) -> Vector:
    return pose.x, pose.y, top_mm(piece.kind, pose) + _ABOVE_MM


@cache
def _glow(kind: Kind, paint: Rgb) -> NodePath:
    """Only its far side is drawn, so it is a rim that leaves the piece its colour."""
    return shell(kind, _GLOW_MM).inside_out().painted(paint).node()


class BuiltMarks:
    """Ask in each frame. Only a change is drawn."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._fixed = decal(scene.root.attach_new_node("goal"), 2)
        self._on_pieces = decal(scene.root.attach_new_node("marks"), 4)
        self._fixed_for: object = None
        self._on_pieces_for: object = None

    def show_goal(self, plan: Plan, stars: Sequence[Star], rings: Sequence[Ring]) -> None:
        """`rings` are where the player's pieces may go."""
        if (plan, stars, rings) != self._fixed_for:
            self._fixed_for = (plan, stars, rings)
            self._fixed.get_children().detach()
            dashed = [signs.dashed_ring(ring.centre, ring.radius) for ring in rings]
            if meshes := [*dashed, *goal_meshes(plan, stars)]:
                merge(meshes).node(self._fixed)
            self._scene.app.redraw()

    def show_pieces(self, judge: Judge, poses: Poses) -> None:
        heading_deg = self._scene.camera.view.heading_deg
        marked = {piece: poses.get(piece) for piece in (*judge.targets, *judge.keep)}
        if (judge, marked, heading_deg) == self._on_pieces_for:
            return
        self._on_pieces_for = (judge, marked, heading_deg)
        self._on_pieces.get_children().detach()
        for paint, pieces in ((_TARGET, judge.targets), (_KEPT, judge.keep)):
            # An imp's glow is a mere box, so its sign alone is better.
            is_signed = len(pieces) <= _MOST_SIGNS
            for piece in _standing(pieces, judge, poses):
                if is_signed and piece.kind is Kind.IMP:
                    continue
                glow = _glow(piece.kind, paint).copy_to(self._on_pieces)
                glow.set_pos_quat(poses[piece].position, poses[piece].rotation)
        for sign, place in piece_signs(judge, poses):
            # A marked piece may have a floor above it.
            mesh = signs.outlined(sign).turned(heading_deg).moved(*place)
            on_top(mesh.node(self._on_pieces), 5)
        self._scene.app.redraw()
