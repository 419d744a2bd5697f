"""Who plays, in which colours, and by which house rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from assets.language import _, explain
from assets.names import hand_name, level_name
from match.catalogue import HouseRule, declared
from match.games import begin_series, new_match
from match.saves.people import People, person_of
from match.series import Arrangement
from match.settings import LastTable
from match.setup import (
    BOT_PREFIX,
    Colour,
    Level,
    Seat,
    Setup,
    Steadiness,
    new_seed,
)
from rules.errors import ToppletopError
from scenes.engine.host import Host
from scenes.input.actions import KeyAction
from scenes.menus.people import open_people, person_button
from scenes.menus.series_choice import SeriesChoice
from scenes.play.destinations import Start
from scenes.play.kit import GameKit
from scenes.play.players import NAME_WIDTH, name_entry, objection_to_names
from scenes.play.rules_book import open_rules
from scenes.ui.controls import Button, Choice, Toggle
from scenes.ui.forms import back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Badge, Column, Gap, Label, Panel, Row, Tone, Widget

KIND_WIDTH, HAND_WIDTH, COACH_WIDTH, END_WIDTH = 146, 316, 106, 44
NAMES_ON_SHOW = 3


class SetUp:
    def __init__(
        self, ui: Interface, app: Host, kit: GameKit, family: Sequence[Seat], people: People
    ) -> None:
        self._people, self._series = family, SeriesChoice(ui, kit.game)
        self._ui, self._app, self._kit, self._game = ui, app, kit, kit.game
        self._counts = kit.game.player_counts
        self._seats = list(map(people.renamed, app.settings.seats_to_offer(kit.game)))
        self._undo_allowed = self._app.settings.undo_allowed
        self._house_rules = set(app.settings.last_table(kit.game).house_rules)
        self._map_chooser = kit.map_chooser(ui, app) if kit.map_chooser else None
        # So that trying a bot in a seat doesn't lose the name that was typed there.
        self._typed: dict[Colour, str] = {}

    def build(self) -> Widget:
        full = len(self._seats) >= self._counts[-1]
        add = Button("add-player", _("+ Add a player"), self._add, points=16)
        undo = Toggle("undo-allowed", _("Allow undo"), self._undo_allowed, self._allow_undo)
        rules = partial(open_rules, self._ui, self._kit, self._house_rules)
        bottom = [
            back_button(self._ui.close),
            Button("rules", _("Rules"), rules, action=KeyAction.RULES),
            Gap(grow=True),
            self._series.button(),
            Button("start", _("Start"), self._start, primary=True, points=24, width=220),
        ]
        rows = [
            Column([self._captions(), *map(self._seat_row, range(len(self._seats)))], 2),
            Row([None if full else add, *self._name_buttons(), Gap(grow=True), undo], 2),
            self._options(),
            Row(bottom),
        ]
        return sheet(_(self._game.title), rows, 850, 6)

    def _name_buttons(self) -> list[Widget]:
        seated = {person_of(seat) for seat in self._seats}
        absent = [person for person in self._people if person_of(person) not in seated]
        buttons: list[Widget] = [
            person_button(f"person:{n}", person, self._seat)
            for n, person in enumerate(absent[:NAMES_ON_SHOW])
        ]
        more = partial(open_people, self._ui, absent, self._seat)
        return [*buttons, *[Button("people", "…", more, width=44)] * (len(absent) > NAMES_ON_SHOW)]

    def _seat(self, person: Seat) -> None:
        """In the first seat with no name, or else a new one, or else a bot's."""
        seats = self._seats
        free = [n for n, seat in enumerate(seats) if not seat.name.strip()]
        if not free and len(seats) < self._counts[-1]:
            self._add()
            free = [len(seats) - 1]
        free = free or [n for n, seat in enumerate(seats) if seat.bot]
        if not free:
            self._ui.refuse(_("The table is full: press × to free a seat"))
            return
        number, colour = free[0], seats[free[0]].colour
        owner = next((n for n, seat in enumerate(seats) if seat.colour == person.colour), number)
        if owner == number or seats[owner].bot or not seats[owner].name.strip():
            seats[owner], colour = replace(seats[owner], colour=colour), person.colour
        seats[number] = replace(person, colour=colour)

    def _options(self) -> Widget | None:
        toggles = [self._house_rule_toggle(rule) for rule in self._game.house_rules]
        if self._map_chooser:
            return self._map_chooser.widget(toggles)
        return Panel(Row(toggles, 20), Tone.SHADE, 6) if toggles else None

    def _house_rule_toggle(self, rule: HouseRule) -> Widget:
        def switch(on: bool) -> None:
            self._house_rules ^= {rule.key}
            self._ui.drop_toasts(Tone.GOLD)
            if on and rule.explanation:
                self._ui.toast(_(rule.explanation), Tone.GOLD)

        is_on = rule.key in self._house_rules
        return Toggle(rule.key.replace("_", "-"), _(rule.caption), is_on, switch)

    def _captions(self) -> Widget:
        caption = partial(Label, points=14, align=MIDDLE)
        advice = _("Click a colour to change it. Type a name, if you like.")
        parts: list[Widget] = [
            Label(advice, 14, width=NAME_WIDTH, grow=True),
            caption(_("Person or bot"), width=KIND_WIDTH),
        ]
        if self._game.has_hands:
            parts += [
                caption(_("How much the hand sways"), width=HAND_WIDTH),
                Gap(width=COACH_WIDTH),
            ]
        return Row([*parts, Gap(width=END_WIDTH)], 2, level=1)

    def _seat_row(self, n: int) -> Widget:
        seat = self._seats[n]
        kind = (level_name(seat.bot) if seat.bot else _("Person")) + " ›"
        name = name_entry(f"name:{n}", seat, partial(self._rename, n))
        too_few = _("This game needs two players") if len(self._seats) <= self._counts[0] else None
        remove = partial(self._seats.pop, n)
        parts = [
            Button(f"colour:{n}", "", partial(self._next_colour, n), face=Badge(seat.colour, 26)),
            name,
            Button(f"kind:{n}", kind, partial(self._next_kind, n), points=16, width=KIND_WIDTH),
            *(self._hand_controls(n) if self._game.has_hands else ()),
            Button(f"remove:{n}", "×", remove, too_few, width=END_WIDTH),
        ]
        return Row(parts, 2)

    def _rename(self, n: int, name: str) -> None:
        self._seats[n] = replace(self._seats[n], name=name)

    def _hand_controls(self, n: int) -> list[Widget]:
        def set_hand(hand: Steadiness) -> None:
            self._seats[n] = replace(self._seats[n], hand=hand)

        def set_coach(coach: bool) -> None:
            self._seats[n] = replace(self._seats[n], coach=coach)

        seat = self._seats[n]
        hands = [(hand, hand_name(hand)) for hand in Steadiness]
        return [
            Choice(f"hand:{n}", hands, seat.hand, set_hand, width=HAND_WIDTH),
            Toggle(f"coach:{n}", _("Coach"), seat.coach, set_coach, width=COACH_WIDTH),
        ]

    def _next_colour(self, n: int) -> None:
        """The next free one. With none free, two players swap."""
        colours, mine = list(Colour), self._seats[n].colour
        after = colours[colours.index(mine) + 1 :] + colours[: colours.index(mine)]
        taken = {seat.colour: m for m, seat in enumerate(self._seats)}
        colour = next((each for each in after if each not in taken), after[0])
        if colour in taken:
            self._seats[taken[colour]] = replace(self._seats[taken[colour]], colour=mine)
        self._seats[n] = replace(self._seats[n], colour=colour)

    def _next_kind(self, n: int) -> None:
        seat = self._seats[n]
        if seat.bot is None:
            self._typed[seat.colour] = seat.name
        names = [self._typed.get(seat.colour, ""), *(BOT_PREFIX + level for level in Level)]
        self._seats[n] = replace(seat, name=names[(names.index(seat.name) + 1) % len(names)])

    def _add(self) -> None:
        taken = {seat.colour for seat in self._seats}
        self._seats.append(Seat("", next(colour for colour in Colour if colour not in taken)))

    def _allow_undo(self, allowed: bool) -> None:
        self._undo_allowed = allowed

    def _start(self) -> None:
        app, seats = self._app, tuple(self._seats)
        if objection := objection_to_names(seats):
            self._ui.refuse(objection)
            return
        setup = Setup(self._game.name, seats, new_seed(), self._undo_allowed)
        map_name = self._map_chooser.map_name if self._map_chooser else None
        table = LastTable(len(seats), map_name, tuple(sorted(self._house_rules)))
        app.change_settings(app.settings.after_setting_up(setup, table))
        try:
            if games := self._series.games:
                ways = {
                    str(game): app.settings.arrangement_for(declared(game), len(seats))
                    for game in games
                }
                ways[self._game.name] = Arrangement(map_name, table.house_rules)
                app.go(Start(begin_series(setup, games, ways)))
            else:
                app.go(Start(new_match(setup, map_name, self._house_rules)))
        except ToppletopError as error:
            self._ui.refuse(explain(error))


def open_set_up(
    ui: Interface, app: Host, kit: GameKit, family: Sequence[Seat], people: People
) -> None:
    ui.open(Dialog(SetUp(ui, app, kit, family, people).build))
