"""The end of a round."""

from functools import partial

from assets.language import _
from assets.names import display_name, join_names
from match.challenges.round import Round
from match.setup import new_seed
from scenes.challenges.turns.goes import go_on
from scenes.engine.host import Host
from scenes.play.destinations import OpenShelf
from scenes.play.podium import PodiumScene
from scenes.play.standings import WIDTH
from scenes.play.star_charts import StarCharts
from scenes.play.stars import star_row
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.widgets import MIDDLE, Badge, Column, Label, Panel, Row, Tone, Widget


class RoundPodium(PodiumScene):
    def __init__(self, app: Host, played: Round) -> None:
        self.round, seats = played, [*map(StarCharts(app).as_known, played.seats)]
        super().__init__(app, seats, [(each,) for each in played.scores], self._build, OpenShelf())

    def _row(self, number: int) -> Widget:
        seat, scores = self.round.seats[number], self.round.scores
        parts = [
            Badge(seat.colour, 26),
            Label(display_name(seat), lines=1, grow=True),
            *(star_row(each[number], 14) for each in self.round.stars),
            Label(str(scores[number]), 23, heavy=True, align=MIDDLE, width=36),
        ]
        return Panel(Row(parts, 6), Tone.GOLD if scores[number] == max(scores) else Tone.SHADE, 3)

    def _build(self) -> Widget:
        seats, scores = self.round.seats, self.round.scores
        names = [display_name(seat) for n, seat in enumerate(seats) if scores[n] == max(scores)]
        one, several = _("{name} is the champion!"), _("{name} are the champions!")
        order = sorted(range(len(seats)), key=scores.__getitem__, reverse=True)
        rows = [
            Column([*map(self._row, order)], 2),
            Button("again", _("Another round"), self._again, primary=True, points=20),
            Button("challenges", _("Challenges"), partial(self.app.go, OpenShelf()), points=15),
        ]
        title = (one if len(names) == 1 else several).format(name=join_names(names))
        return sheet(title, rows, WIDTH, 4)

    def _again(self) -> None:
        first, *others = self.round.seats
        go_on(self.app, Round([*others, first], new_seed()))
