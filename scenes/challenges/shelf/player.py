"""The dialog that says whose stars are being earned, and dresses their imp."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from assets.imps.outfits import OUTFITS, STARS_TO_WIN
from assets.language import _, ngettext
from assets.toys.pictures import dressed_imp_picture
from match.saves.people import person_of
from match.setup import BOT_PREFIX, Colour, Seat, Steadiness
from scenes.menus.people import open_people, person_button
from scenes.play.hand_choice import hand_choice, sways
from scenes.play.star_charts import StarCharts
from scenes.play.stars import star_row
from scenes.ui.controls import Button, Entry
from scenes.ui.forms import sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Badge, Column, Label, Picture, Row, Widget

_NAMES_ON_SHOW = 3
_ACROSS = 7


class PlayerCard:
    def __init__(self, ui: Interface, charts: StarCharts, family: Sequence[Seat]) -> None:
        self._ui, self._charts, self._family = ui, charts, charts.with_star_players(family)
        self._seat = charts.player
        ui.open(Dialog(self._build, self._close))
        ui.focused = "name"

    def _close(self) -> None:
        self._charts.choose_player(self._seat)
        self._ui.close()

    def _retype(self, name: str) -> None:
        if not name.lstrip().startswith(BOT_PREFIX):
            known = self._charts.chart(replace(self._seat, name=name))
            seat = replace(known.seat, name=name) if known.outfit is not None else self._seat
            self._seat = self._charts.renamed(seat, name)

    def _pick(self, person: Seat) -> None:
        self._seat = person
        self._retype(person.name)

    def _become(self, seat: Seat) -> None:
        self._seat = seat

    def _take_hand(self, hand: Steadiness) -> None:
        self._seat = replace(self._seat, hand=hand)

    def _outfit(self, name: str, total: int) -> Widget:
        needed, seat = STARS_TO_WIN.get(name, 0), self._seat
        price = [star_row(1, 16, of=1), Label(str(needed), 14, heavy=True)] if needed else []
        picture = Picture(dressed_imp_picture(seat.colour, name), 64 if needed else 84)
        face = Column([picture, Row(price, 1, align=MIDDLE)], 0)
        more = ngettext("Win {n} more star for this", "Win {n} more stars for this", needed - total)
        refusal = more.format(n=needed - total) if needed > total else None
        wear = partial(self._become, replace(seat, outfit=name))
        return Button(
            f"outfit:{name}", "", wear, refusal, chosen=name == seat.outfit, face=face, width=92
        )

    def _claim(self) -> Widget | None:
        count = self._charts.unclaimed
        if not (count and self._seat.name.strip()):
            return None
        text = ngettext(
            "The {n} star with no name is mine", "The {n} stars with no name are mine", count
        )
        claim = partial(self._charts.claim, self._seat)
        return Button("claim", text.format(n=count), claim, chosen=True, points=16, grow=True)

    def _build(self) -> Widget:
        seat, colours = self._seat, list(Colour)
        total = self._charts.chart(seat).total
        others = [each for each in self._family if person_of(each) != person_of(seat)]
        people: list[Widget] = [
            person_button(f"person:{n}", each, self._pick)
            for n, each in enumerate(others[:_NAMES_ON_SHOW])
        ]
        if len(others) > _NAMES_ON_SHOW:
            people.append(Button("people", "…", partial(open_people, self._ui, others, self._pick)))
        repaint = partial(
            self._become, replace(seat, colour=colours[colours.index(seat.colour) - 1])
        )
        naming = [
            Label(_("Your name"), 17),
            Button("colour", "", repaint, face=Badge(seat.colour, 24)),
            Entry("name", seat.name, self._retype, enter_presses="done", grow=True),
            *people,
        ]
        choice = Column([sways(), hand_choice("hands", seat.hand, self._take_hand)], 0, grow=True)
        outfits = [self._outfit(name, total) for name in ("", *OUTFITS)]
        count = Row(
            [star_row(1, 30, of=1), Label(str(total), 24, heavy=True)], 2, MIDDLE, grow=True
        )
        rows = [
            Row(naming, 2),
            Row([Label(_("Hand"), 17), choice]),
            Column([Row(outfits[:_ACROSS], 0), Row([*outfits[_ACROSS:], count], 0)], 0),
            Row([self._claim(), Button("done", _("Done"), self._close, primary=True, grow=True)]),
        ]
        return sheet(_("Who is playing?"), rows, _ACROSS * 92 + 44, 4)
