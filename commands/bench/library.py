"""Times the menu, the list of games and the family record, with thousands of saved games."""

import statistics
import time
from dataclasses import dataclass
from pathlib import Path

from bots.drivers import play_out
from commands.bench.window_figures import find_display, first_frame_seconds
from commands.robot import scratch_home
from match.catalogue import Game
from match.games import new_match
from match.identity import new_identity
from match.record import encode, to_document
from match.saves.folder import games_folder
from match.saves.index import SaveIndex
from match.settings import Settings
from match.setup import setup_for
from scenes.navigator import open_app
from scenes.play.destinations import Menu
from scenes.ui.controls import Button

FAMILY = ("Ann", "Bo", "Cy", "Di", "Ed")
# Of each game. The rest are copies of these under other names.
ORIGINALS = 2


@dataclass(frozen=True)
class LibraryFigures:
    saved_games: int
    # From starting Python to the menu's first frame.
    launch_with_none_s: float
    launch_with_no_index_s: float
    launch_with_index_s: float
    # Once: every save is played through.
    making_the_index_s: float
    # From the click to the frame that shows it all.
    list_s: float
    record_s: float


def measure_library(count: int, seed: int) -> LibraryFigures:
    find_display()
    with scratch_home(Settings(muted=True)) as home:
        with_none_s = _usual_launch_seconds()
        _fill(home, count, seed)
        with_no_index_s, start = first_frame_seconds(), time.perf_counter()
        SaveIndex(home).read()
        indexing_s = time.perf_counter() - start
        launches = (with_none_s, with_no_index_s, _usual_launch_seconds())
        opening = (_opening_seconds(home, "saved"), _opening_seconds(home, "record"))
    return LibraryFigures(count, *launches, indexing_s, *opening)


def _usual_launch_seconds() -> float:
    return statistics.median(first_frame_seconds() for _ in range(5))


def _fill(home: Path, count: int, seed: int) -> None:
    documents = []
    for game in Game:
        for number in range(ORIGINALS):
            match = new_match(setup_for(game, ["bot:normal"] * 3, seed + number))
            play_out(match)
            documents.append(to_document(match))
    games_folder(home).mkdir(parents=True, exist_ok=True)
    for number in range(count):
        players = [FAMILY[(number + seat) % len(FAMILY)] for seat in range(3)]
        document = documents[number % len(documents)] | {
            "players": players,
            "identity": new_identity(),
        }
        (games_folder(home) / f"game-{number}.json").write_bytes(encode(document))


def _opening_seconds(home: Path, button: str) -> float:
    app = open_app(home)
    try:
        app.go(Menu())
        app.advance(0)
        app.window.draw()
        control, start = app.scene.ui.controls[button], time.perf_counter()
        assert isinstance(control, Button)
        control.confirm()
        app.advance(0)
        app.window.draw()
        seconds = time.perf_counter() - start
        lines = (line.text for pane in app.scene.ui.panes for line in pane.sheet.writings)
        if set(FAMILY).isdisjoint(lines):
            raise RuntimeError(f"the first frame after a click on {button} shows nobody")
        return seconds
    finally:
        app.close()
