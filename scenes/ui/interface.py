"""Gives the pointer's and the keyboard's events to the controls that they are meant for."""

from collections.abc import Callable

from assets.sounds import Sound
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer, PointerPhase
from scenes.ui.controls import Button, Control, Entry
from scenes.ui.editing import Draft
from scenes.ui.pane_layout import Dialog, PaneLayout
from scenes.ui.sheet import Attention
from scenes.ui.widgets import Size, Tone

_DIRECTIONS = {
    KeyAction.LEFT: (-1, 0),
    KeyAction.RIGHT: (1, 0),
    KeyAction.UP: (0, -1),
    KeyAction.DOWN: (0, 1),
}


class Interface(PaneLayout):
    def __init__(self, play: Callable[[Sound], None], interrupt: Callable[[], None]) -> None:
        super().__init__()
        self.play, self._interrupt = play, interrupt
        self.focused: str | None = None
        self._hovered: str | None = None
        self._pressed: str | None = None
        self._focus_behind: list[str | None] = []
        # By the name of the box that it is in.
        self._caret: dict[str | None, int] = {}
        self._selected: str | None = None

    def open(self, dialog: Dialog) -> None:
        self._interrupt()
        self.dialogs.append(dialog)
        self._focus_behind.append(self.focused)
        self.focused = self._hovered = self._pressed = None

    def close(self) -> None:
        """Closes the dialog in front."""
        if self.dialogs:
            self.dialogs.pop()
            self.focused = self._focus_behind.pop()

    def refuse(self, reason: str) -> None:
        """Says why something isn't allowed."""
        self.play(Sound.REFUSAL)
        self.toast(reason, Tone.WARNING)

    @property
    def controls(self) -> dict[str, Control]:
        return {name: each for pane in self.live_panes for name, each in pane.controls.items()}

    @property
    def has_keyboard(self) -> bool:
        return bool(self.dialogs) or self.focused is not None

    @property
    def entry(self) -> Entry | None:
        """The box that is being typed in."""
        control = self.controls.get(self.focused or "")
        return control if isinstance(control, Entry) else None

    def write(self, words: str) -> None:
        """At the caret, if a box is being typed in."""
        if entry := self.entry:
            self._keep(entry, self._draft(entry).with_words(words, entry.longest))

    def edit(self, key: str) -> bool:
        """Says whether it was a key that edits the box that is being typed in."""
        if (entry := self.entry) and (draft := self._draft(entry).after_key(key)):
            self._keep(entry, draft)
            return True
        return False

    def select_all(self) -> None:
        """Of the box that is being typed in."""
        if entry := self.entry:
            self._selected, self._caret = entry.name, {}

    def _draft(self, entry: Entry) -> Draft:
        text = entry.text[: entry.longest]
        caret = min(self._caret.get(entry.name, len(text)), len(text))
        return Draft(text, caret, self._selected == entry.name)

    def _keep(self, entry: Entry, draft: Draft) -> None:
        if draft.text != self._draft(entry).text:
            entry.on_change(draft.text)
        self._caret, self._selected = {entry.name: draft.caret}, None

    def _put_caret_at(self, name: str, x: int) -> None:
        for pane in self.live_panes:
            if name in pane.controls and (gaps := pane.sheet.gaps):
                self._caret = {name: min(gaps, key=lambda n: abs(pane.box.x + gaps[n] - x))}

    def refresh(self, window: Size) -> bool:
        self._caret = {name: at for name, at in self._caret.items() if name == self.focused}
        self._selected = self._selected if self._selected == self.focused else None
        typing = self._caret.get(self.focused), self._selected is not None
        attention = Attention(self._hovered, self._pressed, self.focused, *typing)
        changed = self.lay_out(window, attention)
        if self.focused is not None and self.focused not in self.controls:
            self.focused = None
        return changed

    def pointer(self, event: Pointer) -> bool:
        """Says whether the event was for the interface, and so not for the table."""
        in_reach = self._pressed or any(
            each.box.holds(event.x, event.y) for each in self.live_panes
        )
        boxes = {name: self.box_of(name) for name in self.controls} if in_reach else {}
        under = next((n for n, box in boxes.items() if box and box.holds(event.x, event.y)), None)
        self._hovered = under
        if event.is_click:
            self._pressed, self._selected = under, None
            if under and under == self.focused:
                self._put_caret_at(under, event.x)
            self.focused = under if isinstance(self.controls.get(under or ""), Entry) else None
        name = self._pressed
        if name is None:
            return under is not None or (bool(self.dialogs) and self.dialogs[-1].veiled)
        control, box = self.controls.get(name), boxes.get(name)
        if event.phase in (PointerPhase.RELEASE, PointerPhase.CANCEL):
            self._pressed = None
        if control and box and event.phase is not PointerPhase.CANCEL:
            share = min(max((event.x - box.x) / box.width, 0), 1)
            if control.follows_drag or (
                event.phase is PointerPhase.RELEASE and under == name and self._allows(control)
            ):
                control.click(share)
        return True

    def action(self, action: KeyAction, *, backward: bool = False, repeat: bool = False) -> bool:
        """Says whether the action was for the interface."""
        button = next((each for each in self._buttons() if each.action is action), None)
        if self.has_keyboard and not button and (action in _DIRECTIONS or action is KeyAction.NEXT):
            self._move_focus(action, backward)
        elif repeat:
            return True
        elif action is KeyAction.BUTTONS:
            self.focused = None if self.focused else next(iter(self.controls), None)
        elif self.has_keyboard and action is KeyAction.CONFIRM:
            self._confirm()
        elif self.dialogs and action is KeyAction.CANCEL:
            (self.dialogs[-1].on_cancel or self.close)()
        elif self.focused and action is KeyAction.CANCEL:
            self.focused = None
        elif button:
            if self._allows(button):
                button.confirm()
        else:
            return False
        return True

    def _buttons(self) -> list[Button]:
        return [each for each in self.controls.values() if isinstance(each, Button)]

    def _allows(self, control: Control) -> bool:
        if isinstance(control, Button) and control.refusal is not None:
            self.refuse(control.refusal)
            return False
        self.play(Sound.TICK)
        return True

    def _confirm(self) -> None:
        usual = next((button for button in self._buttons() if button.primary), None)
        control = self.controls.get(self.focused or "", usual)
        if isinstance(control, Entry):
            control = self.controls.get(control.enter_presses)
        if control is None:
            self._move_focus(KeyAction.NEXT, False)
        elif self._allows(control):
            control.confirm()

    def _move_focus(self, action: KeyAction, backward: bool) -> None:
        names = list(self.controls)
        if self.focused is None or self.focused not in names:
            self.focused = next(iter(names), None)
        elif action is KeyAction.NEXT:
            self.focused = names[(names.index(self.focused) + (-1 if backward else 1)) % len(names)]
        else:
            across, down = _DIRECTIONS[action]
            if not (across and self.controls[self.focused].step(across)):
                self.focused = self._neighbour(self.focused, across, down)

    def _neighbour(self, name: str, across: int, down: int) -> str:
        start = self.box_of(name)
        costs: dict[str, float] = {}
        for other in self.controls:
            box = self.box_of(other)
            if start and box:
                x, y = box.centre[0] - start.centre[0], box.centre[1] - start.centre[1]
                ahead = x * across + y * down
                if across and ahead > 0 and abs(y) < start.height:
                    costs[other] = ahead + 4 * abs(y)
                elif down and ahead > start.height / 2:
                    costs[other] = 8 * ahead + abs(x)
        return min(costs, key=costs.__getitem__, default=name)
