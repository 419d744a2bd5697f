"""`toppletop play`."""

import argparse
from dataclasses import replace
from pathlib import Path

from commands.cli import warn_of
from commands.window import Opening, run_window
from match.autosave import Autosave
from match.catalogue import GAMES
from match.games import new_match
from match.record import GAME_FILE
from match.setup import setup_for
from rules.errors import BadFileError, ToppletopError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=list(map(str, GAMES)))
    parser.add_argument(
        "--players",
        required=True,
        metavar="NAMES",
        help="names with commas between; bot:easy, bot:normal and bot:hard are computer players",
    )
    parser.add_argument("--seed", type=int, help="repeats the same deck or bag")
    parser.add_argument("--map", metavar="NAME|FILE", help="the city, for Race for Plunder")
    add_rules_arguments(parser)
    add_record_argument(parser)


def add_rules_arguments(parser: argparse.ArgumentParser) -> None:
    keys = ", ".join(rule.key for game in GAMES.values() for rule in game.house_rules)
    parser.add_argument(
        "--house-rule",
        action="append",
        default=[],
        metavar="KEY",
        help=f"switch one on; may be repeated ({keys})",
    )
    kinds = ", ".join(kind for game in GAMES.values() for kind in game.rounds)
    parser.add_argument(
        "--round",
        action="append",
        default=[],
        metavar="KIND",
        help=f"Imp Party's rounds, in order; may be repeated ({kinds})",
    )


def add_record_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="also save the game to FILE after each move"
    )


def check_record(path: Path | None) -> None:
    """A slip of the fingers must not cost anybody a file that isn't a saved game."""
    try:
        if path and path.exists() and (not path.is_file() or path.stat().st_size):
            GAME_FILE.read(path, lambda _document, _warnings: None)
    except (ToppletopError, OSError) as error:
        raise BadFileError("--record replaces only a saved game: {cause}", cause=error) from None


def opening(arguments: argparse.Namespace) -> Opening:
    # A byte that isn't text in the terminal's encoding could be neither shown nor saved.
    names = arguments.players.encode(errors="replace").decode().split(",")
    setup = setup_for(arguments.game, [name.strip() for name in names], arguments.seed)
    match = new_match(setup, arguments.map, arguments.house_rule, arguments.round)
    check_record(arguments.record)
    warn_of(match.warnings)
    from scenes.engine.host import Host
    from scenes.play.destinations import Play
    from scenes.play.star_charts import StarCharts

    def begin(app: Host) -> None:
        album = StarCharts(app)
        seats = (replace(seat, outfit=album.as_known(seat).outfit) for seat in setup.seats)
        match.setup = replace(match.setup, seats=tuple(seats))
        app.go(Play(Autosave.begin(match, app.home, arguments.record)))

    return begin


def run(arguments: argparse.Namespace) -> int:
    return run_window(opening(arguments))
