"""A challenge on the table, with its goal, its stars and a way to try it again."""

import math
from dataclasses import replace
from functools import partial

from panda3d.core import Vec3

from assets.language import _
from assets.names import hand_name
from assets.palette import GOLD
from assets.sounds import Sound
from match.implosion.challenges.attempt import Attempt
from match.implosion.challenges.challenge import MOST_STARS, Challenge, Measure
from match.implosion.challenges.files import shipped_challenges
from match.implosion.challenges.progress import CHALLENGE_HANDS, StarChart, StarsFile
from match.implosion.challenges.solution import perform
from match.implosion.practice import PLAYER
from match.implosion.session import Played
from match.setup import Steadiness
from physics.table.pieces import FULL_POWER_MM_S
from scenes.engine.camera import Margins
from scenes.engine.host import Host
from scenes.implosion.challenges import views, wording
from scenes.implosion.challenges.destination import TakeChallenge
from scenes.implosion.challenges.dialogs import RESULT_WIDTH, ChallengeList, ResultSheet
from scenes.implosion.challenges.marks import ChallengeMarks
from scenes.implosion.challenges.panels import goal_rows, power_gauge
from scenes.implosion.table import ImplosionTable
from scenes.input.actions import KeyAction
from scenes.play.confetti import throw_confetti
from scenes.play.destinations import Menu
from scenes.play.kit import GameKit
from scenes.play.modes import Done, GameOver, Mode
from scenes.table.modes.in_hand import PlayingItself
from scenes.table.modes.table_mode import TableMode
from scenes.ui.controls import Button
from scenes.ui.pane import Anchor
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Label, Panel, Tone, Widget

_PANEL_WIDTH = 240
_CONFETTI_MM = 120


class ChallengeScene(ImplosionTable[Attempt]):
    """With nothing `wanted`, it opens on the list, over the challenge that is next to try."""

    aims_freely = True

    def __init__(self, app: Host, kit: GameKit, wanted: TakeChallenge | None = None) -> None:
        self._challenges = every = shipped_challenges()
        self._stars = app.kept(StarsFile)
        challenge = every[wanted.index] if wanted else self._stars.chart.next_to_try(every)
        self._player = app.settings.last_person
        super().__init__(app, kit, Attempt(challenge, replace(self._player, hand=self._hand)))
        self.camera.margins = self.camera.margins._replace(top=120)
        self._marks = ChallengeMarks(self.root, challenge)
        self._is_showing = False
        self._to_beat = self._stars.chart.earned(challenge)
        self._stars_told = 0
        self._cheered: Played | None = None
        self._last_power = 0.0
        self.ui.show(self._power_gauge, Anchor.BOTTOM_RIGHT)
        self.commentary.praises_the_middle = challenge.measure is Measure.OFF_CENTRE
        if challenge.coach:
            self.coached.add(PLAYER)
        if not wanted:
            self._open_list(partial(app.go, Menu()))

    @property
    def _hand(self) -> Steadiness:
        return self._stars.chart.hand

    # The round of a try.

    def show_match(self, *, opening: bool) -> None:
        self._marks.show_stops(self.match.stops)
        super().show_match(opening=opening)

    def frame_actor(self, seconds: float) -> None:
        views.frame_move(self.camera, self.match, seconds)

    def sights(self) -> list[Vec3]:
        """A screen that was moved is part of the puzzle, and mustn't fade while it is aimed at."""
        aim = self.match.aim
        return [aim.shot.pose.position] if aim and self.match.moved_screens else super().sights()

    def mode_for_offer(self, seat: int) -> TableMode:
        attempt = self.match
        moves = attempt.challenge.solution[attempt.move_count :]
        if self._is_showing and moves:
            return PlayingItself(attempt, perform(attempt, moves[0]), self._after_hand)
        return super().mode_for_offer(seat)

    def on_release(self) -> None:
        if release := self.match.release:
            self._last_power = math.hypot(*release.played.velocity_mm_s) / FULL_POWER_MM_S
        super().on_release()

    def after_move(self, played: Played) -> None:
        attempt = self.match
        self._marks.show_stops(attempt.stops)
        if attempt.stars <= self._stars_told or self._is_showing:
            return
        self._stars_told = attempt.stars
        # A star is kept at once, so that trying again in the middle doesn't lose it.
        self._stars.award(attempt.challenge, attempt.setup.seats[PLAYER].hand, attempt.stars)
        self.app.look_after(self._stars)
        if not attempt.is_over:
            self.play(Sound.CHIME)
            self.commentary.callouts.show("star", _("A star!"), GOLD, None, 46, 1.2)

    def verdict(self, played: Played) -> list[str]:
        """A game's words, of rivals and of laying the card, would mean nothing here."""
        attempt = self.match
        if attempt.is_over or attempt.latest_reading is None:
            return []
        return [wording.amount(attempt.challenge, attempt.latest_reading)]

    def game_over(self) -> Mode:
        return GameOver(self.tweens, self._open_result)

    def _start_again(self, *, showing: bool = False) -> None:
        def change() -> None:
            hand = Steadiness.STEADY if showing else self._hand
            self.match.start_again(replace(self._player, hand=hand))
            self._is_showing, self._stars_told = showing, 0
            self._to_beat = self._stars.chart.earned(self.match.challenge)

        while self.ui.dialogs:
            self.ui.close()
        self.ui.toasts.clear()
        self.change_match(change)

    def _go_to(self, challenge: Challenge) -> None:
        if challenge is self.match.challenge:
            self._start_again()
        else:
            self.app.go(TakeChallenge(self._challenges.index(challenge)))

    def _next_hand(self) -> None:
        hands = CHALLENGE_HANDS
        self._choose_hand(hands[(hands.index(self._hand) + 1) % len(hands)])
        self._start_again()

    def _choose_hand(self, hand: Steadiness) -> None:
        self._stars.choose_hand(hand)
        self.app.look_after(self._stars)

    # What is on the screen.

    def headline(self) -> str:
        challenge = self.match.challenge
        return f"{self._challenges.index(challenge) + 1}. {_(challenge.title)}"

    def detail(self) -> str:
        return _(self.match.challenge.goal)

    @property
    def shown_actor(self) -> int | None:
        """It is always the player's go, and the goal needs the portrait's room."""
        return None

    def hint(self) -> str:
        if self._is_showing:
            return _("Watch, then press {key} to try it").format(key=self.key(KeyAction.RETRY))
        return super().hint()

    def pause_buttons(self) -> list[Widget]:
        return [Button("challenges", _("Challenges"), self._open_list)]

    def score_panel(self) -> Widget | None:
        attempt = self.match
        small = partial(Button, points=15)
        again = _("Try again ({key})").format(key=self.key(KeyAction.RETRY))
        show = partial(self._start_again, showing=True)
        so_far = wording.so_far(attempt)
        rows = [
            *goal_rows(attempt.challenge, 0 if self._is_showing else attempt.stars),
            Label(wording.tries_left(attempt), 19, heavy=True, align=MIDDLE),
            small("retry", again, self._start_again, action=KeyAction.RETRY),
            small("show", _("Show me"), show, action=KeyAction.HINT),
            small("hand", _("Hand: {hand}").format(hand=hand_name(self._hand)), self._next_hand),
            # Last, so that no button moves when it appears.
            Label(so_far, 15, align=MIDDLE) if so_far else None,
        ]
        return Panel(Column(rows, 1), Tone.DARK, 8, width=_PANEL_WIDTH)

    def line_up(self) -> Widget | None:
        return None

    def _power_gauge(self) -> Widget | None:
        """Many goals need just the right power, which can be found only by comparing tries."""
        aim, gesture = self.match.aim, self.gesture
        if aim is None:
            return None
        power = aim.power or (gesture.planned_power if gesture else 0)
        return power_gauge(power, self._last_power)

    def _open_list(self, back: Done | None = None) -> None:
        hand = self._hand

        def change_hand(chosen: Steadiness) -> None:
            nonlocal hand
            hand = chosen

        def choose(challenge: Challenge) -> None:
            self._choose_hand(hand)
            self._go_to(challenge)

        def build() -> Widget:
            chart, current = StarChart(hand, self._stars.chart.stars), self.match.challenge
            leave = back or self.ui.close
            return ChallengeList(
                self._challenges, chart, current, choose, change_hand, leave
            ).widget()

        self.ui.open(Dialog(build, back))

    def _open_result(self) -> Done:
        attempt, margins = self.match, self.camera.margins
        later = self._challenges[self._challenges.index(attempt.challenge) + 1 :]
        open_list = partial(self._open_list, partial(self.app.go, Menu()))

        def build() -> Widget:
            return ResultSheet(
                attempt,
                self._is_showing,
                attempt.stars > self._to_beat > 0 and not self._is_showing,
                self._start_again,
                self.key(KeyAction.RETRY),
                partial(self._go_to, later[0]) if later else None,
                partial(self._start_again, showing=True),
                open_list,
                self.replay_button(),
            ).widget()

        def close() -> None:
            self.ui.close()
            self.camera.margins = margins

        self.ui.open(Dialog(build, open_list, Anchor.LEFT, veiled=False))
        self.camera.margins = Margins(RESULT_WIDTH + 40, 30, 30, 30)
        self._show_outcome()
        return close

    def _show_outcome(self) -> None:
        attempt = self.match
        points = views.points_of_outcome(attempt)
        self.camera.frame_points(points, None, 32, seconds=1.0)
        # The result opens again after a replay, but is cheered only once.
        if attempt.stars and not self._is_showing and self._cheered is not attempt.latest:
            self._cheered = attempt.latest
            self.play(Sound.FANFARE if attempt.stars == MOST_STARS else Sound.CHEER)
            if attempt.stars == MOST_STARS and not self.app.settings.reduced_motion:
                middle = sum((Vec3(*point) for point in points), Vec3()) / len(points)
                throw_confetti(self, [self._player.colour], middle, _CONFETTI_MM)
