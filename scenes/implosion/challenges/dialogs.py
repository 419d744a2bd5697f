"""The list of challenges, and the result of a try."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from assets.language import _
from assets.names import hand_name
from match.implosion.challenges.attempt import Attempt
from match.implosion.challenges.challenge import MOST_STARS, Challenge
from match.implosion.challenges.progress import CHALLENGE_HANDS, StarChart
from match.setup import Steadiness
from scenes.implosion.challenges import wording
from scenes.implosion.challenges.stars import star_row
from scenes.input.actions import KeyAction
from scenes.play.modes import Done
from scenes.ui.controls import Button, Choice
from scenes.ui.forms import back_button, sheet
from scenes.ui.widgets import MIDDLE, RIGHT, Column, Gap, Label, Row, Widget

RESULT_WIDTH = 340
_COLUMNS = 4
_TILE_WIDTH = 198


@dataclass(frozen=True)
class ChallengeList:
    challenges: Sequence[Challenge]
    chart: StarChart
    # The one on the table behind.
    current: Challenge
    choose: Callable[[Challenge], object]
    change_hand: Callable[[Steadiness], object]
    back: Done

    def widget(self) -> Widget:
        stars = [self.chart.earned(each) for each in self.challenges]
        tiles = [self._tile(index, earned) for index, earned in enumerate(stars)]
        grid = [Row(tiles[n : n + _COLUMNS], 0) for n in range(0, len(tiles), _COLUMNS)]
        hands = [(hand, hand_name(hand)) for hand in CHALLENGE_HANDS]
        footer = [
            back_button(self.back),
            Gap(grow=True),
            star_row(1, 28, of=1),
            Label(f"{sum(stars)} / {MOST_STARS * len(stars)}", 20, heavy=True),
            Gap(grow=True),
            Label(_("Each hand has its own stars"), 14, align=RIGHT, lines=2, width=150),
            Choice("hands", hands, self.chart.hand, self.change_hand),
        ]
        return sheet(_("Challenges"), [Column(grid, 0), Row(footer)], _COLUMNS * _TILE_WIDTH + 44)

    def _tile(self, index: int, stars: int) -> Widget:
        challenge = self.challenges[index]
        title = Label(_(challenge.title), 15, heavy=True, lines=1)
        below = Row([Label(str(index + 1), 15, grow=True), star_row(stars, 24)])
        return Button(
            f"challenge:{challenge.id}",
            "",
            partial(self.choose, challenge),
            primary=challenge is self.current,
            face=Column([title, below], 0),
            width=_TILE_WIDTH,
        )


@dataclass(frozen=True)
class ResultSheet:
    attempt: Attempt
    was_shown: bool
    is_record: bool
    retry: Done
    retry_key: str
    # The last challenge has no next.
    go_on: Done | None
    show_me: Done
    open_list: Done
    replay_button: Widget | None

    def widget(self) -> Widget:
        attempt = self.attempt
        moves_on = bool(attempt.stars and self.go_on and not self.was_shown)
        best, foul = attempt.best, attempt.foul
        lines = [
            None if best is None else wording.amount(attempt.challenge, best),
            foul and wording.what_went_wrong(foul),
            _("That was only to show you, so it earns no stars.") if self.was_shown else None,
            self._next_star(),
        ]
        again = _("Try again ({key})").format(key=self.retry_key)
        small = partial(Button, points=16, grow=True)
        rows = [
            None if self.was_shown else star_row(attempt.stars, 72),
            Label(_("A new record!"), 20, heavy=True, align=MIDDLE) if self.is_record else None,
            *(Label(line, 17, align=MIDDLE) for line in lines if line),
            Button("retry", again, self.retry, primary=not moves_on, action=KeyAction.RETRY),
            self.go_on and Button("next", _("Next challenge"), self.go_on, primary=moves_on),
            self.replay_button,
            Row(
                [
                    small("show", _("Show me"), self.show_me, action=KeyAction.HINT),
                    small("challenges", _("Challenges"), self.open_list),
                ],
                0,
            ),
        ]
        title = _("Now you try!") if self.was_shown else wording.cheer(attempt.stars)
        return sheet(title, rows, RESULT_WIDTH, 4)

    def _next_star(self) -> str | None:
        challenge, stars = self.attempt.challenge, self.attempt.stars
        if stars == MOST_STARS:
            return None
        goal = wording.amount(challenge, challenge.stars[stars])
        return _("Next star: {goal}").format(goal=goal)
