"""Race for Plunder's figures for `toppletop bench`."""

import tempfile
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random

from bots.plunder.driver import play_out
from match.catalogue import Game
from match.plunder.game import PlunderMatch
from match.plunder.layout import Layout
from match.plunder.maps import city_document, read_map, shipped_map
from match.record import encode, read_match, to_document
from match.setup import Setup, setup_for
from rules.plunder.city import MOST_QUARTERS
from rules.plunder.generator import generate_city
from rules.plunder.moves import PLUNDER, PLUNDERED, Action
from rules.plunder.referee import push
from rules.plunder.state import State

USUAL_MOVES = 170


@dataclass(frozen=True)
class Growth:
    """What ten times the size costs, as a multiple."""

    time: float
    memory: float


def random_moves_per_second(moves: int = 200_000) -> float:
    """On the default map, listing the legal moves each time and checking the one chosen."""
    city, chance = shipped_map(), Random(1)
    state = State(city, 4)
    began_s = time.process_time()
    for _ in range(moves):
        move = chance.choice(state.legal_moves())
        push(state, PLUNDERED[state.loot_for(chance.random())] if move is PLUNDER else move)
        if state.ending:
            state = State(city, 4)
    return moves / (time.process_time() - began_s)


def tenfold_record() -> Growth:
    """Loading a saved game of ten times the usual length, against a usual one."""
    with tempfile.TemporaryDirectory() as folder:
        usual, long = Path(folder, "usual.json"), Path(folder, "long.json")
        for path, length in ((usual, USUAL_MOVES), (long, 10 * USUAL_MOVES)):
            path.write_bytes(encode(to_document(long_game(length))))
        return _growth(lambda: read_match(usual), lambda: read_match(long))


def tenfold_map() -> Growth:
    """Loading the largest map allowed, laying it out and setting up, against one a tenth of it."""

    def prepare(path: Path) -> object:
        match = PlunderMatch(_bots("normal"), read_map(path).value)
        return match.summary(), Layout(match.city)

    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small.json"), Path(folder, "large.json")
        for path, quarters in ((small, MOST_QUARTERS // 10), (large, MOST_QUARTERS)):
            path.write_bytes(encode(city_document(generate_city(quarters, Random(1)))))
        return _growth(lambda: prepare(small), lambda: prepare(large))


def slowest_thought_s(map_name: str = "sprawl") -> float:
    """The longest that a hard bot thinks about one move, in a whole game against three normals."""
    times_s = [time.process_time()]
    match = PlunderMatch(_bots("hard"), shipped_map(map_name))
    play_out(match, lambda: times_s.append(time.process_time()))
    return max(later - earlier for earlier, later in pairwise(times_s))


def sprawl_in_mid_game() -> PlunderMatch:
    """The largest shipped map, half razed, with a person to move."""
    played = PlunderMatch(_bots("normal"), shipped_map("sprawl"))
    play_out(played)
    match = played.rematch(setup_for(Game.PLUNDER, ["Ann", "Bo", "Cy", "Di"], played.setup.seed))
    for move in played.moves[: played.move_count // 2]:
        match.play(move)
    return match


def long_game(length: int) -> PlunderMatch:
    """A legal game that dawdles: it does something other than step only to avoid a standoff."""
    match, chance = PlunderMatch(_bots("normal")), Random(1)
    while match.move_count < length:
        state = match.state
        legal = state.legal_moves()
        steps = [move for move in legal if move.action is Action.MOVE]
        deeds = [move for move in legal if move.action is not Action.MOVE]
        dawdle = state.steps_in_a_row < state.standoff_length // 2
        match.play(chance.choice((steps if dawdle else deeds) or legal))
    return match


def _bots(first: str) -> Setup:
    return setup_for(Game.PLUNDER, [f"bot:{first}", *["bot:normal"] * 3], seed=1)


def _growth(small: Callable[[], object], large: Callable[[], object]) -> Growth:
    return Growth(_least_time_s(large) / _least_time_s(small), _peak(large) / _peak(small))


def _least_time_s(work: Callable[[], object], tries: int = 9) -> float:
    times_s = []
    for _ in range(tries):
        began_s = time.perf_counter()
        work()
        times_s.append(time.perf_counter() - began_s)
    return min(times_s)


def _peak(work: Callable[[], object]) -> int:
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
