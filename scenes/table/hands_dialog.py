"""The dialog in which a seat's hand is changed during a game."""

from functools import partial

from assets.language import _
from assets.names import display_name
from match.setup import Seat, Steadiness
from match.table.session import TableSession
from scenes.engine.host import Host
from scenes.play.hand_choice import hand_choice, sways
from scenes.ui.forms import back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, RIGHT, Badge, Column, Label, Row, Widget


def open_hands(ui: Interface, app: Host, session: TableSession) -> None:
    def change(seat: int, hand: Steadiness) -> None:
        session.change_hand(seat, hand)
        app.change_settings(app.settings.with_hand(session.setup.seats[seat], hand))

    def row(number: int, seat: Seat) -> Widget:
        choice = Column(
            [hand_choice(f"hand:{number}", seat.hand, partial(change, number))], width=380
        )
        return Row([Badge(seat.colour), Label(display_name(seat), lines=1, grow=True), choice])

    def build() -> Widget:
        advice = Label(
            _("A gentler hand sways less. It makes an uneven game fair."), 16, align=MIDDLE
        )
        rows = [row(number, seat) for number, seat in enumerate(session.setup.seats)]
        return sheet(
            _("Hands"),
            [
                advice,
                Row([Column([sways()], width=380)], align=RIGHT),
                *rows,
                Row([back_button(ui.close)]),
            ],
            660,
            4,
        )

    ui.open(Dialog(build))
