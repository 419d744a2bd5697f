"""The winner's moment, and the end screen, which tells the game's story."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from panda3d.core import Vec3

from assets.language import _
from assets.names import display_name, join_names, score_text
from assets.sounds import Sound
from match.base import Match
from match.catalogue import declared
from scenes.engine.camera import Margins, Position
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.play.confetti import throw_confetti
from scenes.play.destinations import Menu, Podium, Resume, Watch
from scenes.play.modes import Done
from scenes.play.score_graph import ScoreGraph
from scenes.play.standings import open_standings, play_next
from scenes.ui.controls import Button, Choice
from scenes.ui.forms import score_row, sheet
from scenes.ui.pane import Anchor
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Column, Gap, Label, Panel, Row, Tone, Widget

WIDTH = 500
GRAPH_HEIGHT = 230
# The winner has the window to themselves for this long.
MOMENT_S = 3.0


def win_title(names: Sequence[str], *, as_a_team: bool = False) -> str:
    several = _("{name} win!") if as_a_team else _("{name} share the win!")
    return (_("{name} wins!") if len(names) == 1 else several).format(name=join_names(names))


class Tab(Enum):
    AWARDS = auto()
    POINTS = auto()
    GRAPH = auto()


@dataclass(frozen=True)
class Finale:
    match: Match
    # From the viewer.
    way_back: Resume | None
    # Asked for each frame, since the language may change.
    note: Callable[[], str]
    # What the camera must show.
    points: Sequence[Position]
    seen_from_centre: bool


class EndScreen:
    def __init__(
        self, scene: Scene, finale: Finale, open_rules: Done, take_back: Done | None
    ) -> None:
        self._scene, self._finale, self._match = scene, finale, finale.match
        self._open_rules, self._take_back = open_rules, take_back
        match = finale.match
        self._seats, self._series, self._story = match.credited, match.series_so_far, match.story()
        self._turns = self._story.turning_points(match.winners)
        self._awards = self._story.awards(declared(match.setup.game).feats)
        self._chosen = max(range(len(self._turns)), key=lambda n: self._turns[n].number, default=0)
        self._tab = Tab.AWARDS
        self._pointer = scene.app.controllers.mouse.place

    def build(self) -> Widget:
        match, scene = self._match, self._scene
        order = sorted(
            range(len(self._seats)),
            key=lambda n: (
                n not in match.winners,
                n not in match.runners_up,
                -match.team_score(n),
                match.team_of(n),
            ),
        )
        small = partial(Button, points=15, grow=True)
        undo = self._take_back and small("undo", _("Undo"), self._take_back, action=KeyAction.UNDO)
        more = [
            small(
                "watch",
                _("Watch it"),
                partial(scene.app.go, Watch(match, 0, self._finale.way_back)),
            ),
            undo,
            small("rules", _("Rules"), self._open_rules, action=KeyAction.RULES),
            small("menu", _("Main menu"), partial(scene.app.go, Menu())),
        ]
        teams = _("A team’s total is in brackets.") if len(match.team_of(0)) > 1 else ""
        note = " ".join(filter(None, (self._finale.note() or teams, self._tally())))
        tabs = [(Tab.AWARDS, _("Awards")), (Tab.POINTS, _("Points"))]
        tabs += [(Tab.GRAPH, _("Story"))] * (len(self._story.scores) > 1)
        figures = self._graph() if self._tab is Tab.GRAPH else [self._row(seat) for seat in order]
        rows = [
            Label(note, 15, align=MIDDLE, lines=3) if note else None,
            Choice("notes", tabs, self._tab, self._show_tab),
            Column(figures, 1),
            self._onward(),
            Row(more, 0),
        ]
        return sheet(self.title(), rows, WIDTH, 4)

    def _show_tab(self, tab: Tab) -> None:
        self._tab = tab

    def _name(self, seat: int) -> str:
        return display_name(self._seats[seat])

    def title(self) -> str:
        winners = list(self._match.winners)
        as_a_team = len(winners) > 1 and tuple(winners) == self._match.team_of(winners[0])
        return win_title([self._name(seat) for seat in winners], as_a_team=as_a_team)

    def _tally(self) -> str:
        series = self._series
        if series.games or len(series.outcomes) < 2:
            return ""
        winning = (seat for seat in range(len(self._seats)) if series.wins(seat))
        wins = ", ".join(f"{self._name(seat)} {series.wins(seat)}" for seat in winning)
        return _("Wins in {count} games: {wins}.").format(count=len(series.outcomes), wins=wins)

    def _row(self, seat: int) -> Widget:
        match = self._match
        if self._tab is Tab.AWARDS:
            awards = self._awards[seat][: 1 if len(self._seats) > 4 else None]
            phrases = [(award.template, award.number) for award in awards]
        else:
            phrases = [
                (text, each[seat]) for text, each in self._story.sources.items() if each[seat]
            ]
        note = " · ".join(
            _(text).format(number=score_text(abs(number))) for text, number in phrases
        )
        score = score_text(match.scores[seat])
        if len(match.team_of(seat)) > 1:
            score += f" ({score_text(match.team_score(seat))})"
        return score_row(
            self._seats[seat], score, note, Tone.GOLD if seat in match.winners else None
        )

    def _graph(self) -> list[Widget]:
        def choose(number: int) -> None:
            self._chosen = number

        scene, marks = self._scene, [(turn.move, turn.seat) for turn in self._turns]
        colours = [seat.colour for seat in self._seats]
        graph = partial(ScoreGraph, "graph", self._story.scores, colours, marks)
        box, (x, y) = scene.ui.box_of("graph"), scene.app.controllers.mouse.place
        if marks and box and box.holds(x, y) and (x, y) != self._pointer:
            choose(graph(0, choose, self._watch, GRAPH_HEIGHT).mark_at((x - box.x) / box.width))
        self._pointer, caption = (x, y), ""
        if marks:
            turn = self._turns[self._chosen]
            what = _(turn.template).format(
                name=self._name(turn.seat), number=score_text(turn.number)
            )
            caption = _("{number}: {what}. Click it to watch.").format(
                number=self._chosen + 1, what=what
            )
        below = Row([Gap(38), Label(caption, 14, lines=2)], 0)
        return [graph(self._chosen, choose, self._watch, GRAPH_HEIGHT), below]

    def _watch(self, number: int) -> None:
        self._scene.app.go(Watch(self._match, self._turns[number].move, self._finale.way_back))

    def _onward(self) -> Widget:
        scene, large = self._scene, partial(Button, primary=True, points=20, grow=True)
        go_on = partial(play_next, scene.app, self._match)
        if not self._series.games:
            return large("rematch", _("Play again"), go_on)

        if self._series.champions:
            podium = Podium(self._match, self._finale.way_back)
            return large("standings", _("Who is the champion?"), partial(scene.app.go, podium))
        standings = partial(open_standings, scene.ui, self._match, go_on)
        return large("standings", _("The series so far"), standings)


def open_ending(scene: Scene, finale: Finale, open_rules: Done, take_back: Done | None) -> Done:
    """First the winner's moment, which a click cuts short. Gives what closes it all again."""
    app, match, margins = scene.app, finale.match, scene.camera.margins
    screen = EndScreen(scene, finale, open_rules, take_back)
    is_celebrating = True

    def big_words() -> Widget | None:
        words = Label(screen.title(), 44, heavy=True, align=MIDDLE, lines=2)
        return Panel(words, Tone.GOLD, 10) if is_celebrating else None

    def show_figures() -> None:
        nonlocal is_celebrating
        if is_celebrating:
            is_celebrating = False
            scene.ui.open(
                Dialog(screen.build, partial(app.go, Menu()), Anchor.TOP_LEFT, veiled=False)
            )
            scene.camera.margins = Margins(WIDTH + 40, 30, 30, 30)
            scene.camera.reset(0)

    def close() -> None:
        nonlocal is_celebrating
        if not is_celebrating:
            scene.ui.close()
        is_celebrating, scene.camera.margins = False, margins

    middle = sum((Vec3(*point) for point in finale.points), Vec3()) / len(finale.points)
    radius_mm = max(math.dist(point, middle) for point in finale.points)
    scene.ui.toasts.clear()
    scene.ui.show(big_words, Anchor.TOP)
    scene.camera.margins = Margins(30, 100, 30, 30)
    off_centre = finale.seen_from_centre and math.hypot(middle[0], middle[1]) > 1
    heading = math.degrees(math.atan2(-middle[0], middle[1])) + 15 if off_centre else None
    scene.camera.frame_points(finale.points, heading, 24, seconds=1.0)
    scene.tweens.add(MOMENT_S, done=show_figures)
    scene.play(Sound.FANFARE, loudness=0.9)
    if not app.settings.reduced_motion:
        colours = [match.setup.seats[seat].colour for seat in match.winners]
        throw_confetti(scene, colours, middle, radius_mm)
    return close
