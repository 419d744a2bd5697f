"""The part of the set-up screen where one game is made a series."""

from functools import partial
from itertools import cycle, islice

from assets.language import _
from match.catalogue import GAMES, Declaration
from match.series import LENGTHS, Series
from scenes.play.standings import series_scoring
from scenes.ui.controls import Button, Choice, Toggle
from scenes.ui.forms import sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Label, Widget


class SeriesChoice:
    def __init__(self, ui: Interface, game: Declaration) -> None:
        self._ui, self._game = ui, game
        self._length = 1
        # The other games that take turns with this one.
        self._mixed: set[str] = set()

    @property
    def games(self) -> list[str]:
        """Empty for a single game."""
        others = [name for name in GAMES if name in self._mixed]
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

        def mix_in(name: str, mixed: bool) -> None:
            self._mixed ^= {name}
            self._length = max(self._length, LENGTHS[0] * mixed)

        def toggle(game: Declaration) -> Widget:
            text = _("Take turns with {game}").format(game=_(game.title))
            is_on = game.name in self._mixed
            return Toggle(f"mixed:{game.name}", text, is_on, partial(mix_in, game.name))

        lengths = [(length, self._in_words(length)) for length in (1, *LENGTHS)]
        scoring = series_scoring(Series(games=(self._game.name, *self._mixed)))
        rows = [
            Label(f"{scoring} {_('Whoever has the most is the champion.')}"),
            Choice("length", lengths, self._length, set_length),
            *(toggle(game) for game in GAMES.values() if game is not self._game),
            Button("back", _("Done"), self._ui.close, primary=True),
        ]
        return sheet(_("How many games?"), rows, 520)
