"""Everybody's games, wins and bests."""

from functools import partial

from assets.language import _
from assets.names import display_name, hand_name
from match.catalogue import GAMES
from match.saves.family import Career, careers
from match.saves.index import SaveIndex
from match.saves.people import People, PeopleFile
from scenes.engine.host import Host
from scenes.menus.person import open_person
from scenes.ui.controls import Button, Toggle
from scenes.ui.forms import FillingBar, Pager, back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Badge, Column, Gap, Label, Panel, Row, Tone, Widget

PAGE_LENGTH = 7
COLUMN_WIDTH = 65
SLICE_S = 0.05


class FamilyRecord:
    def __init__(self, ui: Interface, app: Host, people: PeopleFile, index: SaveIndex) -> None:
        self._ui, self._app, self._people, self._index = ui, app, people, index
        self._pager = Pager(PAGE_LENGTH)
        self._feats = [feat for game in GAMES.values() for feat in game.feats if feat.best]
        self._careers: list[Career] | None = None
        self._shows_hidden = False

    def build(self) -> Widget:
        back, people = back_button(self._ui.close), self._people.value
        if self._careers is None:
            played = self._index.read(SLICE_S)
            if (share := self._index.share_done) < 1:
                rows = [Label(_("Going through the saved games…")), FillingBar(round(share, 2))]
                return sheet(_("Family record"), [*rows, Row([back])], 480)
            self._shows_hidden &= bool(people.hidden)
            self._careers = careers(played, people, hidden=self._shows_hidden)
        hidden = Toggle("hidden", _("Hidden people"), self._shows_hidden, self._show_hidden)
        footer: list[Widget] = [back, *[hidden] * bool(people.hidden)]
        if not self._careers:
            nothing = Label(_("Finish a game, and it will be here."), align=MIDDLE)
            return sheet(_("Family record"), [nothing, Row(footer)], 480)
        headings = [_("Games"), _("Wins"), _("Series won"), *(_(feat.best) for feat in self._feats)]
        heading = [Label(text, 13, align=MIDDLE, lines=3, width=COLUMN_WIDTH) for text in headings]
        table = list(zip(*map(self._numbers, self._careers), strict=True))
        highest, page = list(map(max, table)), self._pager.page_of(self._careers)
        advice = Label(_("Click a name to change it."), 13, lines=3, grow=True)
        rows = [
            Panel(Row([advice, *heading], 2, level=1), None, 3),
            Column([self._row(n, career, highest) for n, career in enumerate(page)], 2),
            Label(_("A game in which a move was undone sets no bests."), 13),
            Row([*footer, Gap(grow=True), *self._pager.controls(len(self._careers))]),
        ]
        return sheet(_("Family record"), rows, 860, 4)

    def _show_hidden(self, wanted: bool) -> None:
        self._shows_hidden, self._careers = wanted, None

    def _change(self, people: People) -> None:
        self._people.keep(people)
        self._app.look_after(self._people)
        self._careers = None

    def _open_person(self, career: Career) -> None:
        found = partial(careers, self._index.played, self._people.value)
        everybody = [*found(), *found(hidden=True)]
        others = [e.seat for e in everybody if e.seat != career.seat and e.seat.name.strip()]
        open_person(self._ui, career.seat, others, self._people.value, self._change)

    def _numbers(self, career: Career) -> list[float]:
        bests = (career.bests.get(feat.key, 0) for feat in self._feats)
        return [career.played, career.won, career.series_won, *bests]

    def _row(self, n: int, career: Career, highest: list[float]) -> Widget:
        """The family's best at each thing is in gold."""
        hands = [None] * 3 + [career.best_hands.get(feat.key) for feat in self._feats]
        cells: list[Widget] = []
        for number, most, hand in zip(self._numbers(career), highest, hands, strict=True):
            lines = [
                Label(f"{number:g}" if number else "·", 17, heavy=True, align=MIDDLE),
                Label(hand_name(hand), 12, align=MIDDLE, lines=1) if hand and number else None,
            ]
            tone = Tone.GOLD if 0 < number == most else None
            cells.append(Panel(Column(lines, -4), tone, 1, width=COLUMN_WIDTH))
        face = Row([Badge(career.seat.colour, 24), Label(display_name(career.seat), 17, lines=1)])
        name = Button(f"name:{n}", "", partial(self._open_person, career), face=face, grow=True)
        return Panel(Row([name, *cells], 2), Tone.SHADE, 2)


def open_family_record(ui: Interface, app: Host, people: PeopleFile, index: SaveIndex) -> None:
    ui.open(Dialog(FamilyRecord(ui, app, people, index).build))
