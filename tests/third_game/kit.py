"""The third game's window."""

from functools import partial

from scenes.play.game_scene import GameScene
from scenes.play.kit import GameKit, RulesPage
from scenes.play.modes import Mode, Waiting
from scenes.ui.controls import Button
from scenes.ui.pane import Anchor
from scenes.ui.widgets import Row
from tests.third_game.matchsticks import MATCHSTICKS, bot_takes


class Taking(Mode):
    pass


class MatchsticksScene(GameScene):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.ui.show(self._choices, Anchor.CENTRE)

    def show_match(self, *, opening=False):
        seat = self.match.actor
        if seat is None:
            self.switch(self.game_over())
        elif self.match.is_bot(seat):
            self.tweens.add(0.3)
            self.switch(Waiting(seat, self.tweens, lambda: self._take(bot_takes(self.match))))
        else:
            self.switch(Taking(seat))

    def detail(self):
        return f"{self.match.left} left"

    def _take(self, sticks):
        self.match.take(sticks)
        self.show_match()

    def _choices(self):
        allowed = range(1, min(2, self.match.left) + 1)
        buttons = [Button(f"take:{n}", str(n), partial(self._take, n)) for n in allowed]
        return Row(buttons) if isinstance(self.mode, Taking) else None


class MatchsticksPlayback:
    collapses = ()

    def __init__(self, scene, match):
        self._match = match
        self.duration_s, self.marks_s = match.move_count, range(match.move_count)

    def show(self, time_s):
        pass

    def aim_camera(self, time_s, seconds):
        pass

    def caption(self, time_s):
        return f"{sum(self._match.moves[: int(time_s)])} taken"

    def scores(self, time_s):
        return self._match.scores


KIT = GameKit(
    MATCHSTICKS,
    "Take the last stick.",
    MatchsticksScene,
    lambda _house_rules: [RulesPage("Sticks", ["Take one or two."])],
    MatchsticksPlayback,
)
