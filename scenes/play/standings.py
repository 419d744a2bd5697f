"""A series' points so far, its champion, and the way on to its next game."""

from collections.abc import Callable
from dataclasses import replace

from assets.language import _
from assets.names import display_name, join_names, score_text
from match.base import Match
from match.catalogue import declared
from match.games import next_match
from match.saves.index import SaveIndex
from match.saves.listing import place_in
from match.series import Series
from match.setup import BOT_PREFIX
from scenes.engine.host import Host
from scenes.play.destinations import Menu, Resume, Start
from scenes.ui.controls import Button
from scenes.ui.forms import back_button, sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import MIDDLE, Badge, Column, Gap, Label, Panel, Row, Tone, Widget

WIDTH, GAME_WIDTH, TOTAL_WIDTH = 500, 44, 62


def place_in_series(match: Match) -> str:
    place, text = place_in(match.series), _("Game {number} of {count}")
    return text.format(number=place.number, count=place.length) if place else ""


def series_scoring(series: Series) -> str:
    if series.is_by_placing:
        return _("Each game gives you 1 point, and 1 more for each player you beat.")
    return _("Every game’s points add up.")


def play_next(app: Host, match: Match) -> None:
    """A game of the series that was begun already is gone on with, not begun twice.

    Once every person has handed their seat to a bot, the next table is set up afresh.
    """
    series = match.series_so_far
    if series.next_game:
        index = SaveIndex(app.home)
        if begun := index.read(seconds=1).game_of_series(series.id, len(series.outcomes) + 1):
            app.go(Resume(index.path_of(begun.name)))
            return
    elif _people_have_left(match):
        app.go(Menu(match.setup.game))
        return
    app.go(Start(next_match(match)))


def _people_have_left(match: Match) -> bool:
    earlier = [name for outcome in match.series_so_far.outcomes for name in outcome.players]
    names = [*earlier, *(handover.was for handover in match.handovers)]
    had_people = any(not name.startswith(BOT_PREFIX) for name in names)
    return had_people and all(seat.bot for seat in match.setup.seats)


def open_standings(ui: Interface, match: Match, go_on: Callable[[], None] | None = None) -> None:
    def build() -> Widget:
        game = match.series_so_far.next_game
        text = game and _("Next game: {game}").format(game=_(declared(game).title))
        onward = go_on and Button("next-game", text or "", go_on, primary=True, grow=True)
        return standings_sheet(match, Row([back_button(ui.close), onward]))

    ui.open(Dialog(build))


def standings_sheet(match: Match, buttons: Widget) -> Widget:
    series = match.series_so_far
    seats, champions = series.credited(match.setup.seats), series.champions
    order = sorted(range(len(seats)), key=series.rank, reverse=True)

    def row(seat: int) -> Widget:
        games = [
            Label(
                score_text(outcome.points[seat]) + "*" * (seat in outcome.winners),
                16,
                heavy=seat in outcome.winners,
                align=MIDDLE,
                width=GAME_WIDTH,
            )
            for outcome in series.outcomes
        ]
        # A seat keeps its points when it changes hands.
        sat = dict.fromkeys([seats[seat].name, *(each.players[seat] for each in series.outcomes)])
        names = (display_name(replace(seats[seat], name=name)) for name in sat)
        parts = [
            Badge(seats[seat].colour, 26),
            Label(" / ".join(names), lines=1, grow=True),
            *games,
            *[Label("·", align=MIDDLE, width=GAME_WIDTH)] * (len(series.games) - len(games)),
            Label(score_text(series.points(seat)), 23, heavy=True, align=MIDDLE, width=TOTAL_WIDTH),
        ]
        leads = series.outcomes and series.rank(seat) == series.rank(order[0])
        return Panel(Row(parts, 4), Tone.GOLD if leads else Tone.SHADE, 3)

    title = _("The series so far")
    if champions:
        one, several = _("{name} is the champion!"), _("{name} are the champions!")
        names = join_names([display_name(seats[seat]) for seat in champions])
        title = (one if len(champions) == 1 else several).format(name=names)
    numbers = range(1, len(series.games) + 1)
    heading = [
        Gap(grow=True),
        *(Label(str(number), 14, align=MIDDLE, width=GAME_WIDTH) for number in numbers),
        Label(_("Points"), 14, align=MIDDLE, width=TOTAL_WIDTH),
    ]
    rows = [
        Panel(Row(heading, 4), None, 3),
        Column([row(seat) for seat in order], 2),
        Label(f"{series_scoring(series)} {_('* marks a win, and wins break a tie.')}", 14),
        buttons,
    ]
    return sheet(title, rows, WIDTH, 4)
