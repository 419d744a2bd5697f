"""The imps that stand round the table at set-up, each over its name."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial

from panda3d.core import NodePath, Point3

from assets.imps.moods import Mood
from assets.language import _
from assets.names import display_name, level_name
from assets.palette import GOLD, INK, MAPLE, MOSS, PAPER, WHITE, as_floats
from assets.solids import cylinder
from match.setup import Colour, Seat
from physics.pieces.sizes import IMP_MM
from scenes.engine.scene import Scene
from scenes.play.devices import device_title
from scenes.play.standing_imp import StandingImp
from scenes.ui.controls import FOCUS, Control
from scenes.ui.sheet import Sheet
from scenes.ui.strokes import Box
from scenes.ui.widgets import MIDDLE, Row, Size, Widget

TAG_HEIGHT, WIDEST = 52, 220
# How far back the middle of the row stands, in units up the window.
CURVE = 34
# An imp with its arms out, as a share of its height.
BREADTH = 0.82
WALKING_S, GREETING_S = 0.12, 1.5
TEAM_PAINTS = (PAPER, MOSS, GOLD)


@dataclass(frozen=True)
class ImpButton(Control):
    """A name, and the empty space above it, where the table shows with the imp on it."""

    text: str
    note: str
    chosen: bool
    on_click: Callable[[], object] = field(compare=False)
    height: float

    def natural_size(self, scale: float, room: int) -> Size:
        return room, round(self.height * scale)

    def paint(self, sheet: Sheet, box: Box) -> None:
        sheet.boxes[self.name] = box
        height = sheet.px(TAG_HEIGHT)
        tag = Box(box.x, box.y + box.height - height, box.width, height)
        if sheet.attention.focused == self.name:
            sheet.plate(tag, WHITE, 13, FOCUS, 2.5)
        paint = self._lit(sheet, GOLD if self.chosen else MAPLE)
        top = self._block(sheet, tag.inset(sheet.px(3), sheet.px(3)), paint).inset(sheet.px(4), 0)
        line = top._replace(height=top.height * 3 // 5 if self.note else top.height)
        sheet.write(self.text, line, sheet.px(18), heavy=True, colours=(INK, paint))
        if self.note:
            below = top._replace(y=top.y + top.height // 2, height=top.height // 2)
            sheet.write(self.note, below, sheet.px(13), colours=(INK, paint))

    def click(self, share: float) -> None:
        self.on_click()

    def confirm(self) -> None:
        self.on_click()


@dataclass
class _Figure:
    seat: Seat
    imp: StandingImp
    mat: NodePath


class LineUp:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._root = scene.root.attach_new_node("line-up")
        self._figures: dict[Colour, _Figure] = {}
        self._height = 1.0
        # For how much longer each that has just joined cheers.
        self._greeted_s: dict[Colour, float] = {}

    def greet(self, colour: Colour) -> None:
        self._greeted_s[colour] = GREETING_S

    def widget(
        self,
        seats: Sequence[Seat],
        teams: Sequence[int | None],
        chosen: int | None,
        choose: Callable[[int], None],
        add: Callable[[], None] | None,
        height: float,
    ) -> Widget:
        """Team-mates stand side by side."""
        self._height = height
        buttons: list[Widget] = []
        for number in sorted(range(len(seats)), key=lambda n: teams[n] or 0):
            seat, team = seats[number], teams[number]
            app = self._scene.app
            note = device_title(app, seat) if app.controllers.claims else ""
            note = level_name(seat.bot) if seat.bot else note
            note = note if team is None else _("Team {number}").format(number=team + 1)
            click, name = partial(choose, number), display_name(seat)
            buttons.append(
                ImpButton(
                    f"seat:{number}", name, note, number == chosen, click, height, width=WIDEST
                )
            )
        if add:
            buttons.append(
                ImpButton("add-player", "+", _("Add a player"), False, add, height, width=130)
            )
        return Row(buttons, 2, align=MIDDLE)

    def update(
        self, dt_s: float, seats: Sequence[Seat], teams: Sequence[int | None], chosen: int | None
    ) -> None:
        scene, figures = self._scene, self._figures
        for colour in figures.keys() - {seat.colour for seat in seats}:
            figures.pop(colour).imp.node.remove_node()
            scene.app.redraw()
        for number, seat in enumerate(seats):
            figure, box = self._figure_of(seat), scene.ui.box_of(f"seat:{number}")
            is_pointed_at = box is not None and box.holds(*scene.app.controllers.mouse.place)
            self._greeted_s[seat.colour] = left_s = self._greeted_s.get(seat.colour, 0) - dt_s
            mood = (
                Mood.CHEER
                if number == chosen or left_s > 0
                else Mood.GLOAT
                if is_pointed_at
                else Mood.CALM
            )
            figure.imp.actor.act(mood)
            is_still = scene.app.settings.reduced_motion
            changed = figure.imp.actor.advance(dt_s, reduced_motion=is_still)
            changed |= _show_team(figure.mat, teams[number])
            if box:
                changed |= self._stand(figure.imp.node, box, 1 if is_still else dt_s / WALKING_S)
            if changed:
                scene.app.redraw()

    def close(self) -> None:
        self._root.remove_node()

    def _figure_of(self, seat: Seat) -> _Figure:
        old = self._figures.get(seat.colour)
        if old and (old.seat.outfit, bool(old.seat.bot)) == (seat.outfit, bool(seat.bot)):
            return old
        imp = StandingImp(self._root, seat)
        mat = cylinder(IMP_MM[2] * BREADTH * 0.6, 0.3, WHITE, 28).node(imp.node)
        imp.node.hide()
        if old:
            old.imp.node.remove_node()
        self._figures[seat.colour] = _Figure(seat, imp, mat)
        return self._figures[seat.colour]

    def _stand(self, node: NodePath, box: Box, share: float) -> bool:
        """Brings it that share of the way to its place. Says whether it moved."""
        camera, unit = self._scene.camera, box.height / self._height
        x, middle = box.centre[0], self._scene.app.window.size[0] / 2
        back = CURVE * math.cos(min(abs(x - middle) / unit / 300, math.pi / 2))
        feet = camera.point_at(x, box.y + box.height - (TAG_HEIGHT + 22 + back) * unit)
        # A bot's key needs room over its head.
        tall_px = min(0.73 * (box.height - (TAG_HEIGHT + 22 + CURVE) * unit), box.width / BREADTH)
        px_a_mm = camera.to_screen(feet).y - camera.to_screen(feet + Point3(0, 0, 1)).y
        scale = tall_px / IMP_MM[2] / max(px_a_mm, 0.01)
        gap = (feet - node.get_pos()).length() + 30 * abs(scale - node.get_sx())
        if gap < 0.1 and not node.is_hidden():
            return False
        share = 1 if node.is_hidden() else min(share, 1)
        node.set_pos(node.get_pos() + (feet - node.get_pos()) * share)
        node.set_scale(node.get_sx() + (scale - node.get_sx()) * share)
        node.set_h(-node.get_x() / 11)
        node.show()
        return True


def _show_team(mat: NodePath, team: int | None) -> bool:
    """Says whether that changed anything."""
    if mat.get_tag("team") == str(team):
        return False
    mat.set_tag("team", str(team))
    mat.hide()
    if team is not None:
        mat.set_color_scale(as_floats(TEAM_PAINTS[team % len(TEAM_PAINTS)]))
        mat.show()
    return True
