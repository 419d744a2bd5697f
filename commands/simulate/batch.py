"""Plays a batch of games between computer players, on all cores."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, cycle
from multiprocessing import get_context
from pathlib import Path
from random import Random

from tqdm import tqdm

from bots.drivers import play_out
from match.base import Match
from match.catalogue import Declaration, declare, declared
from match.games import new_match
from match.record import encode, to_document
from match.setup import Steadiness, setup_for
from rules.errors import BadFileError, SetupError
from rules.text import printable, quoted


@dataclass(frozen=True)
class Batch:
    game: str
    players: tuple[str, ...]
    games: int
    seed: int
    map_name: str | None = None
    # One for everybody, or one for each player.
    hands: tuple[Steadiness, ...] = (Steadiness.NORMAL,)
    rotate: bool = False
    records: Path | None = None
    check_invariants: bool = False
    house_rules: tuple[str, ...] = ()
    rounds: tuple[str, ...] = ()

    def seats_in(self, number: int) -> list[int]:
        """The seat of each player in that game."""
        shift = number if self.rotate else 0
        return [(player + shift) % len(self.players) for player in range(len(self.players))]

    def new_game(self, number: int) -> Match:
        seated = sorted(zip(self.seats_in(number), self.players, cycle(self.hands), strict=False))
        seed = Random(f"game {self.seed} {number}").getrandbits(48)
        setup = setup_for(self.game, [name for _, name, _ in seated], seed)
        seats = tuple(replace(setup.seats[seat], hand=hand) for seat, _, hand in seated)
        return new_match(replace(setup, seats=seats), self.map_name, self.house_rules, self.rounds)


@dataclass(frozen=True)
class Result:
    """One game. Its lists are by player, in the order that they were named, wherever they sat."""

    scores: list[float]
    winners: list[int]
    seats: list[int]
    moves: int
    statistics: dict[str, float]


def play_batch(batch: Batch, jobs: int | None = None) -> list[Result]:
    _check(batch)
    play = partial(play_game, batch)
    numbers = range(batch.games)
    workers = min(jobs or _cores(), _cores(), batch.games)
    # The bar goes to standard error, and only if that is a terminal.
    progress = partial(tqdm, total=batch.games, unit="game", disable=None, leave=False)
    if workers == 1:
        return list(progress(map(play, numbers)))
    # Forking a process that has threads can deadlock.
    with get_context("spawn").Pool(workers, _start_worker, [declared(batch.game)]) as pool:
        return list(progress(pool.imap(play, numbers)))


def _start_worker(game: Declaration) -> None:
    # Ctrl+C is the parent’s to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    declare(game)


def play_game(batch: Batch, number: int) -> Result:
    match = batch.new_game(number)
    try:
        play_out(match, match.check_invariants if batch.check_invariants else None)
    except Exception as error:
        error.add_note(f"in game {number + 1} of {batch}")
        raise
    if batch.records:
        _keep(match, batch.records, f"{batch.game}-{number + 1:0{len(str(batch.games))}}")
    seats = batch.seats_in(number)
    return Result(
        scores=[match.scores[seat] for seat in seats],
        winners=sorted(seats.index(seat) for seat in match.winners),
        seats=seats,
        moves=match.move_count,
        statistics=dict(match.statistics()),
    )


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadFileError(
            "{path}: can't be written: {cause}", path=printable(str(path)), cause=error.strerror
        ) from None


def _check(batch: Batch) -> None:
    """Finds any mistake before the long wait."""
    if len(batch.hands) not in (1, len(batch.players)):
        raise SetupError("--hand: give one hand for everybody, or one for each player")
    for seat in batch.new_game(0).setup.seats:
        if seat.bot is None:
            raise SetupError(
                "--players: {name} is no computer player: use bot:easy, bot:normal or bot:hard",
                name=quoted(seat.name),
            )
    if batch.records:
        with writing(batch.records):
            batch.records.mkdir(parents=True, exist_ok=True)


def _keep(match: Match, folder: Path, name: str) -> None:
    """Saves the game beside any that an earlier batch left under that name."""
    # With no id or date, a seed gives the very same file every time.
    data = encode({key: each for key, each in to_document(match).items() if key != "identity"})
    for copy in count(1):
        path = folder / (f"{name}.json" if copy == 1 else f"{name}-{copy}.json")
        with writing(path):
            if not path.exists():
                path.write_bytes(data)
            if path.is_file() and path.read_bytes() == data:
                return


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
