"""The dialog in which a seat is handed to a bot, or taken over, during a game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations

from assets.language import _
from assets.names import colour_name, display_name, level_name
from match.base import Match
from match.saves.people import person_of
from match.setup import BOT_PREFIX, Level, Seat
from scenes.engine.scene import Scene
from scenes.play.devices import device_button
from scenes.ui.controls import Button, Choice, Entry
from scenes.ui.forms import back_button, sheet
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Badge, Gap, Label, Panel, Row, Widget

NAME_WIDTH = 120


def name_entry(control: str, seat: Seat, rename: Callable[[str], None]) -> Widget:
    def change(name: str) -> None:
        # Bots are chosen with the button beside it.
        if not name.lstrip().startswith(BOT_PREFIX):
            rename(name)

    if seat.bot:
        return Panel(Label(display_name(seat), lines=1), None, 8, width=NAME_WIDTH, grow=True)
    return Entry(control, seat.name, change, colour_name(seat.colour), width=NAME_WIDTH, grow=True)


def objection_to_names(seats: Sequence[Seat]) -> str | None:
    """The family record would take two people of one name for one."""
    people = [seat for seat in seats if not seat.bot]
    for one, other in combinations(people, 2):
        if person_of(one) == person_of(other):
            text = _("Two players are called {name}. Add a letter to one.")
            return text.format(name=display_name(one))
    return None


def open_players(scene: Scene, match: Match, seat_them: Callable[[Sequence[str]], None]) -> None:
    ui, seats = scene.ui, list(match.setup.seats)
    # Somebody who comes back from bed finds their name in their seat.
    people = {
        each.seat: each.was for each in match.handovers if not each.was.startswith(BOT_PREFIX)
    }
    people |= {number: seat.name for number, seat in enumerate(seats) if not seat.bot}

    def rename(number: int, name: str) -> None:
        people[number] = name
        seats[number] = replace(seats[number], name=name)

    def choose(number: int, level: Level | None) -> None:
        name = BOT_PREFIX + level if level else people.get(number, "")
        seats[number] = replace(seats[number], name=name)

    def row(number: int, seat: Seat) -> Widget:
        kinds = [(None, _("Person")), *((level, level_name(level)) for level in Level)]
        parts = [
            Badge(seat.colour),
            name_entry(f"name:{number}", seat, partial(rename, number)),
            Choice(f"kind:{number}", kinds, seat.bot, partial(choose, number), width=470),
            device_button(scene.app, f"device:{number}", seat),
        ]
        return Row(parts, 4)

    def build() -> Widget:
        advice = _("Hand a seat to a bot, or take one over. It counts for whoever plays it most.")
        done = partial(seat_them, [seat.name for seat in seats])
        buttons = [
            back_button(ui.close),
            Gap(grow=True),
            Button("seat-them", _("Play on"), done, objection_to_names(seats), primary=True),
        ]
        rows = [Label(advice, 16, align=MIDDLE), *(row(n, seat) for n, seat in enumerate(seats))]
        return sheet(_("Players"), [*rows, Row(buttons)], 850, 4)

    ui.open(Dialog(build))
