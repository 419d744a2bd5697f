"""Draws any pieces, wherever it is told that they are."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import islice

import numpy as np
from panda3d.core import NodePath, Texture, TransparencyAttrib, Vec3
from PIL import Image

from assets.mesh import Floats, Mesh, floats, merge
from assets.painting import to_texture
from assets.palette import MAPLE, PAINTS, Rgb
from assets.solids import quad
from assets.toys import cards, screens
from assets.toys.paintwork import paint_sheet
from assets.toys.pieces import FIGURES, piece_mesh
from match.setup import Colour
from physics.pieces.forms import BALLS, CUBE_MM, FORMS
from physics.pieces.geometry import bottom_mm, corners, upness
from physics.pieces.kit import BUILDS
from physics.world import Pose
from rules.events import Kind, Piece
from scenes.engine.looks import fade, in_focus, lacquered, stain
from scenes.play.imp_actor import ImpActor
from scenes.table.drawing.arrangement import Poses
from scenes.table.drawing.batch import copies, pose_rows, rotations
from scenes.table.drawing.sight import hides

CARD_GLOSS = 0.15
# A blot is this share of its piece's size, and this much more.
_BLOT_SHARE, _BLOT_RIM_MM = 1.4, 7.6
_SHADOWED_MM = CUBE_MM / 2 + 1
_MOST_ACTORS, _MOST_PLACED = 12, 6
# Of all the imps together. Each is a new mesh, so they take turns.
_MOST_POSES_A_SECOND = 110
_HELD_CARD = 0.8
_FINISHES = [None, *Colour]


class PieceRenderer:
    """`colour_of` gives no colour for plain wood."""

    def __init__(self, parent: NodePath, colour_of: Callable[[Piece], Colour | None]) -> None:
        self.shown: Poses = {}
        self._root = parent.attach_new_node("pieces")
        self._colour_of = colour_of
        self._figures: dict[Piece, NodePath] = {}
        self._printed: dict[Piece, NodePath] = {}
        self._imps: dict[Piece, ImpActor] = {}
        self._solids = self._root.attach_new_node("solids")
        self._solids.set_texture(to_texture(paint_sheet()))
        self._shadows = stain(self._root.attach_new_node("contact shadows"), 1)
        self._shadows.set_texture(to_texture(_shadow_picture()))
        self._shadows.set_two_sided(True)
        self._shadow = quad(1, 1)
        # Pieces that lie still are one mesh and those that move another, which is quick to remake.
        self._still: dict[Piece, Pose] = {}
        self._still_kit: dict[Piece, Pose] = {}
        self._kit_nodes: list[NodePath] = []
        self._still_nodes: list[NodePath] = []
        self._moving_nodes: list[NodePath] = []

    def imp(self, piece: Piece) -> ImpActor:
        """It hangs in the scene only while it is among the poses."""
        if piece not in self._imps:
            self._imps[piece] = ImpActor(self.colour(piece))
        return self._imps[piece]

    @property
    def actors(self) -> dict[Piece, ImpActor]:
        """The imps on show that act. Each new face is a new mesh, so a crowd mostly keeps still."""
        shown = (piece for piece in self._figures if piece.kind is Kind.IMP)
        return {piece: self._imps[piece] for piece in islice(shown, _MOST_ACTORS)}

    def show(self, poses: Poses) -> bool:
        """Says whether that changed anything."""
        if poses == self.shown:
            return False
        for piece in self._figures.keys() - poses.keys():
            self._figures.pop(piece).detach_node()
        for piece, pose in poses.items():
            if piece.kind in FIGURES and pose != self.shown.get(piece):
                self._figure(piece).set_pos_quat(pose.position, pose.rotation)
        self._show_solids(poses)
        self.shown = poses
        for imp in self.actors.values():
            imp.wake()
        return True

    def advance(self, dt_s: float, *, reduced_motion: bool = False) -> bool:
        """Lets the imps act. Says whether that changed anything."""
        posed = 0
        for imp in sorted(self.actors.values(), key=lambda imp: -imp.unposed_s):
            may_pose = posed < _MOST_POSES_A_SECOND * dt_s
            posed += imp.advance(dt_s, reduced_motion=reduced_motion, may_pose=may_pose)
        return posed > 0

    def stand_imps_either_way(self) -> None:
        """One that is the right way up stands on its feet. A game's never does."""
        for piece, imp in self._imps.items():
            if piece in self.shown and imp.is_on_its_feet != (upness(self.shown[piece]) < 0):
                imp.stand_up(on_its_feet=not imp.is_on_its_feet)

    def paint(self, piece: Piece) -> Rgb:
        colour = self._colour_of(piece)
        return PAINTS[colour] if colour else MAPLE

    def clear_view(self, eye: Vec3, *sights: Vec3, shows_imps: bool = False) -> None:
        """Turns to glass any screen that stands between the eye and one of those points."""
        for piece, node in self._figures.items():
            if piece.kind is Kind.SCREEN:
                imp = self.shown.get(Piece(Kind.IMP, piece.owner)) if shows_imps else None
                seen = (*sights, Vec3(imp.position)) if imp else sights
                is_in_the_way = any(hides(node, eye, sight) for sight in seen)
                # The marks on the table are drawn last, and must show through the glass alone.
                node.set_transparency(TransparencyAttrib.M_dual if is_in_the_way else 0)
                printed = self.printed(piece).get_texture()
                node.set_texture(_glass(self.colour(piece)) if is_in_the_way else printed)

    def see_under(self, held: Piece | None) -> None:
        """Fades a card in hand, which would hide the stack that it is to go on."""
        for piece, node in self._figures.items():
            if piece.kind is Kind.CARD:
                fade(node, _HELD_CARD if piece == held else 1)

    def printed(self, piece: Piece) -> NodePath:
        """A card's or a screen's model, which is kept."""
        if (look := self._look_of(piece)) not in self._printed:
            self._printed[look] = self._print(piece)
        return self._printed[look]

    def _look_of(self, printed: Piece) -> Piece:
        """Cards or screens that give the same are printed alike."""
        return printed._replace(number=0)

    def _card_face(self, card: Piece) -> Image.Image:
        return cards.plain_face(self.colour(card))

    def _screen_design(self, screen: Piece) -> int:
        return screens.BEHIND[self.colour(screen)]

    def colour(self, figure: Piece) -> Colour:
        return self._colour_of(figure) or Colour.WHITE

    def _show_solids(self, poses: Poses) -> None:
        loose = {piece: pose for piece, pose in poses.items() if self._still.get(piece) != pose}
        resting = {piece for piece, pose in loose.items() if self.shown.get(piece) == pose}
        if 2 * len(resting) > len(loose) or len(poses) - len(loose) < len(self._still):
            loose = {piece: pose for piece, pose in loose.items() if piece not in resting}
            self._still = {piece: pose for piece, pose in poses.items() if piece not in loose}
            # The kit's meshes are the largest, and seldom move.
            kit = {piece: pose for piece, pose in self._still.items() if piece.kind in BUILDS}
            if kit != self._still_kit:
                self._still_kit = kit
                _replace(self._kit_nodes, self._batch(kit))
            blocks = {piece: pose for piece, pose in self._still.items() if piece not in kit}
            _replace(self._still_nodes, self._batch(blocks))
        _replace(self._moving_nodes, self._batch(loose, are_moving=True))

    def _batch(self, poses: Poses, *, are_moving: bool = False) -> list[NodePath]:
        by_kind: dict[Kind, list[Piece]] = defaultdict(list)
        for piece in poses:
            by_kind[piece.kind].append(piece)
        # A few that move are quicker to place than to make a mesh of.
        meshes, blots, nodes = [], [], []
        for kind, pieces in by_kind.items():
            table = pose_rows([*map(poses.__getitem__, pieces)])
            are_few = are_moving and len(pieces) <= _MOST_PLACED
            for piece in pieces if are_few and kind not in FIGURES else ():
                nodes.append(node := _lone(kind, self._colour_of(piece)).copy_to(self._solids))
                node.set_pos_quat(poses[piece].position, poses[piece].rotation)
            if not (are_few or kind in FIGURES):
                finishes = [_FINISHES.index(self._colour_of(piece)) for piece in pieces]
                meshes.append(
                    copies(piece_mesh(kind, None), table, uvs_in_each_finish(kind)[finishes])
                )
            is_low = not are_few or any(bottom_mm(kind, poses[p]) < _SHADOWED_MM for p in pieces)
            if is_low and kind not in (Kind.CARD, Kind.SCREEN):
                blots.append(_blots(kind, table))
        nodes += [merge(meshes).node(self._solids)] if meshes else []
        if any(map(len, blots)):
            nodes.append(_stretched(self._shadow, np.concatenate(blots)).node(self._shadows))
        return nodes

    def _figure(self, piece: Piece) -> NodePath:
        if piece not in self._figures:
            if piece.kind is Kind.IMP:
                node = self.imp(piece).node
                node.reparent_to(self._root)
            else:
                node = self.printed(piece).copy_to(self._root)
            self._figures[piece] = node
        return self._figures[piece]

    def _print(self, piece: Piece) -> NodePath:
        if piece.kind is Kind.CARD:
            picture = cards.both_sides(self._card_face(piece))
            # It is held up to the camera to be read, far nearer than the focus.
            return in_focus(lacquered(cards.card().node(None, to_texture(picture)), CARD_GLOSS))
        picture = screens.screen_print(self._screen_design(piece), self.colour(piece))
        return lacquered(screens.screen().node(None, to_texture(picture)), CARD_GLOSS)


@cache
def _glass(colour: Colour) -> Texture:
    return to_texture(screens.glass_print(colour))


@cache
def _lone(kind: Kind, colour: Colour | None) -> NodePath:
    return piece_mesh(kind, colour).node()


@cache
def uvs_in_each_finish(kind: Kind) -> Floats:
    return floats([piece_mesh(kind, finish).uvs for finish in _FINISHES])


@cache
def _corners(kind: Kind) -> Floats:
    return floats(corners(kind, Pose(0, 0, 0)))


def _blots(kind: Kind, table: Floats) -> Floats:
    """For each piece that is on or near the table, the two sides and the middle of its shade."""
    turns = rotations(table * (1, 1, 1, 0, 0, 0, 0) if kind in BALLS else table)
    bottoms_mm = table[:, 2] + (turns[:, :, 2] @ _corners(kind).T).min(axis=1)
    is_low = (table[:, 2] > 0) & (bottoms_mm < _SHADOWED_MM)
    turns, sizes_mm = turns[is_low], floats(FORMS[kind].size_mm) * _BLOT_SHARE + _BLOT_RIM_MM
    levellest = np.abs(turns[:, :, 2]).argsort(axis=1, kind="stable")[:, :2, None]
    sides = np.take_along_axis(turns * sizes_mm[:, None], levellest, axis=1)
    blots = np.concatenate([sides, table[is_low, None, :3]], axis=1)
    blots[:, :, 2] = (0, 0, 0.1)
    return floats(blots)


def _stretched(square: Mesh, blots: Floats) -> Mesh:
    corners = np.column_stack([square.points[:, :2], np.ones(len(square.points))])
    many = copies(square, np.zeros((len(blots), 7), np.float32))
    return replace(many, points=floats(corners @ blots).reshape(-1, 3))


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
