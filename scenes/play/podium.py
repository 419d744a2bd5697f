"""The end of a series or a round: the imps on a podium, and the cup for the champion."""

from collections.abc import Sequence
from functools import partial

from panda3d.core import Vec3

from assets.imps.moods import Mood
from assets.language import _
from assets.prizes import cup, step
from assets.sounds import Sound
from match.setup import Seat
from physics.pieces.sizes import IMP_MM
from scenes.engine.camera import Margins
from scenes.engine.host import Destination, Host
from scenes.engine.scene import Scene
from scenes.play.confetti import throw_confetti
from scenes.play.destinations import Menu, Podium
from scenes.play.standing_imp import StandingImp
from scenes.play.standings import WIDTH, play_next, standings_sheet
from scenes.ui.controls import Button
from scenes.ui.pane import Anchor, Build
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Column, Row, Widget

IMP_SCALE = 2.0
STEP_WIDTH_MM = 54.0
# By place. Everybody has something to stand on.
STEP_HEIGHTS_MM = (62.0, 42.0, 28.0, 6.0, 6.0, 6.0)
# Where each stands, in mm, and how large. From the fourth on they are in front, and smaller.
SPOTS = ((0, 0, 1), (-54, 0, 1), (54, 0, 1), (-84, -60, 0.6), (84, -60, 0.6), (-28, -60, 0.6))
CHEERING_S = 8.0
_HEAD_MM = IMP_MM[2] * IMP_SCALE


class PodiumScene(Scene):
    def __init__(
        self,
        app: Host,
        seats: Sequence[Seat],
        ranks: Sequence[tuple[float, ...]],
        sheet: Build,
        back_to: Destination,
    ) -> None:
        """The highest rank wins. `sheet` stands beside the podium."""
        super().__init__(app)
        self._champions = [seat for n, seat in enumerate(seats) if ranks[n] == max(ranks)]
        self.imps: dict[int, StandingImp] = {}
        corners = []
        for order, seat in enumerate(
            sorted(range(len(seats)), key=ranks.__getitem__, reverse=True)
        ):
            place = sum(rank > ranks[seat] for rank in ranks)
            x, y, size = SPOTS[order]
            foot = Vec3(x, y, STEP_HEIGHTS_MM[place])
            step(place, STEP_WIDTH_MM * size, foot.z).moved(x, y).node(self.root)
            self.imps[seat] = imp = StandingImp(self.root, seats[seat])
            imp.node.set_scale(IMP_SCALE * size)
            imp.node.set_pos(foot)
            imp.actor.act(Mood.CALM if place else Mood.CHEER)
            if not place:
                imp.actor.keep_acting(CHEERING_S)
                cup().moved(z=IMP_MM[2]).node(imp.node)
            reach = [
                (x, z)
                for x in (-34 * size, 34 * size)
                for z in (-foot.z, _HEAD_MM + 58 * (not place))
            ]
            corners += [foot + Vec3(x, -STEP_WIDTH_MM / 2, z) for x, z in reach]
        self.camera.margins = Margins(WIDTH + 30, 30, 20, 30)
        self.camera.frame_points(corners, 0, 14, seconds=0)
        self.ui.open(Dialog(sheet, partial(app.go, back_to), Anchor.LEFT, veiled=False))

    def on_open(self) -> None:
        self.play(Sound.FANFARE, loudness=0.9)
        if not self.app.settings.reduced_motion:
            throw_confetti(self, [seat.colour for seat in self._champions], (0, 0, 90), 130)

    def update(self, dt_s: float) -> None:
        for imp in self.imps.values():
            if imp.actor.advance(dt_s, reduced_motion=self.app.settings.reduced_motion):
                self.app.redraw()


class SeriesPodium(PodiumScene):
    def __init__(self, app: Host, wanted: Podium) -> None:
        self.match, self._back_to = wanted.match, wanted.back_to
        series = self.match.series_so_far
        seats = series.credited(self.match.setup.seats)
        ranks = [series.rank(seat) for seat in range(len(seats))]
        super().__init__(app, seats, ranks, self._build, self._back_to or Menu())

    def _build(self) -> Widget:
        small, again = (
            partial(Button, points=15, grow=True),
            partial(play_next, self.app, self.match),
        )
        ways_out = [
            small("back", _("Back"), partial(self.app.go, self._back_to))
            if self._back_to
            else None,
            small("menu", _("Main menu"), partial(self.app.go, Menu())),
        ]
        onward = Button("next-game", _("Play another series"), again, primary=True, points=20)
        return standings_sheet(self.match, Column([onward, Row(ways_out, 0)], 0))
