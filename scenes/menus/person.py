"""The dialog in which somebody in the family record is renamed, merged or hidden."""

from collections.abc import Callable, Sequence
from functools import partial

from assets.language import _
from assets.names import display_name, plain_text
from match.saves.people import People, person_of
from match.setup import BOT_PREFIX, Seat
from rules.text import folded
from scenes.menus.people import open_people
from scenes.ui.controls import Button, Entry
from scenes.ui.forms import back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Badge, Label, Row, Widget

MOST_OTHER_NAMES = 4


def open_person(
    ui: Interface,
    seat: Seat,
    others: Sequence[Seat],
    people: People,
    change: Callable[[People], None],
) -> None:
    person, name = person_of(seat), seat.name

    def retype(text: str) -> None:
        nonlocal name
        name = name if text.lstrip().startswith(BOT_PREFIX) else text

    def finish(changed: People) -> None:
        ui.close()
        change(changed)

    def give_name(wanted: str) -> None:
        def merge() -> None:
            ui.close()
            finish(changed)

        changed = people.with_name(person, wanted)
        other = next(
            (each for each in others if person_of(each) == folded(changed.names[person])), None
        )
        if other is None:
            finish(changed)
            return
        question = _("Are {one} and {other} the same person?")
        buttons = [
            Button("back", _("No"), ui.close, grow=True),
            Button("same", _("Yes"), merge, primary=True, grow=True),
        ]
        rows = [Label(_("Their games will be added up."), align=MIDDLE), Row(buttons)]
        title = question.format(one=display_name(seat), other=display_name(other))
        ui.open(Dialog(partial(sheet, title, rows, 560)))

    def build() -> Widget:
        is_hidden, small = person in people.hidden, partial(Button, points=16)
        naming = [
            Badge(seat.colour, 36),
            Entry("name", name, retype, display_name(seat), enter_presses="rename", grow=True),
            Button(
                "rename",
                _("Rename"),
                lambda: give_name(name.strip()),
                None if name.strip() else _("Type a name first"),
                primary=True,
            ),
        ]
        parted = [
            small(f"part:{n}", f"{plain_text(typed)} ×", partial(finish, people.parted(typed)))
            for n, typed in enumerate(people.other_names(person)[-MOST_OTHER_NAMES:])
        ]
        buttons = [
            back_button(ui.close),
            small(
                "merge",
                _("Same person as…"),
                partial(open_people, ui, others, lambda other: give_name(other.name)),
                None if others else _("Nobody else has played here"),
                grow=True,
            ),
            small(
                "hide",
                _("Show again") if is_hidden else _("Hide"),
                partial(finish, people.with_hidden(person, not is_hidden)),
                width=150,
            ),
        ]
        rows = [
            Row(naming),
            Row([Label(_("Also typed as"), 16), *parted], 4) if parted else None,
            Label(_("The saved games stay as they are, so all of this can be undone."), 15),
            Row(buttons),
        ]
        return sheet(display_name(seat), rows, 600)

    ui.open(Dialog(build))
