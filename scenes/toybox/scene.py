"""The toy box: a workbench, with its buttons and the table that is being saved."""

from collections.abc import Callable
from functools import partial

from panda3d.core import Vec2

from assets.language import _
from assets.toys import icons
from match.challenges.files import read_any
from match.toybox.knockdowns import Restoration
from match.toybox.shelf import OpenTable
from match.toybox.starters import Starter
from physics.pieces.layout import MOST_PIECES
from physics.world import Vector
from scenes.engine.host import Host
from scenes.input.actions import KeyAction
from scenes.play.destinations import MakeChallenge, Menu, OpenToyBox
from scenes.play.stars import star_picture
from scenes.table.drawing.drag_cue import LOOP_S, PRESS_S, Drag, DragCue
from scenes.toybox.builder import Builder
from scenes.toybox.clash import open_clash
from scenes.toybox.panels import camera_buttons, open_pause, saving_note
from scenes.toybox.shelf import Shelf, TableCard, title_of
from scenes.toybox.tools.building import Building
from scenes.toybox.tools.flicking import Flicking
from scenes.toybox.tools.moving import Moving
from scenes.toybox.tools.removing import Removing
from scenes.toybox.tools.tool import Tool, Workplace
from scenes.toybox.tray import SIDE_WIDTH, beside
from scenes.ui.controls import Button
from scenes.ui.forms import hint_line
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Column, Label, Panel, Row, Tone, Widget

_WIDTH = 168
_NEARLY_FULL = 50
_CUES = 4


class ToyBoxScene(Builder):
    def __init__(self, app: Host, wanted: OpenToyBox) -> None:
        """Raises a ToppletopError if the file can't be read."""
        super().__init__(app)
        table, warnings = read_any(wanted.file) if wanted.file else (None, [])
        app.warn_of(*warnings)
        self.table = wanted.table or OpenTable(app.home, table, wanted.file)
        self.set_out(self.table.box, Building)
        self._cue, self._cue_s = DragCue(self), 0.0
        self._first_try: tuple[Vector, Vector] | None = None
        self.show_panels(
            (self._tools, Anchor.TOP_LEFT),
            (self._in_hand, Anchor.TOP_LEFT),
            (self._tray, Anchor.BOTTOM),
            (self._buttons, Anchor.TOP_RIGHT),
            (partial(camera_buttons, self), Anchor.BOTTOM_RIGHT),
            (self._room, Anchor.BOTTOM_LEFT),
        )
        self.ui.show(lambda: hint_line(self._hint()), Anchor.TOP)
        if wanted.choosing:
            Shelf(self, self.begin, partial(app.go, Menu()))

    def begin(self, table: OpenTable, starter: Starter | None = None) -> None:
        """In place of the table that is open."""
        self.table, self._first_try = table, starter.first_try if starter else None
        self.ui.toasts.clear()
        self.set_out(
            table.box, (Moving if starter.is_for_pulling else Flicking) if starter else Building
        )

    def update(self, dt_s: float) -> None:
        super().update(dt_s)
        if self.table.keep():
            self._look_after_file()
        self._show_first_try(dt_s)

    def take_tool(self, tool: Callable[[Workplace], Tool]) -> None:
        super().take_tool(tool)
        self._first_try = None

    def _show_first_try(self, dt_s: float) -> None:
        """A drawn pointer makes the drag a few times, unless the player begins."""
        self._cue_s = self._cue_s + dt_s if self._first_try else 0.0
        if self.tool.is_engaged or self.box.changes or self._cue_s > _CUES * LOOP_S:
            self._first_try = None
        if self._first_try and not self.ui.dialogs:
            start, end = (Vec2(self.camera.to_screen(point)) for point in self._first_try)
            time_s = PRESS_S if self.app.settings.reduced_motion else self._cue_s % LOOP_S
            self._cue.show(Drag(start, end), time_s)
        else:
            self._cue.show(None)

    def on_close(self) -> None:
        self.table.close()
        self._look_after_file()

    def on_save(self) -> None:
        self.table.save()
        self._look_after_file()
        if not self._is_failing:
            self.ui.toast(_("Your table is saved as you go."))

    @property
    def _is_failing(self) -> bool:
        return bool(self.table.file and self.table.file.is_unsaved)

    def _look_after_file(self) -> None:
        if self.table.file:
            self.app.look_after(self.table.file)

    def _tools(self) -> Widget:
        tools = (
            ("move", Moving, icons.hand(), _("Pick up")),
            ("flick", Flicking, icons.flick(), _("Flick")),
            ("remove", Removing, icons.put_away(), _("Take away")),
        )
        buttons = [
            Button(
                f"tool:{name}",
                "",
                partial(self.take_tool, tool),
                chosen=isinstance(self.tool, tool),
                face=beside(picture, text),
            )
            for name, tool, picture, text in tools
        ]
        return Column(buttons, 0, width=SIDE_WIDTH)

    def _in_hand(self) -> Widget | None:
        if not self.tool.holds_a_piece:
            return None
        rows = [
            self.tool.tray.handles(self.turn, self.tip),
            self.tool.tray.colours(self.take_colour),
        ]
        return Column(rows, 4, width=SIDE_WIDTH)

    def _tray(self) -> Widget:
        return self.tray.pieces(self.take_piece, in_use=isinstance(self.tool, Building))

    def _buttons(self) -> Widget:
        box = self.box
        half = partial(Button, points=15, width=_WIDTH / 2)
        undo, redo, put_back = (
            partial(self.go_back, step) for step in (box.undo, box.redo, self._put_back)
        )
        no_undo = None if box.can_undo else _("There is nothing to undo")
        no_redo = None if box.can_redo else _("There is nothing to redo")
        standing = None if box.can_put_back else _("Nothing has been knocked down")
        again = Button(
            "again", _("See it again"), self.see_it_again, action=KeyAction.REPLAY, points=15
        )
        make = beside(star_picture(1, 1), _("Make a challenge"))
        rows = [
            Row(
                [
                    half("tables", _("Tables"), self._shelf),
                    half("pause", _("Menu"), self.on_escape),
                ],
                0,
            ),
            Button("this-table", title_of(self.table.name), self._card, points=15),
            Row(
                [
                    half("undo", _("Undo"), undo, no_undo, action=KeyAction.UNDO),
                    half("redo", _("Redo"), redo, no_redo, action=KeyAction.REDO),
                ],
                0,
            ),
            Button(
                "put-back",
                "",
                put_back,
                standing,
                chosen=not standing,
                action=KeyAction.RETRY,
                face=beside(
                    icons.put_back(),
                    _("Put back ({key})").format(key=self.key(KeyAction.RETRY)),
                    16,
                ),
            ),
            Button("make", "", self._make_a_challenge, face=make),
            again if box.latest_collapse else None,
        ]
        return Column(rows, 0, width=_WIDTH)

    def _put_back(self) -> None:
        def keep_both(restoration: Restoration) -> None:
            self.app.look_after(self.table.keep_both(restoration))
            self._look_after_file()

        if clash := self.box.put_back():
            go_on = partial(self.go_back, partial(keep_both, clash))
            open_clash(self.ui, self.layout, clash, go_on)

    def _room(self) -> Widget | None:
        count = MOST_PIECES - self.box.room
        if count < MOST_PIECES - _NEARLY_FULL:
            return None
        return Panel(Label(f"{count}/{MOST_PIECES}", 15, heavy=True), Tone.DARK, 5)

    def _hint(self) -> str:
        return self.hint(_("{confirm} clicks · {next} chooses · {left} {right} turn · {tip} tips"))

    def _shelf(self) -> None:
        self.on_close()
        Shelf(self, self.begin, self.ui.close)

    def _card(self) -> None:
        self.on_close()
        TableCard(self, self.table, lambda: self.begin(OpenTable(self.app.home)))

    def on_escape(self) -> None:
        open_pause(self, lambda: [saving_note(self.table)])

    def _make_a_challenge(self) -> None:
        self.app.go(MakeChallenge(self.table))
