"""A game's Undo and Redo: their keys, and buttons that show only when they may be wanted."""

from collections.abc import Callable
from functools import partial

from assets.language import _
from assets.names import display_name
from assets.sounds import Sound
from match.base import Match
from match.undo import objection_to_undo, redo_to_person, somebody_elses_move, undo_to_person
from scenes.engine.scene import Scene
from scenes.play.modes import Done
from scenes.ui.asking import ask_first
from scenes.ui.controls import Button
from scenes.ui.widgets import MIDDLE, Badge, Label, Row, Widget

_SHOWS_S = 8.0


class Undoing:
    def __init__(self, scene: Scene, match: Match, change_match: Callable[[Done], None]) -> None:
        self._scene, self._match, self._change_match = scene, match, change_match
        self._moves, self._shows_for_s = match.move_count, 0.0

    @property
    def can_undo(self) -> bool:
        return objection_to_undo(self._match) is None

    def undo(self) -> None:
        """It asks first, if the move is somebody else's."""
        match, ui = self._match, self._scene.ui
        if why_not := objection_to_undo(match):
            ui.refuse(_(why_not))
        elif (seat := somebody_elses_move(match)) is None:
            self._travel(undo_to_person)
        else:
            self._scene.interrupt()
            name = display_name(owner := match.setup.seats[seat])
            whose = Row([Badge(owner.colour, 44), Label(name, 25, heavy=True)], 12, align=MIDDLE)
            ask = Label(_("Only if {name} says yes!").format(name=name), align=MIDDLE)
            agreed = partial(self._from_a_dialog, partial(self._travel, undo_to_person))
            go_ahead = Button("take-back", _("Take it back"), agreed)
            ask_first(ui, _("Take back this player’s move?"), [whose, ask], go_ahead)

    def redo(self) -> None:
        if self._match.can_redo:
            self._travel(redo_to_person)
        else:
            self._scene.ui.refuse(_("There is nothing to redo"))

    def advance(self, dt_s: float) -> None:
        """The buttons show just after a person's move, and while the pointer is near them."""
        match, scene = self._match, self._scene
        before, self._moves = self._moves, match.move_count
        is_fresh = self._moves < before or (
            self._moves > before and not any(map(match.is_bot, match.movers[-1:]))
        )
        boxes = filter(None, map(scene.ui.box_of, ("undo", "redo", "rules", "pause")))
        is_near = any(box.holds(*scene.app.controllers.mouse.place) for box in boxes)
        self._shows_for_s = _SHOWS_S if is_fresh or is_near else self._shows_for_s - dt_s

    def passing_buttons(self) -> Widget | None:
        steps = self._steps if self._shows_for_s > 0 else []
        buttons = [Button(name, text, step, points=15, width=88) for name, text, step in steps]
        return Row(buttons, 0) if buttons else None

    def menu_rows(self) -> list[Widget]:
        buttons = [
            Button(name, text, partial(self._from_a_dialog, step), grow=True)
            for name, text, step in self._steps
        ]
        return [Row(buttons, 0)] if buttons else []

    @property
    def _steps(self) -> list[tuple[str, str, Done]]:
        """Those that would do something."""
        undo, redo = ("undo", _("Undo"), self.undo), ("redo", _("Redo"), self.redo)
        return [*[undo] * self.can_undo, *[redo] * self._match.can_redo]

    def _from_a_dialog(self, step: Done) -> None:
        self._scene.ui.close()
        step()

    def _travel(self, step: Callable[[Match], None]) -> None:
        self._change_match(partial(step, self._match))
        self._scene.ui.toasts.clear()
        self._scene.play(Sound.CARD)
