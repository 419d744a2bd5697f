"""The two challenges with no end: the tallest tower, and the flicking range."""

from dataclasses import replace
from functools import partial

from assets.language import _, ngettext
from assets.names import hand_name
from assets.palette import GOLD
from assets.sounds import Sound
from match.challenges.shelf import Endless
from match.implosion.practice import PLAYER, Practice
from match.setup import Seat, Steadiness
from match.table.moves import Act
from match.table.session import Played
from scenes.challenges import panels
from scenes.challenges.solo import next_hand
from scenes.engine.host import Host
from scenes.implosion.kit import KIT
from scenes.implosion.table import ImplosionTable
from scenes.input.actions import KeyAction
from scenes.play.destinations import OpenShelf
from scenes.play.star_charts import StarCharts
from scenes.ui.controls import Button
from scenes.ui.widgets import Column, Label, Panel, Row, Tone, Widget

RANGE_TARGETS = (6, 12, 9)


class EndlessScene(ImplosionTable[Practice]):
    def __init__(self, app: Host, challenge: Endless) -> None:
        self._challenge, self._charts, self._streak = challenge, StarCharts(app), 0
        targets, act = (RANGE_TARGETS, Act.FLICK) if challenge.flicks else ((), Act.PLACE)
        super().__init__(app, KIT, Practice(self._charts.player, targets, act))
        self._latest_score, self._to_beat = 0, self._best
        self._won_outfit: str | None = None

    @property
    def _player(self) -> Seat:
        return self.match.setup.seats[PLAYER]

    @property
    def _best_name(self) -> str:
        return f"{self._challenge.id}-{self._player.hand}"

    @property
    def _best(self) -> int:
        return int(self.app.settings.bests.get(self._best_name, 0))

    @property
    def _score(self) -> int:
        return self._streak if self._challenge.flicks else int(self.match.scores[PLAYER])

    @property
    def _stars(self) -> int:
        return sum(self._score >= mark for mark in self._challenge.stars)

    def after_move(self, played: Played) -> None:
        self._streak = self._streak + 1 if played.move.hit_a_rivals_stack else 0
        if self._score < self._latest_score:
            self._to_beat = self._best
        self._latest_score = self._score
        self.app.record_best(self._best_name, self._score)
        if self._stars:
            won = self._charts.award(self._player, self._challenge.id, self._stars)
            self._won_outfit = won or self._won_outfit
        if self._score > self._to_beat > 0:
            # Once for each run: from then on, every point is a record.
            self._to_beat = 0
            self.play(Sound.CHEER)
            self.commentary.callouts.show("record", _("A new record!"), GOLD, None, 52, 2.0)

    def headline(self) -> str:
        return _(self._challenge.title)

    def detail(self) -> str:
        return _(self._challenge.sentence)

    def pause_buttons(self) -> list[Widget]:
        leave = partial(self.app.go, OpenShelf(self._challenge.id))
        return [Button("challenges", _("Challenges"), leave)]

    def score_panel(self) -> Widget | None:
        now = _("Hits in a row") if self._challenge.flicks else _("Cubes")
        name = hand_name(self._player.hand)
        hand, best = _("Hand: {hand}").format(hand=name), _("Best, {hand}").format(hand=name)
        counts = [
            Row([Label(caption, 17, grow=True), Label(str(count), 24, heavy=True)])
            for caption, count in ((now, self._score), (best, self._best))
        ]
        wait = _("Each hand has its own best. Start again before you change it.")
        again = _("Try again ({key})").format(key=self.key(KeyAction.RETRY))
        afresh = partial(self._start_afresh, self._player.hand)
        rows = [
            *panels.goal_rows([*map(self._caption, self._challenge.stars)], self._stars),
            *counts,
            Button("restart", again, afresh, action=KeyAction.RETRY, points=15),
            Button("hand", hand, self._next_hand, wait if self._score else None, points=15),
            panels.new_outfit(self._player, self._won_outfit),
        ]
        return Panel(Column(rows, 2), Tone.DARK, 8, width=panels.SIDE_WIDTH)

    def _caption(self, count: int) -> str:
        hits = ngettext("{n} hit", "{n} hits", count)
        cubes = ngettext("{n} cube stacked", "{n} cubes stacked", count)
        return (hits if self._challenge.flicks else cubes).format(n=count)

    def _next_hand(self) -> None:
        hand = next_hand(self._player.hand)
        self._charts.choose_player(replace(self._charts.player, hand=hand))
        self._start_afresh(hand)

    def _start_afresh(self, hand: Steadiness) -> None:
        self.change_match(lambda: self.match.start_afresh(hand))
        self._streak, self._latest_score, self._to_beat, self._won_outfit = 0, 0, self._best, None
