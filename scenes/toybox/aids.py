"""What is drawn round the pointer: the hand, where a piece would land, and a flick's arrow."""

import math
from functools import cache

from panda3d.core import NodePath

from assets.mesh import Mesh, merge
from assets.palette import GOLD, WHITE
from assets.solids import box, sphere
from assets.toys.paintwork import FINISHES
from assets.toys.pieces import FIGURES, piece_mesh
from match.setup import Colour
from match.toybox.throw import Throw, flight
from physics.pieces.forms import BLOCKS
from physics.pieces.line_of_flick import LineEnd
from physics.world import Pose
from rules.events import Kind, Piece
from scenes.engine.looks import decal
from scenes.engine.scene import Scene
from scenes.table.drawing.batch import copies
from scenes.table.drawing.drawn_hand import DrawnHand
from scenes.table.drawing.guides import Guides

_GLOW = (*WHITE, 95)
_GLOW_MM = 0.7
# Round from straight behind the piece, where the hand would hide it.
_FLICKS_FROM_DEG = 40.0
_DOT_PITCH_MM = 12.0


class Aids:
    """A tool asks for one thing in each frame. Only a change is drawn."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.hand = DrawnHand(scene.root, scene.camera)
        self._guides = Guides(scene.root)
        self._glow = decal(scene.root.attach_new_node("glow"), 6)
        self._shown: object = None
        # What the imps look at.
        self.watched: Pose | None = None

    def point_out(self, thing: tuple[Kind, Pose] | None) -> None:
        if self._clear_for(thing, None):
            self.hand.let_go()
            if thing:
                kind, pose = thing
                _glow(kind).copy_to(self._glow).set_pos_quat(pose.position, pose.rotation)

    def hold(self, piece: Piece, pose: Pose, gap_mm: float, *, is_down: bool) -> None:
        if self._clear_for((piece, pose, is_down, self._scene.camera.view), pose):
            self.hand.pinch(_glove_for(piece), piece.kind, pose)
            self._guides.show_landing(piece.kind, pose, gap_mm, is_down=is_down)

    def pull(self, piece: Piece, pose: Pose) -> None:
        """There is no room for the glove."""
        self.point_out((piece.kind, pose))

    def aim(self, aim: Throw, end: LineEnd) -> None:
        if self._clear_for((aim.shot, end, aim.target), aim.shot.pose):
            self.hand.flick(_glove_for(aim.piece), aim, aim.heading_deg + _FLICKS_FROM_DEG)
            far_mm = math.dist(aim.spot, aim.target[:2]) if aim.target else 0.0
            if arc := flight(aim.shot, far_mm, _DOT_PITCH_MM):
                dots = copies(sphere(2.4, WHITE, 8), [Pose(*point) for point in arc])
                (dots + sphere(7, (*GOLD, 170), 12).moved(*arc[-1])).node(self._glow)
            self._guides.show_flick(aim, LineEnd(far_mm) if arc else end)

    def _clear_for(self, wanted: object, watched: Pose | None) -> bool:
        if wanted == self._shown:
            return False
        self._shown, self.watched = wanted, watched
        self._guides.clear()
        self._glow.get_children().detach()
        self._scene.app.redraw()
        return True


def _glove_for(piece: Piece) -> Colour:
    """One that stands out from the piece."""
    return Colour.BLUE if FINISHES[piece.owner] is Colour.WHITE else Colour.WHITE


@cache
def _glow(kind: Kind) -> NodePath:
    return shell(kind, _GLOW_MM).painted(_GLOW).node()


def shell(kind: Kind, thickness_mm: float) -> Mesh:
    if kind not in FIGURES:
        mesh = piece_mesh(kind, None)
        return mesh.scaled(*(1 + thickness_mm / abs(mesh.points).max(axis=0)))
    blocks = (block.grown(2 * thickness_mm) for block in BLOCKS[kind])
    return merge(box(b.size_mm).turned(b.yaw_deg).moved(*b.centre_mm) for b in blocks)
