"""The part of the set-up screen where one game is made a series."""

from functools import partial
from itertools import cycle, islice

from assets.language import _
from match.catalogue import GAMES, Declaration
from match.series import LENGTHS
from scenes.ui.controls import Button, Choice, Toggle
from scenes.ui.forms import sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Label, Widget


class SeriesChoice:
    def __init__(self, ui: Interface, game: Declaration) -> None:
        self._ui, self._game = ui, game
        self._length, self._mixed = 1, False

    @property
    def games(self) -> list[str]:
        """Empty for a single game."""
        others = [name for name in GAMES if self._mixed and name != self._game.name]
        return list(islice(cycle([self._game.name, *others]), self._length * (self._length > 1)))

    def button(self) -> Widget:
        text = self._in_words(self._length)
        if self._mixed and self.games:
            text = _("{count} games, mixed").format(count=self._length)
        opening = partial(self._ui.open, Dialog(self._build))
        return Button("series", f"{text} ›", opening, chosen=bool(self.games), points=16)

    @staticmethod
    def _in_words(length: int) -> str:
        return _("One game") if length == 1 else _("{count} games").format(count=length)

    def _build(self) -> Widget:
        def set_length(length: int) -> None:
            self._length = length

        def set_mixed(mixed: bool) -> None:
            self._mixed, self._length = mixed, max(self._length, LENGTHS[0] * mixed)

        lengths = [(length, self._in_words(length)) for length in (1, *LENGTHS)]
        rows = [
            Label(_("Every game’s points add up. Whoever has the most is the champion.")),
            Choice("length", lengths, self._length, set_length),
            Toggle("mixed", _("Take turns with the other game"), self._mixed, set_mixed),
            Button("back", _("Done"), self._ui.close, primary=True),
        ]
        return sheet(_("How many games?"), rows, 520)
