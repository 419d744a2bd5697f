"""Draws a challenge's goal on its table."""

from collections.abc import Sequence
from functools import cache

from panda3d.core import NodePath

from assets.mesh import Mesh, merge
from assets.palette import GOLD, WHITE, Rgb
from assets.solids import box, cylinder
from match.challenge_plan import Goal, Ring
from match.challenges.challenge import Star
from match.challenges.judging import Poses, Stakes, down_among
from physics.pieces.forms import CUBE_MM, FORMS
from physics.pieces.geometry import top_mm
from physics.pieces.plane import Point
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.world import Pose, Vector
from rules.events import Kind, Piece
from scenes.challenges import signs
from scenes.engine.looks import decal, on_top
from scenes.engine.scene import Scene
from scenes.table.drawing.aids import shell
from scenes.table.drawing.batch import copies

# More of them only glow.
_MOST_SIGNS = 6
_ABOVE_MM = 5.0
_TARGET, _KEPT = (255, 226, 60), signs.PINK
_GLOW_MM = 1.3


def is_about_stops(stakes: Stakes) -> bool:
    """Whether it is where the player's own flicked pieces stop that counts."""
    return (
        stakes.plan.goal in (Goal.STOP, Goal.FAR) and stakes.plan.has_shots and not stakes.targets
    )


def goal_meshes(stakes: Stakes, stars: Sequence[Star]) -> list[Mesh]:
    """Until there are stars, there is one ring or line."""
    plan, ring, readings = stakes.plan, stakes.plan.ring, [star.reading for star in stars]
    painted = list(zip(readings, signs.STAR_PAINTS, strict=False))
    under = (top_mm(p.kind, at) for p, at in stakes.opening.items() if ring.holds(at[:2]))
    floor_mm, rise_mm = max(under, default=0), (len(plan.handed) + 1) * CUBE_MM
    match plan.goal:
        case Goal.STOP:
            return signs.bands(ring.centre, readings or [ring.radius])
        case Goal.HEIGHT:
            foot = [] if plan.seats else [signs.hoop(ring.centre, ring.radius, 0.5, GOLD, 0.8)]
            return [*foot, *signs.height_lines(ring.centre, ring.radius, readings or [plan.line])]
        case Goal.FAR if stakes.targets:
            feet = [(stakes.opening[p][:2], FORMS[p.kind].size_mm[0] / 2) for p in stakes.targets]
            radii_mm = [(foot, [half_mm + mm for mm in readings]) for foot, half_mm in feet]
            return [
                band for foot, mm in radii_mm if mm for band in signs.bands(foot, mm, mm[-1] + 3)
            ]
        case Goal.FAR if plan.has_shots:
            return signs.bands(ring.centre, readings, TABLE_RADIUS_MM)
        case Goal.FAR:
            # A cube's side reaches the line when its middle is far enough out.
            return [
                cylinder(0.3, rise_mm, paint, 6).moved(
                    ring.x + side * (mm + CUBE_MM / 2), ring.y, floor_mm
                )
                for mm, paint in painted
                for side in (-1, 1)
            ]
        case Goal.STRAIGHT | Goal.BALANCE:
            return [cylinder(0.35, rise_mm, GOLD, 6).moved(*ring.centre, floor_mm)]
        case Goal.ZIGZAG:
            ghost = box((CUBE_MM,) * 3, (*WHITE, 90)).moved(*ring.centre, floor_mm + CUBE_MM / 2)
            steps = range(len(plan.handed))
            return [ghost.moved((n + 1) % 2 * readings[0], 0, n * CUBE_MM) for n in steps]
    return []


def piece_signs(stakes: Stakes, poses: Poses) -> list[tuple[Mesh, Vector]]:
    """An arrow over each target that still stands, and a heart over what must stay up."""
    found = []
    targets = [] if stakes.plan.goal is Goal.FAR else stakes.targets
    for sign, pieces in ((signs.arrow(), targets), (signs.heart(), stakes.keep)):
        marked = _standing(pieces, stakes, poses)
        if stakes.plan.seats:
            found += [(sign, _over(top, poses[top])) for top in _tops_of(marked, stakes, poses)]
        else:
            signed = (p for p in marked if len(pieces) <= _MOST_SIGNS or p.kind is Kind.IMP)
            found += [(sign, _over(piece, poses[piece])) for piece in signed]
    return found


def _tops_of(pieces: Sequence[Piece], stakes: Stakes, poses: Poses) -> list[Piece]:
    """At a table with seats, a sign is for a whole stack."""
    stacked = [p for p in poses if p in stakes.opening and p.kind is not Kind.SCREEN]
    stacks = ([p for p in stacked if p.owner == seat] for seat in sorted({p.owner for p in pieces}))
    return [max(stack, key=lambda piece: poses[piece].z) for stack in stacks]


def _standing(pieces: Sequence[Piece], stakes: Stakes, poses: Poses) -> list[Piece]:
    down = down_among(pieces, stakes.opening, poses)
    return [piece for piece in pieces if piece not in down]


def _over(piece: Piece, pose: Pose) -> Vector:
    return pose.x, pose.y, top_mm(piece.kind, pose) + _ABOVE_MM


@cache
def _glow(kind: Kind, paint: Rgb) -> NodePath:
    """Only its far side is drawn, so it is a rim that leaves the piece its colour."""
    return shell(kind, _GLOW_MM).inside_out().painted(paint).node()


class GoalMarks:
    """Ask in each frame. Only a change is drawn."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._fixed = decal(scene.root.attach_new_node("goal"), 2)
        self._on_pieces = decal(scene.root.attach_new_node("marks"), 4)
        self._fixed_for: object = None
        self._on_pieces_for: object = None

    def show_goal(
        self,
        stakes: Stakes,
        stars: Sequence[Star],
        rings: Sequence[Ring],
        stops: Sequence[Point] = (),
        trail: Sequence[Vector] = (),
    ) -> None:
        """`rings` are where the player's pieces may go, and `stops` where cleared ones ended."""
        if (wanted := (stakes, stars, rings, tuple(stops), tuple(trail))) != self._fixed_for:
            self._fixed_for = wanted
            self._fixed.get_children().detach()
            dashed = [signs.dashed_ring(ring.centre, ring.radius) for ring in rings]
            dots = [signs.dot().moved(*at, 0.2) for at in stops if is_about_stops(stakes)]
            if trail:
                dots.append(copies(signs.crumb(), [Pose(*point) for point in trail]))
            if meshes := [*dashed, *goal_meshes(stakes, stars), *dots]:
                merge(meshes).node(self._fixed)
            self._scene.app.redraw()

    def show_pieces(self, stakes: Stakes, poses: Poses) -> None:
        view = self._scene.camera.view
        facing = (view.heading_deg, -view.pitch_deg)
        marked = {piece: poses.get(piece) for piece in (*stakes.targets, *stakes.keep)}
        if (stakes, marked, facing) == self._on_pieces_for:
            return
        self._on_pieces_for = (stakes, marked, facing)
        self._on_pieces.get_children().detach()
        for paint, pieces in ((_TARGET, stakes.targets), (_KEPT, stakes.keep)):
            # An imp's glow is a mere box, so its sign alone is better.
            for piece in _standing(pieces, stakes, poses):
                if stakes.plan.seats or piece.kind is Kind.IMP:
                    continue
                glow = _glow(piece.kind, paint).copy_to(self._on_pieces)
                glow.set_pos_quat(poses[piece].position, poses[piece].rotation)
        for sign, place in piece_signs(stakes, poses):
            # A marked piece may have a floor above it.
            mesh = signs.outlined(sign).turned(*facing).moved(*place)
            on_top(mesh.node(self._on_pieces), 5)
        self._scene.app.redraw()
