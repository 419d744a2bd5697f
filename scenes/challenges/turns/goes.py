"""One player's go, in a round."""

from weakref import WeakKeyDictionary

from assets.language import _
from assets.names import display_name
from match.challenges.round import CHALLENGES_A_ROUND, Round
from match.challenges.shelf import Endless
from scenes.challenges import panels, wording
from scenes.challenges.destinations import EndRound, TakeChallenge
from scenes.challenges.purpose import RESULT_WIDTH, Purpose
from scenes.engine.host import Destination, Host
from scenes.play.destinations import OpenShelf
from scenes.play.pause import open_pause
from scenes.play.star_charts import StarCharts
from scenes.play.stars import star_row
from scenes.ui.controls import Button
from scenes.ui.forms import score_row, sheet
from scenes.ui.widgets import MIDDLE, Column, Label, Row, Tone, Widget

# After a bot's go, the next begins by itself.
LOOK_S = 1.5
_STAR = star_row(1, 18, of=1)


# One that was left by the menu can be gone on with, until the window closes.
_unfinished: WeakKeyDictionary[Host, Round] = WeakKeyDictionary()


def unfinished_round(app: Host) -> Round | None:
    played = _unfinished.get(app)
    return played if played and played.go else None


def go_on(app: Host, played: Round) -> None:
    _unfinished[app] = played
    app.go(TakeChallenge(Turn(app, played)) if played.go else EndRound(played))


class Turn(Purpose):
    def __init__(self, app: Host, played: Round) -> None:
        assert played.go
        self.round, self._go, self._charts = played, played.go, StarCharts(app)
        self._listed = listed = played.challenges[self._go.challenge]
        assert not isinstance(listed.challenge, Endless)
        player = self._charts.as_known(played.seats[self._go.seat])
        title = f"{display_name(player)}: {wording.title(listed)}"
        super().__init__(listed.challenge, player, title, wording.sentence(listed))
        self._won_outfit: str | None = None
        self._looked_s = 0.0

    @property
    def way_out(self) -> Destination:
        return OpenShelf(self._listed.key)

    def pause_buttons(self) -> list[Widget]:
        return [Button("challenges", _("Give up the round"), self._give_up)]

    def _give_up(self) -> None:
        _unfinished.pop(self._scene.app, None)
        self._leave()

    def note_closing(self) -> None:
        """A go that has been begun counts, so nobody gets another by leaving."""
        if self._table.attempt.has_begun and not self.is_showing:
            self._count()

    def _on_escape(self) -> None:
        open_pause(self._scene, self.pause_buttons)

    def advance_result(self, dt_s: float) -> None:
        if self.player.bot and len(self._scene.ui.dialogs) == 1:
            self._looked_s += dt_s
            if self._looked_s > LOOK_S:
                go_on(self._scene.app, self.round)

    def _count(self) -> None:
        if self.round.go == self._go:
            self.round.record(stars := self._table.attempt.stars)
            # Those with no name would all be adding to one chart.
            if stars and self.player.name.strip() and not self.player.bot:
                self._won_outfit = self._charts.award(self.player, self._listed.key, stars)

    def _scores(self) -> Widget:
        rows = [
            score_row(seat, str(score), "", Tone.GOLD if n == self._go.seat else None, (_STAR,))
            for n, (seat, score) in enumerate(zip(self.round.seats, self.round.scores, strict=True))
        ]
        return Column(rows, 0)

    def _side_rows(self) -> list[Widget | None]:
        attempt, go = self._table.attempt, self._go
        may_watch = not (self.player.bot or attempt.has_begun)
        where = _("Challenge {number} of {count}")
        lines = [where.format(number=go.challenge + 1, count=CHALLENGES_A_ROUND)]
        lines += [_("Second try")] * bool(go.try_number)
        return [
            self._retry_button(points=15) if self.is_showing else None,
            self._show_button() if may_watch and not self.is_showing else None,
            Label(" · ".join(lines), 13, align=MIDDLE),
            self._scores(),
        ]

    def _result(self) -> Widget:
        self._count()
        played, onward = self.round, _("To the podium")
        if played.go:
            onward = _("{name}’s go").format(name=display_name(played.seats[played.go.seat]))
        rows = [
            *self._verdict_rows(),
            panels.new_outfit(self.player, self._won_outfit) or self._scores(),
            Button("next", onward, lambda: go_on(self._scene.app, played), primary=True, points=22),
            None if self.player.bot else Row([self._table.replay_button()], align=MIDDLE),
        ]
        return sheet(wording.cheer(self._table.attempt.stars), rows, RESULT_WIDTH, 4)
