"""The two practice tables: an endless tower with a personal best, and a flicking range."""

from functools import partial

from assets.language import _
from assets.names import hand_name
from assets.palette import GOLD
from assets.sounds import Sound
from match.implosion.moves import Act
from match.implosion.practice import PLAYER, Practice
from match.implosion.session import Played
from match.setup import Steadiness
from scenes.engine.host import Host
from scenes.implosion.table import ImplosionTable
from scenes.input.actions import KeyAction
from scenes.play.kit import GameKit
from scenes.ui.controls import Button
from scenes.ui.widgets import Column, Label, Panel, Row, Tone, Widget

RANGE_TARGETS = (6, 12, 9)


class PracticeScene(ImplosionTable[Practice]):
    def __init__(self, app: Host, kit: GameKit, *, flicks: bool) -> None:
        self._flicks = flicks
        self._streak = 0
        targets, act = (RANGE_TARGETS, Act.FLICK) if flicks else ((), Act.PLACE)
        super().__init__(app, kit, Practice(app.settings.last_person, targets, act))
        self._latest_score, self._to_beat = 0, self._best

    @property
    def _best_name(self) -> str:
        table = "range" if self._flicks else "tower"
        return f"{table}-{self.match.setup.seats[PLAYER].hand}"

    @property
    def _best(self) -> int:
        return int(self.app.settings.bests.get(self._best_name, 0))

    @property
    def _score(self) -> int:
        return self._streak if self._flicks else int(self.match.scores[PLAYER])

    def after_move(self, played: Played) -> None:
        self._streak = self._streak + 1 if played.move.hit_a_rivals_stack else 0
        if self._score < self._latest_score:
            self._to_beat = self._best
        self._latest_score = self._score
        self.app.record_best(self._best_name, self._score)
        if self._score > self._to_beat > 0:
            # Once for each run: from then on, every point is a record.
            self._to_beat = 0
            self.play(Sound.CHEER)
            self.commentary.callouts.show("record", _("A new record!"), GOLD, None, 52, 2.0)

    def headline(self) -> str:
        return _("Flicking range") if self._flicks else _("Tallest tower")

    def detail(self) -> str:
        return _("Hit a stack, time after time") if self._flicks else _("How high can you go?")

    def score_panel(self) -> Widget | None:
        now = _("Hits in a row") if self._flicks else _("Cubes")
        name = hand_name(self.match.setup.seats[PLAYER].hand)
        hand, best = _("Hand: {hand}").format(hand=name), _("Best, {hand}").format(hand=name)
        rows = [
            Row([Label(caption, 17, grow=True), Label(str(count), 24, heavy=True)])
            for caption, count in ((now, self._score), (best, self._best))
        ]
        wait = _("Each hand has its own best. Start again before you change it.")
        button = Button("hand", hand, self._next_hand, wait if self._score else None, points=15)
        again = _("Start again ({key})").format(key=self.key(KeyAction.RETRY))
        afresh = partial(self._start_afresh, self.match.setup.seats[PLAYER].hand)
        restart = Button("restart", again, afresh, action=KeyAction.RETRY, points=15)
        return Panel(Column([*rows, restart, button], 2), Tone.DARK, 8, width=200)

    def _next_hand(self) -> None:
        player, hands = self.match.setup.seats[PLAYER], list(Steadiness)
        self._start_afresh(hands[(hands.index(player.hand) + 1) % len(hands)])

    def _start_afresh(self, hand: Steadiness) -> None:
        self.change_match(lambda: self.match.start_afresh(hand))
        self._streak, self._latest_score, self._to_beat = 0, 0, self._best
