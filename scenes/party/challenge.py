"""One player's go, in a round that is a challenge."""

from assets.language import _
from assets.names import display_name, score_text
from match.autosave import Autosave
from match.challenges.shelf import Endless
from match.party.game import PartyMatch
from match.party.pace import RESULT_S
from scenes.challenges import panels, wording
from scenes.challenges.destinations import TakeChallenge
from scenes.challenges.purpose import RESULT_WIDTH, Purpose
from scenes.engine.host import Destination, Host
from scenes.party.words import place_in_party
from scenes.play.destinations import Menu, Play
from scenes.play.devices import Devices
from scenes.play.pause import open_pause
from scenes.play.star_charts import StarCharts
from scenes.play.stars import star_row
from scenes.ui.controls import Button
from scenes.ui.forms import score_row, sheet
from scenes.ui.widgets import MIDDLE, Column, Label, Row, Tone, Widget

_STAR = star_row(1, 18, of=1)


def go_on(app: Host, autosave: Autosave) -> None:
    """To the next go, or back to the party."""
    match = autosave.match
    assert isinstance(match, PartyMatch)
    app.go(TakeChallenge(Go(app, match, autosave)) if match.pending else Play(autosave))


class Go(Purpose):
    def __init__(self, app: Host, match: PartyMatch, autosave: Autosave) -> None:
        assert match.pending and match.actor is not None
        self._match, self._autosave, self._charts = match, autosave, StarCharts(app)
        self._seat, self._number = match.actor, match.move_count
        self._listed = listed = match.shelf[match.pending.challenge]
        assert not isinstance(listed.challenge, Endless)
        player = self._charts.as_known(match.setup.seats[self._seat])
        title = f"{display_name(player)}: {wording.title(listed)}"
        super().__init__(listed.challenge, player, title, wording.sentence(listed))
        self._won_outfit: str | None = None
        self._looked_s = 0.0
        self._is_counted = self._is_passed_on = False

    @property
    def way_out(self) -> Destination:
        return Menu()

    def pause_buttons(self) -> list[Widget]:
        return []

    def advance(self) -> None:
        app = self._scene.app
        Devices(self._scene, self._match).hand_to(self._seat)
        while self._autosave.warnings:
            app.warn_of(self._autosave.warnings.popleft())

    def note_closing(self) -> None:
        """A go that has been begun counts, so nobody gets another by leaving."""
        if self._table.attempt.has_begun and not (self.is_showing or self.player.bot):
            self._count()
        if not self._is_passed_on:
            self._autosave.close()

    def _on_escape(self) -> None:
        open_pause(self._scene, self.pause_buttons)

    def advance_result(self, dt_s: float) -> None:
        if self.player.bot and len(self._scene.ui.dialogs) == 1:
            self._looked_s += dt_s
            if self._looked_s > RESULT_S / 2:
                self._go_on()

    def _go_on(self) -> None:
        self._count()
        self._is_passed_on = True
        go_on(self._scene.app, self._autosave)

    def _count(self) -> None:
        attempt = self._table.attempt
        if not self._is_counted:
            self._is_counted = True
            self._match.finish_go(attempt)
            # Those with no name would all be adding to one chart.
            if attempt.stars and self.player.name.strip() and not self.player.bot:
                self._won_outfit = self._charts.award(self.player, self._listed.key, attempt.stars)

    def _stars(self) -> Widget:
        match, marks = self._match, self._match.stars
        rows = [
            score_row(
                seat,
                score_text(marks[n]) if n in marks else "·",
                "",
                Tone.GOLD if n == self._seat else None,
                (_STAR,),
            )
            for n, seat in enumerate(match.setup.seats)
        ]
        return Column(rows, 0)

    def _side_rows(self) -> list[Widget | None]:
        may_watch = not (self.player.bot or self._table.attempt.has_begun)
        return [
            self._retry_button(points=15) if self.is_showing else None,
            self._show_button() if may_watch and not self.is_showing else None,
            Label(place_in_party(self._match.state, self._number), 13, align=MIDDLE),
            self._stars(),
        ]

    def _result(self) -> Widget:
        self._count()
        match, onward = self._match, _("Back to the party")
        if match.pending and match.actor is not None:
            onward = _("{name}’s go").format(name=display_name(match.setup.seats[match.actor]))
        rows = [
            *self._verdict_rows(),
            panels.new_outfit(self.player, self._won_outfit) or self._stars(),
            Button("next", onward, self._go_on, primary=True, points=22),
            None if self.player.bot else Row([self._table.replay_button()], align=MIDDLE),
        ]
        return sheet(wording.cheer(self._table.attempt.stars), rows, RESULT_WIDTH, 4)
