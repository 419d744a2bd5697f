"""What is drawn round a gesture: the hand, where a piece would land, and a flick's arrow."""

import math
from collections import defaultdict
from dataclasses import replace
from functools import cache

from panda3d.core import NodePath, Vec2

from assets.mesh import Mesh, merge
from assets.palette import GOLD, WHITE, Paint
from assets.solids import UP, box, grid_triangles, sphere
from assets.toys.paintwork import FINISHES
from assets.toys.pieces import FIGURES, piece_mesh
from match.setup import Colour
from physics.hands.aim import Aim, flight
from physics.hands.hand import Hand
from physics.pieces.forms import BLOCKS
from physics.pieces.geometry import bottom_mm
from physics.pieces.kit import BUILDS
from physics.pieces.line_of_flick import LineEnd, Obstacles
from physics.world import Pose
from rules.events import Kind, Piece
from scenes.engine.looks import decal, on_top
from scenes.engine.scene import Scene
from scenes.table.drawing.arrangement import Poses
from scenes.table.drawing.batch import copies
from scenes.table.drawing.drawn_hand import DrawnHand
from scenes.table.drawing.guides import Guides

_GLOW = (*WHITE, 95)
_UNDER, _SELECTED = (255, 240, 150, 255), (130, 235, 255, 50)
_GLOW_MM, _RIM_MM = 0.7, 1.8
_MOST_SHADOWS = 12
_DOT_PITCH_MM = 12.0


class Aids:
    """One player's. A gesture asks for one thing in each frame, and only a change is drawn."""

    def __init__(self, scene: Scene, parent: NodePath | None = None) -> None:
        root, self._scene = scene.root if parent is None else parent, scene
        self.hand, self.guides = DrawnHand(root, scene.camera), Guides(root)
        # Of the glove's cuff. With none, it has its piece's.
        self.colour: Colour | None = None
        # A piece that is still on its way from its pile casts no mark.
        self.has_arrived = True
        # What the imps look at.
        self.watched: Pose | None = None
        self._glow = decal(root.attach_new_node("glow"), 6)
        self._selection = decal(root.attach_new_node("selection"), 6)
        self._shown: object = None
        self._selected: object = ({}, None)

    def point_out(self, thing: tuple[Kind, Pose] | None) -> None:
        """The hand lets go."""
        if self._clear_for(thing, None):
            self.hand.let_go()
            if thing:
                kind, pose = thing
                _glow(kind).copy_to(self._glow).set_pos_quat(pose.position, pose.rotation)

    def put_away(self) -> None:
        self.select({})
        if self._clear_for(None, None):
            self.hand.put_away()

    def hold(self, hand: Hand) -> None:
        gap_mm = hand.gap_mm if hand.has_landing and self.has_arrived else None
        if self.hover(hand.piece, hand.pose, gap_mm, is_down=hand.can_let_go):
            self.hand.tire(hand.sway, hand.ticks)

    def hover(self, piece: Piece, pose: Pose, gap_mm: float | None, *, is_down: bool) -> bool:
        """With no `gap_mm` there is nowhere for it to land. Says whether anything changed."""
        wanted = (piece, pose, gap_mm is None, is_down, self._scene.camera.view.heading_deg)
        if changed := self._clear_for(wanted, pose):
            self.hand.pinch(self._colour_for(piece), piece.kind, pose)
            if gap_mm is not None:
                self.guides.show_landing(piece.kind, pose, gap_mm, is_down=is_down)
        return changed

    def offer(self, pieces: Poses, gap_mm: float, under: Poses) -> None:
        """They hover that far above their places, and what they would land on has a rim."""
        lowest = sorted(pieces, key=lambda piece: bottom_mm(piece.kind, pieces[piece]))
        held = max(reversed([*pieces]), key=lambda piece: pieces[piece].z)
        wanted = (pieces, under, self._scene.camera.view.heading_deg)
        if self._clear_for(wanted, pieces[held]):
            self.hand.pinch(self._colour_for(held), held.kind, pieces[held])
            foot_mm = bottom_mm(lowest[0].kind, pieces[lowest[0]]) + 1
            for piece in lowest[:_MOST_SHADOWS]:
                if bottom_mm(piece.kind, pieces[piece]) < foot_mm:
                    self.guides.show_landing(piece.kind, pieces[piece], gap_mm, is_down=False)
            _lit(under, _UNDER, _RIM_MM / 2).inside_out().node(self._glow)

    def select(self, pieces: Poses, box: tuple[Vec2, Vec2] | None = None) -> None:
        """`box` has the pixels at two corners of a drag round some pieces."""
        if (pieces, box) != self._selected:
            self._selected = (pieces, box)
            self._selection.get_children().detach()
            # Only a rim's far side is drawn, which leaves the pieces their colours.
            rims = _lit(pieces, (*_SELECTED[:3], 255), _RIM_MM).inside_out()
            (rims + _lit(pieces, _SELECTED)).node(self._selection)
            if box:
                on_top(self._box_mesh(*box).node(self._selection)).set_two_sided(True)
            self._scene.app.redraw()

    def _box_mesh(self, start: Vec2, end: Vec2) -> Mesh:
        camera, (x, y), (far_x, far_y) = self._scene.camera, start, end
        far_mm = (camera.view.target - camera.position).length()

        def patch(left: float, top: float, right: float, bottom: float, paint: Paint) -> Mesh:
            rays = (camera.ray(a, b) for b in (top, bottom) for a in (left, right))
            points = [tuple(eye + way * far_mm) for eye, way in rays]
            return Mesh.of(points, UP, grid_triangles(2, 2), paint)

        half = 1.5 * self._scene.ui.scale
        edges = [patch(a - half, y, a + half, far_y, WHITE) for a in (x, far_x)]
        edges += [patch(x, b - half, far_x, b + half, WHITE) for b in (y, far_y)]
        return merge([patch(x, y, far_x, far_y, _SELECTED), *edges])

    def aim(self, aim: Aim, planned_power: float) -> bool:
        """Draws the hand, and says whether the `guides` must be drawn again."""
        view, tremble = self._scene.camera.view, aim.sway.strain and aim.ticks
        wanted = (aim.shot, aim.heading_deg, aim.target, planned_power, view, tremble)
        if changed := self._clear_for(wanted, aim.shot.pose):
            self.hand.aim(self._colour_for(aim.piece), aim)
        return changed

    def aim_anywhere(self, aim: Aim, planned_power: float, obstacles: Obstacles) -> None:
        """With its arrow, or its way through the air."""
        if self.aim(aim, planned_power):
            end = obstacles.end_of_line(aim.spot, aim.swayed_heading_deg)
            far_mm = math.dist(aim.spot, aim.target[:2]) if aim.target else 0.0
            if arc := flight(aim.shot, far_mm, _DOT_PITCH_MM):
                dots = copies(sphere(2.4, WHITE, 8), [Pose(*point) for point in arc])
                (dots + sphere(7, (*GOLD, 170), 12).moved(*arc[-1])).node(self._glow)
            self.guides.show_flick(aim, aim.power or planned_power, LineEnd(far_mm) if arc else end)

    def _colour_for(self, piece: Piece) -> Colour:
        return self.colour or FINISHES[piece.owner] or Colour.BLUE

    def _clear_for(self, wanted: object, watched: Pose | None) -> bool:
        if wanted == self._shown:
            return False
        self._shown, self.watched = wanted, watched
        self.guides.clear()
        self._glow.get_children().detach()
        self._scene.app.redraw()
        return True


@cache
def _glow(kind: Kind) -> NodePath:
    return shell(kind, _GLOW_MM).painted(_GLOW).node()


def _lit(pieces: Poses, paint: Paint, thickness_mm: float = _GLOW_MM) -> Mesh:
    by_kind: dict[Kind, list[Pose]] = defaultdict(list)
    for piece, pose in pieces.items():
        by_kind[piece.kind].append(pose)
    return merge(copies(shell(kind, thickness_mm), at) for kind, at in by_kind.items()).painted(
        paint
    )


@cache
def shell(kind: Kind, thickness_mm: float) -> Mesh:
    if kind in BUILDS:
        mesh = piece_mesh(kind, None)
        return replace(mesh, points=mesh.points + mesh.normals * thickness_mm)
    if kind not in FIGURES:
        mesh = piece_mesh(kind, None)
        return mesh.scaled(*(1 + thickness_mm / abs(mesh.points).max(axis=0)))
    blocks = (block.grown(2 * thickness_mm) for block in BLOCKS[kind])
    return merge(box(b.size_mm).turned(b.yaw_deg).moved(*b.centre_mm) for b in blocks)
