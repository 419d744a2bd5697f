"""The maker wins their own challenge. That run sets its stars, and then it gets its name."""

from dataclasses import replace
from functools import partial

from assets.language import _
from match.challenges.challenge import LONGEST_TITLE, Challenge
from match.challenges.making import proven, winning_steps
from match.setup import Steadiness
from scenes.challenges import wording
from scenes.challenges.editor.naming import Naming
from scenes.challenges.purpose import RESULT_WIDTH, Purpose
from scenes.engine.host import Destination, Host
from scenes.engine.progress import AbandonedError, progress_bar
from scenes.play.destinations import MakeChallenge
from scenes.play.star_charts import StarCharts
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.widgets import MIDDLE, Label, Widget


class Proving(Purpose):
    def __init__(self, app: Host, making: MakeChallenge, challenge: Challenge) -> None:
        self._making, player = making, replace(StarCharts(app).player, hand=Steadiness.STEADY)
        sentence = wording.usual_sentence(challenge.plan.goal)
        super().__init__(challenge, player, _("Win it yourself"), sentence)

    @property
    def way_out(self) -> Destination:
        return self._making

    def pause_buttons(self) -> list[Widget]:
        return [self._change_button()]

    def _change_button(self) -> Button:
        return Button("change", _("Change the challenge"), self._leave, points=15)

    def _keep_button(self) -> Widget | None:
        has_won = winning_steps(self._table.attempt) and not self._table.attempt.is_busy
        return Button("keep", _("Keep this run"), self._keep, primary=True) if has_won else None

    def _keep(self) -> None:
        scene, attempt = self._scene, self._table.attempt
        try:
            with progress_bar(scene.app, _("Checking that it can be won…")) as bar:
                challenge = proven(attempt.challenge, winning_steps(attempt), bar.report)
        except AbandonedError:
            return
        if challenge:
            name, sentence = self._making.table.name[:LONGEST_TITLE], self._making.sentence
            Naming(scene, replace(challenge, title=name, sentence=sentence))
        else:
            scene.ui.refuse(_("That was luck: it didn’t work a second time. Try again!"))

    def _side_rows(self) -> list[Widget | None]:
        return [self._retry_button(points=15), self._change_button(), self._keep_button()]

    def _result(self) -> Widget:
        keep, line = self._keep_button(), partial(Label, points=17, align=MIDDLE)
        rows = [
            *self._verdict_rows(),
            line(_("Whoever does as well as this gets three stars.")) if keep else None,
            keep,
            self._retry_button(primary=not keep),
            self._table.replay_button(),
            self._change_button(),
        ]
        return sheet(wording.cheer(bool(keep)), rows, RESULT_WIDTH, 4)
