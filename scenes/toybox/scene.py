"""The toy box: a table with the whole tray, its buttons, and the file that it is saved in."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from panda3d.core import Vec2, Vec3

from assets.language import _
from assets.sounds import Sound
from assets.toys import icons
from assets.toys.paintwork import FINISHES
from assets.toys.pictures import piece_picture
from match.challenges.files import read_any
from match.setup import Colour
from match.table.forecast import HIGH_MM
from match.toybox.knockdowns import Restoration
from match.toybox.shelf import OpenTable
from match.toybox.starters import Starter
from physics.pieces.kit import BUILDS, LATCHED
from physics.pieces.layout import MOST_PIECES
from rules.events import Kind
from scenes.background import Queue, ahead, start
from scenes.engine.host import Host
from scenes.input.actions import KeyAction
from scenes.input.controllers import Buttons, Controller, Press
from scenes.input.events import Event, Pointer
from scenes.play.destinations import MakeChallenge, Menu, OpenToyBox
from scenes.play.pause import open_pause
from scenes.play.stars import star_picture
from scenes.table.drawing.drag_cue import Drag, DragCue
from scenes.table.drawing.renderer import uvs_in_each_finish
from scenes.toybox import editing
from scenes.toybox.clash import open_clash
from scenes.toybox.crew import Crew, take_away, take_next, take_piece
from scenes.toybox.help import open_help
from scenes.toybox.panels import camera_buttons, go_button, saving_note
from scenes.toybox.shelf import Shelf, title_of
from scenes.toybox.table_card import TableCard
from scenes.toybox.table_scene import ToyTableScene
from scenes.toybox.tools.building import building
from scenes.toybox.tools.flicking import flicking
from scenes.toybox.tools.removing import Removing
from scenes.toybox.tools.selecting import Selecting
from scenes.toybox.tray import KINDS, PARTS, SIDE_WIDTH, beside, colours
from scenes.toybox.worker import Tool, Worker
from scenes.ui.asking import ask_first
from scenes.ui.controls import Button
from scenes.ui.forms import hint_line, undo_buttons
from scenes.ui.pane import Anchor
from scenes.ui.widgets import MIDDLE, Column, Label, Panel, Row, Tone, Widget

_WIDTH = 168
_NEARLY_FULL = 50
# Above the last piece, for the next one and the hand.
_HEADROOM_MM = 75.0


class ToyBoxScene(ToyTableScene):
    def __init__(self, app: Host, wanted: OpenToyBox) -> None:
        """Raises a ToppletopError if the file can't be read."""
        super().__init__(app)
        table, warnings = read_any(wanted.file) if wanted.file else (None, [])
        app.warn_of(*warnings)
        self.crew, self._cue = Crew(self), DragCue(self)
        self.joining = self._join
        self._framed_changes = 0
        self.begin(wanted.table or OpenTable(app.home, table, wanted.file))
        self.show_panels(
            (self._tools, Anchor.TOP_LEFT),
            (self._in_hand, Anchor.TOP_LEFT),
            (self._tray, Anchor.BOTTOM),
            (self._buttons, Anchor.TOP_RIGHT),
            (partial(camera_buttons, self), Anchor.BOTTOM_RIGHT),
            (self._go_button, Anchor.BOTTOM_RIGHT),
            (self._room, Anchor.BOTTOM_LEFT),
        )
        self.ui.show(lambda: hint_line(self._hint()), Anchor.TOP)
        for kind in PARTS:
            ahead(partial(piece_picture, kind, FINISHES[0], 0))
        for kind in BUILDS:
            ahead(partial(uvs_in_each_finish, kind))
        if wanted.choosing:
            Shelf(self, self.begin, partial(app.go, Menu()))

    def begin(self, table: OpenTable, starter: Starter | None = None) -> None:
        """In place of the table that is open."""
        self.table, self._first_try = table, starter.first_try if starter else None
        self.ui.toasts.clear()
        is_for_flicking = starter and starter.first_try and not starter.is_for_pulling
        tool = flicking if is_for_flicking else Selecting if starter else building
        self.crew.begin(table.box, tool)
        self.set_out(table.box, self.crew.workers)

    @property
    def worker(self) -> Worker:
        """The buttons are the mouse's, but while a pad or the keys are among them."""
        is_lent = self.ui.focused and not self.ui.dialogs
        return (self.worker_with(self.at_the_buttons) if is_lent else None) or self.workers[0]

    def worker_at(self, device: Controller) -> Worker | None:
        return self.crew.worker_at(device)

    def colour_of_dot(self, device: Buttons) -> Colour | None:
        return self.crew.aids_of(device).colour

    def handle(self, event: Event | Press) -> None:
        if isinstance(event, Pointer) and (worker := self.worker_at(self.app.controllers.mouse)):
            # The buttons are the mouse's too.
            worker.gesture.idle_s = 0.0
        super().handle(event)

    def on_action(self, action: KeyAction) -> None:
        worker = self.worker_with(self.app.controllers.sender)
        if action is KeyAction.RULES:
            open_help(self)
        elif (
            self.replay
            or not worker
            or action not in (KeyAction.NEXT, KeyAction.REMOVE, KeyAction.COLOUR)
        ):
            super().on_action(action)
        elif action is KeyAction.NEXT:
            take_next(worker, -1 if self.app.shift_down else 1)
        elif action is KeyAction.REMOVE:
            worker.attempt(partial(take_away, worker))
        elif worker.gesture.has_hold and not worker.in_hand:
            super().on_action(action)
        else:
            (worker.in_hand or worker.tray).next_colour()

    def on_shortcut(self, letter: str, *, repeat: bool) -> bool:
        if (edit := editing.SHORTCUTS.get(letter)) and not repeat:
            self.end_replay()
            self._first_try = None
            self.workers[0].attempt(partial(edit, self.workers[0]))
        return bool(edit)

    def on_second_button(self) -> None:
        worker = self.worker_with(self.app.controllers.sender)
        if worker and not self.replay:
            worker.gesture.idle_s = 0.0
            worker.gesture.cancel() if worker.is_busy else take_next(worker, 1)
        else:
            super().on_second_button()

    def on_unplugged(self, seats: Sequence[Colour]) -> None:
        """Nothing waits for anybody here, so its hand just goes."""

    def _join(self, press: Press) -> bool:
        """A first press only brings the hand. W A S D work the camera until then."""
        device, keyboard = press.device, self.app.controllers.keyboard
        is_new = device is not keyboard and not self.worker_with(device) and not self.ui.dialogs
        if is_joining := is_new and press.action is KeyAction.CONFIRM:
            if self.worker_at(device):
                device.rumble(0.5)
            else:
                self.ui.refuse(_("Six hands are all that fit round the table."))
        return is_joining

    def update(self, dt_s: float) -> None:
        self.crew.let_the_idle_go()
        super().update(dt_s)
        if self.table.keep(partial(start, Queue.SAVES)):
            self._look_after_file()
        if self.box.is_calm and self._framed_changes != self.box.changes:
            self._framed_changes = self.box.changes
            self._keep_the_top_in_view()
        if self.box.changes or any(worker.gesture.is_engaged for worker in self.workers):
            self._first_try = None
        way = [Vec2(self.camera.to_screen(point)) for point in self._first_try or ()]
        self._cue.invite(Drag(*way) if way and not self.ui.dialogs else None, dt_s)

    def _take_tool(self, tool: Tool) -> None:
        worker, self._first_try = self.worker, None
        if tool is Removing and isinstance(worker.gesture, Selecting) and worker.gesture.selected:
            worker.attempt(partial(take_away, worker))
        else:
            worker.take_tool(tool)

    def _take_piece(self, kind: Kind) -> None:
        take_piece(self.worker, kind)
        self._first_try = None

    def _in_the_tray(self) -> dict[str, Callable[[], None]]:
        return {f"piece:{kind}": partial(self._take_piece, kind) for kind in KINDS}

    def _after_dropping(self) -> None:
        """One piece was taken, so the hand is now empty."""
        self.worker.tool, self.worker.gesture = Selecting, Selecting(self.worker)

    def _keep_the_top_in_view(self) -> None:
        """The camera draws back from a tower that has grown out of the picture."""
        is_building = any(worker.tool in (building, Selecting) for worker in self.workers)
        if not (is_building and self.box.poses) or self.box.knockdowns.is_ruined:
            return
        x, y, z = next(reversed(dict(self.box.poses).values()))[:3]
        view = self.camera.goal
        if z > HIGH_MM and self.camera.to_screen((x, y, z + _HEADROOM_MM)).y < 0:
            target = view.target + Vec3(0, 0, view.radius_mm * 0.35)
            self.camera.go_to(replace(view, target=target, radius_mm=view.radius_mm * 1.3))

    def rescue(self) -> list[str]:
        if not self.table.file or self._is_failing:
            return []
        return [_("Your table is saved in {path}").format(path=self.table.file.path)]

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
            ("move", Selecting, icons.hand(), _("Pick up")),
            ("flick", flicking, icons.flick(), _("Flick")),
            ("remove", Removing, icons.put_away(), _("Take away")),
        )
        buttons = [
            Button(
                f"tool:{name}",
                "",
                partial(self._take_tool, tool),
                chosen=self.worker.tool is tool,
                face=beside(picture, text),
            )
            for name, tool, picture, text in tools
        ]
        return Column(buttons, 0, width=SIDE_WIDTH)

    def _in_hand(self) -> Widget | None:
        worker = self.worker
        if self.view.director and self.view.director.is_a_show:
            return None
        if not (tray := worker.in_hand):
            return editing.panel(worker)
        paints = colours(tray.colour, partial(setattr, tray, "colour"))
        return Column([worker.handles(), paints], 4, width=SIDE_WIDTH)

    def _go_button(self) -> Widget | None:
        has_latch = not LATCHED.isdisjoint(piece.kind for piece in self.box.poses)
        return go_button(partial(self._unless_busy, self._go)) if has_latch else None

    def _go(self) -> None:
        """A machine that has run is put back first."""
        self._first_try = None
        if self.box.can_wind_up:
            self.go_back(self._put_back)
            self.camera.skip()
        if not self.ui.dialogs:
            self.on_interrupt()
            self._asking.attempt(self._asking.hands.go)

    def _tray(self) -> Widget:
        return self.worker.tray.pieces(self._take_piece, in_use=self.worker.tool is building)

    def _buttons(self) -> Widget:
        box = self.box
        half = partial(Button, points=15, width=_WIDTH / 2)
        undo, redo, put_back = self._undo, self._redo, self._ask_to_put_back
        standing = None if box.can_put_back else _("Nothing has been knocked down")
        see = partial(Button, points=15, action=KeyAction.REPLAY, grow=True)
        film = Button("gif", "GIF", self.film_it, points=13, width=50)
        again = Row([see("again", _("See it again"), self.see_it_again), film], 0)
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
            undo_buttons(box, undo, redo, _WIDTH),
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

    @property
    def _asking(self) -> Worker:
        """Whoever has just pressed a button, or its key."""
        return self.worker_with(self.app.controllers.sender) or self.worker

    @property
    def _others_are_busy(self) -> bool:
        return any(
            each.hands.deed or each.is_busy for each in self.workers if each is not self._asking
        )

    def _undo(self) -> None:
        worker = self._asking

        def undo() -> None:
            is_whole = worker.hands.undo()
            worker.gesture.cancel()
            self.go_back(lambda: None) if is_whole else self.play(Sound.SLIDE)

        worker.attempt(undo)

    def _redo(self) -> None:
        if self._others_are_busy:
            self.ui.refuse(_("Wait until the others have let go."))
        else:
            self.go_back(self.box.redo)

    def _ask_to_put_back(self) -> None:
        self._unless_busy(partial(self.go_back, self._put_back))

    def _unless_busy(self, put_back: Callable[[], None]) -> None:
        def go_ahead() -> None:
            self.ui.close()
            put_back()

        if self._others_are_busy and self.box.can_put_back:
            ask = Label(_("Somebody else was holding a piece. Only if they say yes!"), align=MIDDLE)
            yes = Button("put-it-back", _("Put it back"), go_ahead)
            ask_first(self.ui, _("Put it all back?"), [ask], yes)
        else:
            put_back()

    def _put_back(self) -> None:
        def keep_both(restoration: Restoration) -> None:
            self.app.look_after(self.table.keep_both(restoration))
            self._look_after_file()

        if clash := self.box.put_back():
            go_on = partial(self.go_back, partial(keep_both, clash))
            open_clash(self.ui, self.layout, clash, go_on)

    def _room(self) -> Widget | None:
        count = MOST_PIECES - self.worker.hands.room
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
        how = Button("help", _("How to play"), partial(open_help, self))
        open_pause(self, lambda: [how], saving_note(self.table))

    def _make_a_challenge(self) -> None:
        self.app.go(MakeChallenge(self.table))
