"""Picks one of the people who have played here."""

from collections.abc import Callable, Sequence
from functools import partial

from assets.language import _
from assets.names import display_name
from match.setup import Seat
from scenes.ui.controls import Button
from scenes.ui.forms import Pager, back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Badge, Gap, Label, Row, Widget

ACROSS, DOWN = 3, 6


def person_button(
    name: str, person: Seat, pick: Callable[[Seat], None], width: float | None = None
) -> Button:
    face = Row([Badge(person.colour, 22), Label(display_name(person), 15, heavy=True, lines=1)], 4)
    return Button(name, "", partial(pick, person), face=face, width=width)


def open_people(
    ui: Interface,
    people: Sequence[Seat],
    pick: Callable[[Seat], None],
    pick_nobody: Callable[[], None] | None = None,
) -> None:
    pager = Pager(ACROSS * DOWN)

    def picked(person: Seat | None) -> None:
        ui.close()
        if person:
            pick(person)
        elif pick_nobody:
            pick_nobody()

    def build() -> Widget:
        shown = enumerate(pager.page_of(people))
        buttons = [person_button(f"person:{n}", person, picked, 220) for n, person in shown]
        rows = [Row(buttons[n : n + ACROSS], 0) for n in range(0, len(buttons), ACROSS)]
        anybody = pick_nobody and Button("anybody", _("Anybody"), partial(picked, None))
        bottom = [back_button(ui.close), anybody, Gap(grow=True), *pager.controls(len(people))]
        return sheet(_("Who?"), [*rows, Row(bottom)], 704, 2)

    ui.open(Dialog(build))
