"""`toppletop simulate`: computer players play, and the results are summed up."""

import argparse
import json
from pathlib import Path

from commands.cli import warn_of
from commands.play import add_rules_arguments
from match.catalogue import GAMES
from match.setup import Steadiness, new_seed

MOST_GAMES = 1_000_000


def count_from(least: int, text: str) -> int:
    if not (text.strip().isdecimal() and least <= int(text) <= MOST_GAMES):
        raise argparse.ArgumentTypeError(
            f"expected a whole number from {least} to {MOST_GAMES}, not {text[:40]!r}"
        )
    return int(text)


def positive_count(text: str) -> int:
    return count_from(1, text)


def hands(text: str) -> tuple[Steadiness, ...]:
    try:
        return tuple(Steadiness(word.strip()) for word in text.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"expected {', '.join(Steadiness)}, not {text[:40]!r}"
        ) from None


def add_jobs_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs", type=positive_count, metavar="N", help="games at a time (default: one a core)"
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", choices=list(map(str, GAMES)))
    add("--players", required=True, metavar="BOTS", help="such as bot:easy,bot:normal,bot:hard")
    add("--games", type=positive_count, default=20, metavar="N", help="default: %(default)s")
    add("--seed", type=int, metavar="S", help="the same seed gives the same results")
    add("--map", metavar="NAME|FILE", help="Race for Plunder's map")
    add(
        "--hand",
        type=hands,
        default=Steadiness.NORMAL.value,
        metavar="HANDS",
        help=f"in games with a hand: {', '.join(Steadiness)}; one for everybody, or one "
        "for each player with commas between (default: %(default)s)",
    )
    add_rules_arguments(parser)
    add("--rotate", action="store_true", help="move everybody on by one seat after each game")
    add("--records", type=Path, metavar="DIR", help="keep each game there, for `toppletop replay`")
    add("--plot", type=Path, metavar="FILE", help="draw the results (.png, .svg or .pdf)")
    add_jobs_argument(parser)
    add("--json", action="store_true", help="print the results as JSON")


def run(arguments: argparse.Namespace) -> int:
    from commands.simulate.batch import Batch, play_batch
    from commands.simulate.figures import Figures
    from commands.simulate.plot import check_plot_path, draw_plot
    from commands.simulate.report import as_json, as_text

    batch = Batch(
        game=arguments.game,
        players=tuple(name.strip() for name in arguments.players.split(",")),
        games=arguments.games,
        seed=new_seed() if arguments.seed is None else arguments.seed,
        map_name=arguments.map,
        hands=arguments.hand,
        house_rules=tuple(arguments.house_rule),
        rounds=tuple(arguments.round),
        rotate=arguments.rotate,
        records=arguments.records,
    )
    if arguments.plot:
        check_plot_path(arguments.plot)
    warn_of(batch.new_game(0).warnings)
    figures = Figures(batch, play_batch(batch, arguments.jobs))
    print(json.dumps(as_json(figures)) if arguments.json else as_text(figures))
    if arguments.plot:
        draw_plot(figures, arguments.plot)
    return 0
