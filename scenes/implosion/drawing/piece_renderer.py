"""Draws the table's pieces wherever it is told that they are."""

from collections.abc import Callable, Sequence

import numpy as np
from panda3d.core import NodePath, Vec3
from PIL import Image

from assets.implosion import cards, cubes, screens
from assets.painting import Canvas, to_texture
from assets.palette import INK, PAPER
from assets.solids import quad
from match.implosion.session import Stock
from match.setup import Colour
from physics.implosion import layout
from physics.implosion.pieces import CUBE_MM
from physics.world import Pose
from rules.events import Kind, Piece
from rules.implosion.state import face_of
from scenes.engine.looks import fade, in_focus, lacquered, stain
from scenes.implosion.drawing.arrangement import SHOWN_DISCARDS, Poses, deck_top
from scenes.implosion.drawing.batch import copies
from scenes.implosion.drawing.markings import markings
from scenes.implosion.drawing.sight import hides
from scenes.play.imp_actor import ImpActor

_SHADOW_MM = 30.0
_SHADOWED_MM = CUBE_MM + 1
_CARD_GLOSS = 0.15
_FADED, _HELD_CARD = 0.3, 0.8
_COUNT_OUT_MM = 74.0


class PieceRenderer:
    def __init__(
        self,
        parent: NodePath,
        colours: Sequence[Colour],
        designs: Sequence[int],
        is_spare: Callable[[Piece], bool] = lambda _piece: False,
    ) -> None:
        self.shown: Poses = {}
        self._root = parent.attach_new_node("pieces")
        self._colours = colours[: len(designs)]
        self._designs = designs
        self._is_spare = is_spare
        self._figures: dict[Piece, NodePath] = {}
        # They hang in the scene only while they are among the poses.
        self.imps = [ImpActor(colour) for colour in self._colours]
        self._cubes = self._root.attach_new_node("cubes")
        self._cubes.set_texture(to_texture(cubes.cube_faces()))
        self._cube = cubes.cube(None)
        painted = [cubes.cube(colour) for colour in (*self._colours, None)]
        self._faces = np.array([mesh.uvs for mesh in painted])
        self._lone_cubes = [mesh.node() for mesh in painted]
        self._shadows = stain(self._root.attach_new_node("contact shadows"), 1)
        self._shadows.set_texture(to_texture(_shadow_picture()))
        self._shadow = quad(_SHADOW_MM, _SHADOW_MM)
        self._heaps = lacquered(self._root.attach_new_node("heaps"), _CARD_GLOSS)
        self._card_backs = to_texture(cards.both_sides(cards.card_back()))
        self._heap_counts = (0, 0)
        self._counts: list[NodePath] = []
        # Cubes that lie still are one mesh and those that move another, which is quick to remake.
        self._still: dict[Piece, Pose] = {}
        self._still_nodes: list[NodePath] = []
        self._moving_nodes: list[NodePath] = []
        stain(markings(self._colours).node(self._root))

    def show(self, poses: Poses, stock: Stock) -> bool:
        """Says whether that changed anything."""
        counts = (stock.deck, len(stock.discard))
        if poses == self.shown and counts == self._heap_counts:
            return False
        if counts != self._heap_counts:
            self._heap_counts = counts
            self._build_heaps(stock)
        for piece in self._figures.keys() - poses.keys():
            self._figures.pop(piece).detach_node()
        for piece, pose in poses.items():
            if piece.kind is not Kind.CUBE and pose != self.shown.get(piece):
                self._figure(piece).set_pos_quat(pose.position, pose.rotation)
        self._show_cubes({p: pose for p, pose in poses.items() if p.kind in (Kind.CUBE, Kind.IMP)})
        self.shown = poses
        for imp in self.imps:
            imp.wake()
        return True

    def advance(self, dt_s: float, *, reduced_motion: bool = False) -> bool:
        """Lets the imps act. Says whether that changed anything."""
        changed = [imp.advance(dt_s, reduced_motion=reduced_motion) for imp in self.imps]
        return any(changed)

    def clear_view(self, eye: Vec3, *sights: Vec3) -> None:
        """Fades any screen that stands between the eye and one of those points."""
        for piece, node in self._figures.items():
            if piece.kind is Kind.SCREEN:
                is_in_the_way = any(hides(node, eye, sight) for sight in sights)
                # The marks on the table are drawn last, and must show through it.
                fade(node, _FADED if is_in_the_way else 1).set_depth_write(not is_in_the_way)

    def face(self, heading_deg: float) -> None:
        """Turns the heaps' counts to the camera. From the other side, a 6 would be a 9."""
        for count in self._counts:
            count.set_h(heading_deg)

    def see_under(self, held: Piece | None) -> None:
        """Fades a card in hand, which would hide the stack that it is to go on."""
        for piece, node in self._figures.items():
            if piece.kind is Kind.CARD:
                fade(node, _HELD_CARD if piece == held else 1)

    def _show_cubes(self, poses: Poses) -> None:
        loose = {piece: pose for piece, pose in poses.items() if self._still.get(piece) != pose}
        resting = {piece for piece, pose in loose.items() if self.shown.get(piece) == pose}
        if resting or len(poses) - len(loose) < len(self._still):
            loose = {piece: pose for piece, pose in loose.items() if piece not in resting}
            self._still = {piece: pose for piece, pose in poses.items() if piece not in loose}
            _replace(self._still_nodes, self._batch(self._still))
        _replace(self._moving_nodes, self._held_cube(loose) or self._batch(loose))

    def _held_cube(self, loose: Poses) -> list[NodePath]:
        """In most frames one cube moves, up in the air, and no mesh need be made for it."""
        if len(loose) == 1:
            ((piece, pose),) = loose.items()
            if piece.kind is Kind.CUBE and pose.z > _SHADOWED_MM:
                node = self._lone_cubes[self._face_of(piece)].copy_to(self._cubes)
                node.set_pos_quat(pose.position, pose.rotation)
                return [node]
        return []

    def _batch(self, poses: Poses) -> list[NodePath]:
        nodes = []
        if batch := {piece: pose for piece, pose in poses.items() if piece.kind is Kind.CUBE}:
            uvs = self._faces[[self._face_of(piece) for piece in batch]]
            nodes.append(copies(self._cube, list(batch.values()), uvs).node(self._cubes))
        if low := [Pose(at.x, at.y, 0.1) for at in poses.values() if 0 < at.z < _SHADOWED_MM]:
            nodes.append(copies(self._shadow, low).node(self._shadows))
        return nodes

    def _face_of(self, cube: Piece) -> int:
        """The last face is the unpainted one."""
        return -1 if self._is_spare(cube) else cube.owner

    def _figure(self, piece: Piece) -> NodePath:
        if piece not in self._figures:
            colour = self._colours[piece.owner]
            if piece.kind is Kind.IMP:
                node = self.imps[piece.owner].node
                node.reparent_to(self._root)
            elif piece.kind is Kind.CARD:
                picture = cards.both_sides(cards.card_face(colour, face_of(piece)))
                node = cards.card().node(self._root, to_texture(picture))
                # It is held up to the camera to be read, far nearer than the focus.
                in_focus(lacquered(node, _CARD_GLOSS))
            else:
                picture = screens.screen_print(self._designs[piece.owner], colour)
                node = screens.screen().node(self._root, to_texture(picture))
                lacquered(node, _CARD_GLOSS)
            self._figures[piece] = node
        return self._figures[piece]

    def _build_heaps(self, stock: Stock) -> None:
        self._heaps.get_children().detach()
        seats, under = len(stock.piles), len(stock.discard) - SHOWN_DISCARDS
        poses = [deck_top(Stock(stock.piles, index)) for index in range(stock.deck)]
        poses += [layout.card_heap_pose(seats, index, discard=True) for index in range(under)]
        copies(cards.card(), poses).node(self._heaps, self._card_backs)
        self._counts = []
        for side, count in ((-1, stock.deck), (1, len(stock.discard))):
            if count:
                canvas = Canvas(96, 64, (*INK, 0))
                canvas.text((48, 32), str(count), 56, PAPER, outline=INK)
                plate = stain(quad(42, 28).node(self._heaps, to_texture(canvas.image())))
                plate.set_pos(*layout.deck_place(seats).point(side * _COUNT_OUT_MM), 0.1)
                self._counts.append(plate)


def _replace(nodes: list[NodePath], fresh: list[NodePath]) -> None:
    for node in nodes:
        node.remove_node()
    nodes[:] = fresh


def _shadow_picture() -> Image.Image:
    distance = np.hypot(*np.meshgrid(*[np.linspace(-1, 1, 32)] * 2))
    alpha = np.clip((1 - distance) * 2, 0, 1) ** 2 * 130
    picture = Image.new("RGBA", (32, 32), (30, 14, 6))
    picture.putalpha(Image.fromarray(alpha.astype(np.uint8)))
    return picture
