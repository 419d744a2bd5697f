"""One player tries a challenge for its stars, as often as they like."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from assets.language import _
from assets.names import hand_name
from assets.sounds import Sound
from match.challenge_plan import Goal
from match.challenges.shelf import Endless, Listed
from match.saves.stars import MOST_STARS
from match.setup import Steadiness
from scenes.challenges import panels, wording
from scenes.challenges.destinations import TakeChallenge, TakeEndless
from scenes.challenges.purpose import RESULT_WIDTH, Purpose
from scenes.engine.host import Destination, Host
from scenes.play.destinations import OpenShelf
from scenes.play.star_charts import StarCharts
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.widgets import MIDDLE, Label, Row, Widget


def take_up(app: Host, listed: Listed, later: Sequence[Listed] = ()) -> None:
    endless = isinstance(listed.challenge, Endless)
    # One that never ends has no way on to the next.
    later = [each for each in later if not isinstance(each.challenge, Endless)]
    app.go(TakeEndless(listed.key) if endless else TakeChallenge(Solo(app, listed, later)))


def next_hand(hand: Steadiness) -> Steadiness:
    hands = list(Steadiness)
    return hands[(hands.index(hand) + 1) % len(hands)]


class Solo(Purpose):
    def __init__(self, app: Host, listed: Listed, later: Sequence[Listed]) -> None:
        assert not isinstance(listed.challenge, Endless)
        self._charts, self._key, self._later = StarCharts(app), listed.key, later
        words = wording.title(listed), wording.sentence(listed)
        super().__init__(listed.challenge, self._charts.player, *words)
        self._begin_try()

    @property
    def way_out(self) -> Destination:
        return OpenShelf(self._key)

    def start_again(self, *, showing: bool = False) -> None:
        self.player = self._charts.player
        self._begin_try()
        super().start_again(showing=showing)

    def _begin_try(self) -> None:
        self._to_beat, self._stars_told = self._charts.chart(self.player).earned(self._key), 0
        self._won_outfit: str | None = None

    def note_stars(self) -> None:
        """A star is kept at once, so that trying again in the middle doesn't lose it."""
        attempt = self._table.attempt
        if attempt.stars > self._stars_told and not self.is_showing:
            self._stars_told = attempt.stars
            won = self._charts.award(self.player, self._key, attempt.stars)
            self._won_outfit = won or self._won_outfit
            if not attempt.is_over:
                self._scene.play(Sound.CHIME)

    def _change_hand(self) -> None:
        self._charts.choose_player(replace(self._charts.player, hand=next_hand(self.player.hand)))
        self.start_again()

    def _side_rows(self) -> list[Widget | None]:
        hand = _("Hand: {hand}").format(hand=hand_name(self.player.hand))
        sways = self.challenge.plan.goal is not Goal.BELL
        return [
            self._retry_button(points=15),
            self._show_button(),
            Button("hand", hand, self._change_hand, points=15) if sways else None,
        ]

    def _result(self) -> Widget:
        stars, later = self._table.attempt.stars, self._later
        moves_on, is_record = bool(stars and later), stars > self._to_beat > 0
        goal = wording.star_captions(self.challenge)[min(stars, MOST_STARS - 1)]
        next_star = Label(_("Next star: {goal}").format(goal=goal), 17, align=MIDDLE)
        go_on = partial(take_up, self._scene.app, later[0], later[1:]) if later else None
        shelf = Button("challenges", _("Challenges"), self._leave, points=15, grow=True)
        rows = [
            *self._verdict_rows(),
            Label(_("A new record!"), 20, heavy=True, align=MIDDLE) if is_record else None,
            next_star if stars < MOST_STARS else None,
            panels.new_outfit(self.player, self._won_outfit),
            self._retry_button(primary=not moves_on),
            Button("next", _("Next challenge"), go_on, primary=moves_on) if go_on else None,
            self._table.replay_button(),
            Row([self._show_button(), shelf], 0),
        ]
        return sheet(wording.cheer(stars), rows, RESULT_WIDTH, 4)
