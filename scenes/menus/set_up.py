"""A game's set-up: its house rules, its map and its series, beside who plays."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from assets.language import _, explain
from match.catalogue import HouseRule, declared
from match.games import begin_series, new_match
from match.series import Arrangement
from match.settings import LastTable
from match.setup import Seat, Setup, new_seed
from rules.errors import ToppletopError
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.menus.seating import Seating
from scenes.menus.series_choice import SeriesChoice
from scenes.play.destinations import Start
from scenes.play.kit import GameKit
from scenes.play.rules_book import open_rules
from scenes.ui.controls import Button, Toggle
from scenes.ui.forms import sheet
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Column, Gap, Label, Row, Widget


class SetUp(Seating):
    def __init__(
        self,
        scene: Scene,
        kit: GameKit,
        family: Sequence[Seat],
        on_leaving: Callable[[], None],
        this_once: Collection[str] = (),
    ) -> None:
        self._kit, self._game, settings = kit, kit.game, scene.app.settings
        seats, counts = settings.seats_to_offer(kit.game), kit.game.player_counts
        super().__init__(scene, _(kit.game.title), seats, counts, family, on_leaving)
        self._series = SeriesChoice(scene.ui, kit.game)
        self._undo_allowed = settings.undo_allowed
        self._house_rules = {*settings.last_table(kit.game).house_rules, *this_once}
        self._this_once = this_once
        self._map_chooser = kit.map_chooser(scene.ui, scene.app) if kit.map_chooser else None

    @property
    def _rules_on(self) -> list[HouseRule]:
        return [rule for rule in self._game.house_rules if rule.key in self._house_rules]

    @property
    def _teams(self) -> list[int | None]:
        count, rules = len(self._seats), self._rules_on
        in_pairs = any(rule.pairs_opposites and count in rule.player_counts for rule in rules)
        return [number % (count // 2) if in_pairs else None for number in range(count)]

    @property
    def _is_played_at_once(self) -> bool:
        return bool(self._game.rounds)

    @property
    def _has_hands(self) -> bool:
        return self._game.has_hands or any(rule.has_hands for rule in self._rules_on)

    @property
    def _unmet_rule(self) -> str:
        unmet = (rule for rule in self._rules_on if len(self._seats) not in rule.player_counts)
        return next((_(rule.caption) for rule in unmet), "")

    def _buttons(self) -> list[Widget]:
        small = partial(Button, points=16)
        rules = partial(open_rules, self._ui, self._kit, self._house_rules)
        changed = len(self._house_rules) + (self._game.has_undo and not self._undo_allowed)
        house_rules = _("House rules") + (f": {changed} ›" if changed else " ›")
        return [
            small("rules", _("Rules"), rules, action=KeyAction.RULES),
            Gap(grow=True),
            small("house-rules", house_rules, self._open_house_rules, chosen=bool(changed)),
            self._series.button(),
        ]

    def _beside_the_names(self) -> Widget | None:
        return self._map_chooser.widget() if self._map_chooser else None

    def _open_house_rules(self) -> None:
        def allow_undo(allowed: bool) -> None:
            self._undo_allowed = allowed

        def build() -> Widget:
            rows = [
                *map(self._house_rule, self._game.house_rules),
                Toggle("undo-allowed", _("Allow undo"), self._undo_allowed, allow_undo)
                if self._game.has_undo
                else None,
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

    def _begin(self, seats: tuple[Seat, ...]) -> None:
        app = self._app
        times = app.settings.last_table(self._game).times
        setup = Setup(self._game.name, seats, new_seed(), self._undo_allowed, times % len(seats))
        map_name = self._map_chooser.map_name if self._map_chooser else None
        table = LastTable(
            map_name, tuple(sorted(self._house_rules)), players=len(seats), times=times + 1
        )
        lasting = tuple(key for key in table.house_rules if key not in self._this_once)
        app.change_settings(
            app.settings.after_setting_up(setup, replace(table, house_rules=lasting))
        )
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
