"""What can be chosen for one imp at set-up."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from assets.imps.outfits import OUTFITS
from assets.language import _
from assets.names import display_name, hand_name, level_name
from match.setup import Level, Steadiness
from scenes.menus.seats import Seats
from scenes.play.hand_choice import hand_choice, sways
from scenes.play.players import name_entry
from scenes.play.star_charts import StarCharts
from scenes.ui.controls import Button, Choice, Toggle
from scenes.ui.forms import sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Badge, Column, Label, Row, Widget


def seat_card(
    ui: Interface,
    charts: StarCharts,
    seats: Seats,
    n: int,
    family: Sequence[Widget],
    device: Widget | None,
    remove: Callable[[], None],
    *,
    has_hands: bool,
) -> Widget:
    def rename(name: str) -> None:
        seats[n] = charts.renamed(seats[n], name)

    seat, small = seats[n], partial(Button, points=16)
    worn = _(OUTFITS[seat.outfit]) if seat.outfit in OUTFITS else _("Dress up")
    too_few = _("This game needs two players") if len(seats) <= seats.counts[0] else None
    who = [
        Button(f"colour:{n}", "", partial(seats.next_colour, n), face=Badge(seat.colour, 24)),
        name_entry(f"name:{n}", seat, rename),
        *family,
        small(
            f"outfit:{n}",
            f"{worn} ›",
            lambda: seats.next_outfit(n, charts.outfits(seat)),
            width=160,
        ),
        small(f"remove:{n}", "×", remove, too_few, width=44),
    ]
    kinds = [(None, _("Person")), *((level, level_name(level)) for level in Level)]
    kind = Choice(f"kind:{n}", kinds, seat.bot, partial(seats.set_level, n), grow=True)
    return Column(
        [Row(who, 2), Row([kind, device], 2), _age(ui, seats, n) if has_hands else None], 0
    )


def _age(ui: Interface, seats: Seats, n: int) -> Widget:
    def set_help(wanted: tuple[Steadiness, bool]) -> None:
        seats[n] = replace(seats[n], hand=wanted[0], coach=wanted[1])

    seat = seats[n]
    ages = [
        ((Steadiness.STEADY, True), _("Up to 5 years")),
        ((Steadiness.GENTLE, True), _("6 to 9 years")),
        ((Steadiness.NORMAL, False), _("10 or older")),
    ]
    age = Choice(f"age:{n}", ages, (seat.hand, seat.coach), set_help, grow=True)
    text = _("Hand: {name}").format(name=hand_name(seat.hand))
    details = Button(
        f"details:{n}", f"{text} ›", partial(_open_details, ui, seats, n), points=16, width=206
    )
    return Row([None if seat.bot else age, details], 2, align=1)


def _open_details(ui: Interface, seats: Seats, n: int) -> None:
    def set_hand(hand: Steadiness) -> None:
        seats[n] = replace(seats[n], hand=hand)

    def set_coach(coach: bool) -> None:
        seats[n] = replace(seats[n], coach=coach)

    def build() -> Widget:
        seat = seats[n]
        rows = [
            Label(_("How much the hand sways")),
            Column([sways(), hand_choice(f"hand:{n}", seat.hand, set_hand)], 0),
            None if seat.bot else Toggle(f"coach:{n}", _("Coach"), seat.coach, set_coach),
            Button("back", _("Done"), ui.close, primary=True),
        ]
        return sheet(display_name(seat), rows, 480)

    ui.open(Dialog(build))
