"""What is drawn to explain a turn: the yards, what a held piece would score, and rivals' walls."""

from collections.abc import Sequence
from functools import lru_cache, partial

from panda3d.core import NodePath, Texture, Vec3

from assets.language import _
from assets.mesh import merge
from assets.painting import to_texture
from assets.palette import DUSK, GOLD, MOSS, PAPER, WHITE, Rgb
from assets.siege import marks
from assets.solids import quad
from match.siege.game import SiegeMatch
from match.siege.worth import prizes
from physics.pieces.forms import CUBE_MM, height_mm
from physics.pieces.geometry import footprint, top_mm
from physics.siege.hand import Use, YardHand, with_elbow_room
from physics.siege.judge import breadth_mm, summit
from rules.events import Kind, Piece
from rules.siege.state import whole_cubes
from scenes.background import ahead
from scenes.engine.looks import decal, on_top, plain, stain
from scenes.engine.scene import Scene
from scenes.table.drawing.guides import FALLING, border, flat

# Of the camera's view.
_SIGN_SHARE = 0.2
_RULER_ASIDE_MM, _BREADTH_SIGN_MM = 72.0, 21.0
_LINE_MM = (120.0, 1.6)
# From its seat: clear of a plank across the imp.
_FLAG_AT_MM = (58.0, 34.0)
# Any higher, and the scores or the cards could cover it.
_PRIZE_MM, _HIGHEST_PRIZE_MM = 36.0, 78.0


def draw_yards(root: NodePath, match: SiegeMatch) -> None:
    stain(marks.yards([seat.colour for seat in match.setup.seats]).node(root), -1)


def would_reach(match: SiegeMatch, hand: YardHand) -> tuple[int, int]:
    """The tower's height and breadth in whole cubes, with the piece where it is meant."""
    state, seat, placed = match.state, hand.piece.owner, (hand.piece.kind, hand.meant_pose)
    cubes, breadth = state.heights[seat], state.breadth(seat)
    if hand.use is not Use.TOWER or hand.would_tip_off:
        return cubes, breadth
    return (
        max(cubes, whole_cubes(top_mm(*placed) - height_mm(Kind.IMP))),
        max(breadth, whole_cubes(breadth_mm(*placed))),
    )


def would_score(match: SiegeMatch, hand: YardHand) -> int:
    return match.state.points_for(*would_reach(match, hand))


class SiegeAids:
    def __init__(self, scene: Scene, match: SiegeMatch) -> None:
        self._scene, self._match = scene, match
        self._root = scene.root.attach_new_node("siege aids")
        self._sign = on_top(_upright(1, 1).copy_to(scene.root))
        self._sign.set_billboard_point_eye()
        self._sign.hide()
        self._shown: object = None
        # The words beside the held piece.
        self.sign_text = ""
        draw_yards(scene.root, match)

    def show(self, *, is_worked: bool) -> None:
        match, view = self._match, self._scene.camera.view
        hand, aim = (match.hand, match.aim) if is_worked else (None, None)
        reach = would_reach(match, hand) if hand else (0, 0)
        at_peace = [*filter(match.state.is_at_peace, range(len(match.screens)))]
        wanted = (hand, reach, aim, (hand or aim or at_peace) and view.heading_deg, at_peace)
        if wanted != self._shown:
            self._shown = wanted
            self._root.get_children().detach()
            self._scene.app.redraw()
            self._show_flags(at_peace)
            if hand:
                self._show_ruler(hand.piece.owner, *reach)
            elif aim:
                self._show_walls(aim.piece.owner)
                self._show_prizes(aim.piece)
        self._show_sign(hand, would_score(match, hand) if hand else 0)

    def _show_flags(self, seats: Sequence[int]) -> None:
        for seat in seats:
            flag = marks.flag_on_a_peg().turned(self._scene.camera.view.heading_deg)
            plain(
                flag.moved(*self._match.position.place(seat).point(*_FLAG_AT_MM)).node(self._root)
            )

    def _show_prizes(self, missile: Piece) -> None:
        state, position = self._match.state, self._match.position
        in_reach = prizes(state, position, missile.owner, missile.kind)
        for rival in filter(state.prize, state.targets_of(missile.owner)):
            words = (f"+{in_reach[rival]}", GOLD) if rival in in_reach else (_("Wall"), None)
            sign = _sign(_sign_texture(*words), _PRIZE_MM, self._root)
            x, y, z = summit(position, rival)
            z = min(z + _PRIZE_MM / 2, _HIGHEST_PRIZE_MM)
            sign.set_pos_hpr(x, y, z, self._scene.camera.view.heading_deg, 0, 0)

    def _show_sign(self, hand: YardHand | None, points: int) -> None:
        if not hand or hand.use is Use.NOTHING:
            self.sign_text = ""
            self._sign.hide()
            return
        state, view = self._match.state, self._scene.camera.view
        gain = points - state.tower_points(hand.piece.owner)
        if hand.would_tip_off:
            self.sign_text, paint = "!", FALLING
        elif hand.use is Use.WALL:
            self.sign_text, paint = _("Wall"), None
        else:
            self.sign_text, paint = f"+{gain}", GOLD if gain else PAPER
        texture = _sign_texture(self.sign_text, paint)
        high_mm = _SIGN_SHARE * view.radius_mm
        wide_mm = high_mm * texture.get_x_size() / texture.get_y_size()
        meant, right = hand.meant_pose, view.rotation.get_right()
        half_mm = max(
            (Vec3(x - meant.x, y - meant.y, 0)).dot(right)
            for x, y in footprint(hand.piece.kind, meant)
        )
        self._sign.set_texture(texture, 1)
        self._sign.set_scale(wide_mm, 1, high_mm)
        self._sign.set_pos(meant.position - right * (half_mm + wide_mm / 2 + 8) + Vec3(0, 0, 14))
        self._sign.show()

    def _show_ruler(self, seat: int, cubes: int, breadth: int) -> None:
        """Beside the tower and as far off, so that heights can be read across."""
        line, view = self._match.state.terms.line_cubes, self._scene.camera.view
        for soon in range(cubes + 1, cubes + 4):
            ahead(partial(_ruler_texture, line, soon))
        top, foot_mm = self._match.position.top_pose(seat), height_mm(Kind.IMP)
        stand = self._root.attach_new_node("ruler")
        stand.set_pos_hpr(top.x, top.y, foot_mm, view.heading_deg, 0, 0)
        on_top(marks.post(foot_mm).moved(_RULER_ASIDE_MM, 0, -foot_mm).node(stand), 6)
        ruler = on_top(_upright(CUBE_MM, (line + 1) * CUBE_MM).copy_to(stand), 6)
        ruler.set_texture(_ruler_texture(line, cubes), 1)
        ruler.set_pos(_RULER_ASIDE_MM, 0, (line + 1) * CUBE_MM / 2)
        if points := self._match.state.points_for(0, breadth):
            sign = _sign(_breadth_texture(points), _BREADTH_SIGN_MM, stand)
            level = min(max(cubes, 1), line) - 0.5
            sign.set_pos(_RULER_ASIDE_MM + (CUBE_MM + sign.get_sx()) / 2, 0, level * CUBE_MM)
        bar = quad(_LINE_MM[0], 2 * _LINE_MM[1], (*DUSK, 140)) + quad(*_LINE_MM, GOLD)
        decal(bar.turned(pitch=90).moved(8, 0, line * CUBE_MM).node(stand), 6)

    def _show_walls(self, seat: int) -> None:
        """From low down and far off a wall is only a speck, so each has a patch round it."""
        position, parts = self._match.position, []
        for rival in self._match.rivals_of(seat):
            for piece in position.loose[rival]:
                patch = with_elbow_room(footprint(piece.kind, position.poses[piece]))
                parts += [flat(patch, 0.15, (*MOSS, 220)), border(patch, 0.15, 2.5, WHITE)]
        if parts:
            decal(merge(parts).node(self._root), 3)


def _sign(picture: Texture, high_mm: float, parent: NodePath) -> NodePath:
    sign = on_top(_upright(1, 1).copy_to(parent), 6)
    sign.set_texture(picture, 1)
    sign.set_scale(high_mm * picture.get_x_size() / picture.get_y_size(), 1, high_mm)
    return sign


def _upright(width: float, height: float) -> NodePath:
    return quad(width, height).turned(pitch=90).node()


@lru_cache(maxsize=16)
def _sign_texture(text: str, paint: Rgb | None) -> Texture:
    """With no paint, it is a wall's."""
    return to_texture(marks.number_sign(text, paint) if paint else marks.wall_sign(text))


@lru_cache(maxsize=8)
def _breadth_texture(points: int) -> Texture:
    return to_texture(marks.breadth_sign(points))


@lru_cache(maxsize=32)
def _ruler_texture(line_cubes: int, reached: int) -> Texture:
    return to_texture(marks.ruler(line_cubes, reached))
