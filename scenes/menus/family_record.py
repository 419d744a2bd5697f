"""Everybody's games, wins and bests."""

from assets.language import _
from assets.names import display_name
from match.catalogue import GAMES
from match.saves.family import Career, careers
from match.saves.index import SaveIndex
from scenes.ui.forms import FillingBar, Pager, back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Badge, Column, Gap, Label, Panel, Row, Tone, Widget

PAGE_LENGTH = 8
COLUMN_WIDTH = 84
SLICE_S = 0.05


class FamilyRecord:
    def __init__(self, ui: Interface, index: SaveIndex) -> None:
        self._ui, self._index = ui, index
        self._pager = Pager(PAGE_LENGTH)
        self._feats = [feat for game in GAMES.values() for feat in game.feats if feat.best]
        self._careers: list[Career] | None = None

    def build(self) -> Widget:
        back = back_button(self._ui.close)
        if self._careers is None:
            self._index.read(SLICE_S, closely=True)
            if (share := self._index.share_done(closely=True)) < 1:
                rows = [Label(_("Going through the saved games…")), FillingBar(round(share, 2))]
                return sheet(_("Family record"), [*rows, Row([back])], 480)
            self._careers = careers(self._index.games)
        if not self._careers:
            nothing = Label(_("Finish a game, and it will be here."), align=MIDDLE)
            return sheet(_("Family record"), [nothing, Row([back])], 480)
        headings = [_("Games"), _("Wins"), _("Series won"), *(_(feat.best) for feat in self._feats)]
        heading = [Label(text, 13, align=MIDDLE, lines=3, width=COLUMN_WIDTH) for text in headings]
        table = list(zip(*map(self._numbers, self._careers), strict=True))
        rows = [
            Panel(Row([Gap(grow=True), *heading], 2, level=1), None, 3),
            Column(
                [
                    self._row(each, list(map(max, table)))
                    for each in self._pager.page_of(self._careers)
                ],
                2,
            ),
            Row([back, Gap(grow=True), *self._pager.controls(len(self._careers))]),
        ]
        return sheet(_("Family record"), rows, 860, 4)

    def _numbers(self, career: Career) -> list[float]:
        bests = (career.bests.get(feat.key, 0) for feat in self._feats)
        return [career.played, career.won, career.series_won, *bests]

    def _row(self, career: Career, highest: list[float]) -> Widget:
        """The family's best at each thing is in gold."""
        cells = [
            Panel(
                Label(f"{number:g}" if number else "·", heavy=True, align=MIDDLE),
                Tone.GOLD if 0 < number == most else None,
                2,
                width=COLUMN_WIDTH,
            )
            for number, most in zip(self._numbers(career), highest, strict=True)
        ]
        name = Label(display_name(career.seat), lines=1, grow=True)
        return Panel(Row([Badge(career.seat.colour), name, *cells], 2), Tone.SHADE, 3)


def open_family_record(ui: Interface, index: SaveIndex) -> None:
    ui.open(Dialog(FamilyRecord(ui, index).build))
