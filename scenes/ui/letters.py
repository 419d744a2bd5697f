"""Letters on the screen, with which a pad writes in a box."""

from functools import partial

from assets.language import _
from rules.text import printable
from scenes.input.actions import KeyAction
from scenes.ui.controls import Button, Entry
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Label, Panel, Row, Tone, Widget

_ROWS = ("ABCDEFGHIJ", "KLMNÑOPQRS", "TUVWXYZÁÉÍ", "ÓÚÜ-'.1234", "567890/_:~")


class LetterBoard:
    """A word begins with a capital, unless the player says otherwise."""

    def __init__(self, ui: Interface, entry: Entry) -> None:
        self._ui, self._entry, self._text = ui, entry, entry.text
        self._is_shifted = False
        ui.open(Dialog(self._build))
        ui.focused = "letter:A"

    def _cased(self, letter: str) -> str:
        begins_a_word = self._text[-1:] in ("", " ")
        return letter if begins_a_word != self._is_shifted else letter.lower()

    def _write(self, text: str) -> None:
        self._text, self._is_shifted = text[: self._entry.longest], False
        self._entry.on_change(self._text)

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _build(self) -> Widget:
        def key(letter: str) -> Widget:
            write = partial(self._write, self._text + self._cased(letter))
            return Button(f"letter:{letter}", self._cased(letter), write, points=22, width=58)

        wide, text = partial(Button, grow=True, width=100), self._text
        bottom = [
            wide("shift", "A a", self._shift, chosen=self._is_shifted),
            wide("space", _("Space"), partial(self._write, f"{text} ")),
            wide("rub-out", _("Rub out"), partial(self._write, text[:-1]), action=KeyAction.TIP),
            wide("done", _("Done"), self._ui.close, primary=True),
        ]
        written = Panel(Label(f"{printable(text)}|", 28, align=MIDDLE, lines=1), Tone.SHADE, 6)
        rows = [written, *(Row([*map(key, row)], 0) for row in _ROWS), Row(bottom, 0)]
        return Panel(Column(rows, 2), Tone.PAPER, 14, width=614)
