"""`toppletop soak`: a long hunt for crashes, stuck turns and lost pieces."""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import TYPE_CHECKING

from commands.simulate import add_jobs_argument, count_from
from match.setup import PLAYER_COUNTS, TITLES, Game, Level, Steadiness

if TYPE_CHECKING:
    from commands.simulate.series import Series

# Hard thinks far longer than the others, so it sits in one game of this many.
GAMES_FOR_A_HARD_BOT = {Game.PLUNDER: 50, Game.IMPLOSION: 6}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for flag, default, what in (
        ("--implosion", 100, "games of IMPlosion"),
        ("--plunder", 2000, "games of Race for Plunder"),
        ("--events", 20_000, "random mouse and key events for the window"),
    ):
        parser.add_argument(
            flag,
            type=partial(count_from, 0),
            default=default,
            metavar="N",
            help=f"{what} (default: %(default)s)",
        )
    parser.add_argument("--seed", type=int, default=1, metavar="S", help="default: %(default)s")
    add_jobs_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    from commands.simulate.series import play_series

    for game, games in ((Game.PLUNDER, arguments.plunder), (Game.IMPLOSION, arguments.implosion)):
        results = [
            result
            for series in _mixed_tables(game, games, arguments.seed)
            for result in play_series(series, arguments.jobs)
        ]
        moves = sum(result.moves for result in results)
        print(f"{TITLES[game]}: {len(results)} games, {moves} moves, no fault", flush=True)
    if arguments.events:
        from commands.monkey import send_random_events

        screens = send_random_events(arguments.events, arguments.seed)
        print(f"The window: {arguments.events} events, no fault")
        for screen, events in screens.most_common():
            print(f"{events:>8}  {screen}")
    return 0


def _mixed_tables(game: Game, games: int, seed: int) -> Iterator["Series"]:
    """Shares the games out over every player count, and every map or hand."""
    from commands.simulate.series import Series
    from match.plunder.maps import SHIPPED

    kinds: list[tuple[str | None, Steadiness]]
    if game is Game.PLUNDER:
        kinds = [(name, Steadiness.NORMAL) for name in SHIPPED]
    else:
        kinds = [(None, hand) for hand in Steadiness]
    tables = list(product(kinds, PLAYER_COUNTS[game]))
    for number, ((map_name, hand), seats) in enumerate(tables):
        share = len(range(number, games, len(tables)))
        with_hard = share // GAMES_FOR_A_HARD_BOT[game]
        others = [(Level.EASY, Level.NORMAL)[seat % 2] for seat in range(seats - 1)]
        for first, count in ((Level.NORMAL, share - with_hard), (Level.HARD, with_hard)):
            if count:
                yield Series(
                    game,
                    tuple(f"bot:{level}" for level in (first, *others)),
                    count,
                    seed * len(tables) + number,
                    map_name,
                    hand,
                    rotate=True,
                    check_invariants=True,
                )
