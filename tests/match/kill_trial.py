"""Kills a game that is saving, at random moments: `python -m tests.match.kill_trial 200`.

With `series` after the number, it kills a series of both games instead.
"""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from match.autosave import Autosave
from match.catalogue import Game
from match.games import begin_series, new_match, next_match
from match.record import read_match
from match.saves.folder import saved_games
from match.saves.index import SaveIndex
from match.setup import setup_for

ROOT = Path(__file__).parents[2]


def play_until_killed(home, game, seed):
    """Prints the number of each move as it is made."""
    from bots.drivers import play_out

    match = new_match(setup_for(game, ["bot:easy"] * 4, seed))
    Autosave.begin(match, home).flush()
    print(0, flush=True)
    match.on_change.append(lambda: print(match.move_count, flush=True))
    play_out(match)
    time.sleep(60)


def moves_lost(game, seed):
    """How many of the moves that were made the save lacks. It raises if the save won't open."""
    longest_s = 0.1 if game is Game.PLUNDER else 1.0
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", __spec__.name, "play", home, game, str(seed)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as child:
            first = child.stdout.readline()
            time.sleep(random.Random(seed).uniform(0, longest_s))
            child.kill()
            made = int((first + child.stdout.read()).split()[-1])
        (path,) = saved_games(Path(home))
        return max(made - read_match(path).move_count, 0)


def play_series_until_killed(home, seed):
    """Prints the number of each game and move as it is made."""
    from bots.drivers import play_out

    games = ["plunder", "plunder", "plunder", "plunder", "implosion"]
    match = begin_series(setup_for(Game.PLUNDER, ["bot:easy"] * 2, seed), games, {})
    for number in range(len(games)):
        autosave = Autosave.begin(match, home)
        autosave.flush()
        print(number, 0, flush=True)
        play_out(match, lambda: print(number, match.move_count, flush=True))  # noqa: B023
        autosave.close()
        match = next_match(match)
    time.sleep(60)


def series_moves_lost(seed):
    """It raises unless Continue offers the series, with every finished game's points in it."""
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", __spec__.name, "play-series", home, str(seed)]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as child:
            first = child.stdout.readline()
            time.sleep(random.Random(seed).uniform(0, 1.5))
            child.kill()
            number, made = map(int, (first + child.stdout.read()).split("\n")[-2].split())
        played = SaveIndex(Path(home)).read()
        matches = sorted(
            map(read_match, saved_games(Path(home))), key=lambda m: len(m.series.outcomes)
        )
        *earlier, last = matches
        assert [each.points for each in last.series.outcomes] == [tuple(m.scores) for m in earlier]
        assert all(match.is_over for match in earlier) and len(earlier) >= number
        offered = [game.listing.place.number for game in played.games if played.can_go_on(game)]
        assert offered == [len(matches)] * (not last.series_so_far.champions)
        return max(made - matches[number].move_count, 0)


if __name__ == "__main__":
    if sys.argv[1] == "play":
        play_until_killed(Path(sys.argv[2]), Game(sys.argv[3]), int(sys.argv[4]))
    elif sys.argv[1] == "play-series":
        play_series_until_killed(Path(sys.argv[2]), int(sys.argv[3]))
    else:
        lost = [
            series_moves_lost(seed)
            if "series" in sys.argv
            else moves_lost(list(Game)[seed % len(Game)], seed)
            for seed in range(int(sys.argv[1]))
        ]
        print(f"{len(lost)} saves opened; {lost.count(1)} lacked one move; the most: {max(lost)}")
        sys.exit(max(lost) > 1)
