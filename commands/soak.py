"""`toppletop soak`: a long hunt for crashes, stuck turns and lost pieces."""

import argparse
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from typing import TYPE_CHECKING

from commands.simulate import add_jobs_argument, count_from
from match.catalogue import GAMES, Declaration
from match.setup import Level, Steadiness

if TYPE_CHECKING:
    from commands.simulate.batch import Batch

EVENTS_FOR_A_BURST = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    any_count = partial(count_from, 0)
    for name, game in GAMES.items():
        what = (
            f"games of {game.title} (default: {game.soak_games}, or none if two others are given)"
        )
        parser.add_argument(f"--{name}", type=any_count, metavar="N", help=what)
    what = "random mouse and key events for the window (default: %(default)s)"
    parser.add_argument("--events", type=any_count, default=20_000, metavar="N", help=what)
    parser.add_argument(
        "--bursts",
        type=any_count,
        metavar="N",
        help="bursts of random input, after each of which the next move must be possible "
        f"(default: one for every {EVENTS_FOR_A_BURST} events)",
    )
    parser.add_argument("--seed", type=int, default=1, metavar="S", help="default: %(default)s")
    add_jobs_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    from commands.simulate.batch import play_batch

    asked = {name: getattr(arguments, name.replace("-", "_")) for name in GAMES}
    # So a command that was written when there were two games does no more than it did.
    is_listed = sum(games is not None for games in asked.values()) > 1
    for name, game in GAMES.items():
        games = game.soak_games * (not is_listed) if asked[name] is None else asked[name]
        results = [
            result
            for batch in _mixed_tables(game, games, arguments.seed)
            for result in play_batch(batch, arguments.jobs)
        ]
        moves = sum(result.moves for result in results)
        print(f"{game.title}: {len(results)} games, {moves} moves, no fault", flush=True)
    if arguments.events:
        from commands.robot.monkey import send_random_events

        screens = send_random_events(arguments.events, arguments.seed)
        print(f"The window: {arguments.events} events, no fault")
        for screen, events in screens.most_common():
            print(f"{events:>8}  {screen}")
    usual_bursts = arguments.events // EVENTS_FOR_A_BURST
    if bursts := usual_bursts if arguments.bursts is None else arguments.bursts:
        from commands.robot.heckler import heckle

        heckle(bursts, arguments.seed)
        print(f"The tables: {bursts} bursts, and play went on after each")
    return 0


def _mixed_tables(game: Declaration, games: int, seed: int) -> Iterator["Batch"]:
    """Shares the games out over every player count, and every map or hand."""
    from commands.simulate.batch import Batch

    maps: Sequence[str | None] = game.maps or [None]
    kinds = product(maps, Steadiness if game.has_hands else [Steadiness.NORMAL])
    tables = list(product(kinds, game.player_counts))
    for number, ((map_name, hand), seats) in enumerate(tables):
        share = len(range(number, games, len(tables)))
        with_hard = share // game.soak_games_for_a_hard_bot
        others = [(Level.EASY, Level.NORMAL)[seat % 2] for seat in range(seats - 1)]
        for first, count in ((Level.NORMAL, share - with_hard), (Level.HARD, with_hard)):
            if count:
                yield Batch(
                    game.name,
                    tuple(f"bot:{level}" for level in (first, *others)),
                    count,
                    seed * len(tables) + number,
                    map_name,
                    (hand,),
                    rotate=True,
                    check_invariants=True,
                )
