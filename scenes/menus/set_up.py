"""Who plays, and by which house rules. Their imps stand round the table."""

from collections.abc import Callable, Sequence
from functools import partial

from assets.language import _, explain
from match.catalogue import HouseRule, declared
from match.games import begin_series, new_match
from match.saves.people import People, person_of
from match.series import Arrangement
from match.settings import LastTable
from match.setup import Seat, Setup, new_seed
from rules.errors import ToppletopError
from scenes.engine.camera import Margins
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.menus.line_up import LineUp
from scenes.menus.people import open_people, person_button
from scenes.menus.seat_card import seat_card
from scenes.menus.seats import Seats
from scenes.menus.series_choice import SeriesChoice
from scenes.play.destinations import Start
from scenes.play.kit import GameKit
from scenes.play.players import objection_to_names
from scenes.play.rules_book import open_rules
from scenes.ui.controls import Button, Toggle
from scenes.ui.forms import back_button, sheet
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Panel, Row, Tone, Widget

WIDTH = 840
# What is under the imps keeps one height, so that they and the buttons stay still.
CARD_HEIGHT = 134
# The imps have what height the rest leaves.
OTHER_ROWS_HEIGHT, TALLEST_IMPS = 312, 420
NAMES_ON_SHOW = 3


class SetUp:
    """`family` are those who have played here, the latest first."""

    def __init__(
        self,
        scene: Scene,
        kit: GameKit,
        family: Sequence[Seat],
        people: People,
        on_leaving: Callable[[], None],
    ) -> None:
        self._ui, self._app, self._kit, self._game = scene.ui, scene.app, kit, kit.game
        self._family, self._on_leaving = family, on_leaving
        settings = scene.app.settings
        offered = [people.renamed(seat) for seat in settings.seats_to_offer(kit.game)]
        self._seats = Seats(offered, kit.game.player_counts[-1])
        self._seats_seen = offered
        self._chosen: int | None = None
        self._series, self._line_up = SeriesChoice(scene.ui, kit.game), LineUp(scene)
        self._undo_allowed = settings.undo_allowed
        self._house_rules = set(settings.last_table(kit.game).house_rules)
        self._map_chooser = kit.map_chooser(scene.ui, scene.app) if kit.map_chooser else None
        scene.camera.margins = Margins()
        scene.camera.frame((0, 0, 12), 170, 0, 17, seconds=0)
        # The imps stand wherever their names are in the window.
        scene.camera.held = True
        scene.ui.open(Dialog(self._build, self._go_back, veiled=False))

    def update(self, dt_s: float) -> None:
        if self._seats != self._seats_seen:
            self._seats_seen = list(self._seats)
            self._ui.drop_toasts(Tone.WARNING)
        self._line_up.update(dt_s, self._seats, self._teams, self._chosen)

    @property
    def _rules_on(self) -> list[HouseRule]:
        return [rule for rule in self._game.house_rules if rule.key in self._house_rules]

    @property
    def _teams(self) -> list[int | None]:
        count, rules = len(self._seats), self._rules_on
        in_pairs = any(rule.pairs_opposites and count in rule.player_counts for rule in rules)
        return [number % (count // 2) if in_pairs else None for number in range(count)]

    def _build(self) -> Widget:
        seats, small = self._seats, partial(Button, points=16)
        add = None if seats.is_full else self._add
        rules = partial(open_rules, self._ui, self._kit, self._house_rules)
        changed = len(self._house_rules) + (not self._undo_allowed)
        house_rules = _("House rules") + (f": {changed} ›" if changed else " ›")
        bottom = [
            back_button(self._leave),
            small("rules", _("Rules"), rules, action=KeyAction.RULES),
            Gap(grow=True),
            small("house-rules", house_rules, self._open_house_rules, chosen=bool(changed)),
            self._series.button(),
            Button("start", _("Start"), self._start, primary=True, points=24, width=170),
        ]
        counts = self._game.player_counts
        players = _("{fewest} to {most} players").format(fewest=counts[0], most=counts[-1])
        unmet = [rule for rule in self._rules_on if len(seats) not in rule.player_counts]
        note = Label(_(unmet[0].caption) if unmet else players, 15, heavy=bool(unmet))
        heading = Row([Label(_(self._game.title), 28, heavy=True), note], 14)
        title = Panel(heading, Tone.GOLD if unmet else Tone.PAPER, 8)
        card = Panel(Row([Gap(CARD_HEIGHT), Column([self._card()], grow=True)], 0), Tone.SHADE, 3)
        height = min(self._app.window.size[1] / self._ui.scale - OTHER_ROWS_HEIGHT, TALLEST_IMPS)
        rows = [
            Row([title], align=MIDDLE),
            self._line_up.widget(seats, self._teams, self._chosen, self._choose, add, height),
            Panel(Column([card, Row(bottom, 2)], 4), Tone.PAPER, 8),
        ]
        return Column(rows, 4, width=WIDTH)

    def _card(self) -> Widget:
        if self._chosen is not None:
            family = self._family_buttons(1)
            return seat_card(self._ui, self._game, self._seats, self._chosen, family, self._remove)
        advice = Label(_("Click an imp to name it, dress it or make it a bot."), align=MIDDLE)
        family = self._family_buttons(2 if self._map_chooser else NAMES_ON_SHOW)
        who = Column([advice, Row(family, 2, align=MIDDLE)], 6, grow=True)
        return Row([self._map_chooser.widget() if self._map_chooser else None, who], 10)

    def _family_buttons(self, most: int) -> list[Widget]:
        seated = {person_of(seat) for seat in self._seats}
        absent = [person for person in self._family if person_of(person) not in seated]
        buttons: list[Widget] = [
            person_button(f"person:{n}", person, self._seat)
            for n, person in enumerate(absent[:most])
        ]
        more = partial(open_people, self._ui, absent, self._seat)
        return [*buttons, *[Button("people", "…", more, width=44)] * (len(absent) > most)]

    def _choose(self, number: int) -> None:
        self._chosen = None if number == self._chosen else number
        if self._chosen is not None and not self._seats[number].bot:
            self._ui.focused = f"name:{number}"

    def _add(self) -> None:
        self._choose(self._seats.add())

    def _remove(self) -> None:
        if self._chosen is not None:
            self._seats.pop(self._chosen)
        self._chosen = None

    def _seat(self, person: Seat) -> None:
        number = self._seats.place_for_a_person() if self._chosen is None else self._chosen
        if number is None:
            self._ui.refuse(_("The table is full: click the imp whose place it should take"))
        else:
            self._seats.seat(number, person)

    def _open_house_rules(self) -> None:
        def allow_undo(allowed: bool) -> None:
            self._undo_allowed = allowed

        def build() -> Widget:
            rows = [
                *map(self._house_rule, self._game.house_rules),
                Toggle("undo-allowed", _("Allow undo"), self._undo_allowed, allow_undo),
                Button("back", _("Done"), self._ui.close, primary=True),
            ]
            return sheet(_("House rules"), rows, 620, 6)

        self._chosen = None
        self._ui.open(Dialog(build))

    def _house_rule(self, rule: HouseRule) -> Widget:
        def switch(_on: bool) -> None:
            self._house_rules ^= {rule.key}

        is_on = rule.key in self._house_rules
        toggle = Toggle(rule.key.replace("_", "-"), _(rule.caption), is_on, switch)
        why = rule.explanation and Row(
            [Gap(width=37), Label(_(rule.explanation), 14, width=530)], 0
        )
        return Column([toggle, why or None], 0)

    def _go_back(self) -> None:
        if self._chosen is None:
            self._leave()
        self._chosen = None

    def _leave(self) -> None:
        self._ui.close()
        self._line_up.close()
        self._on_leaving()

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
