"""`toppletop resume`."""

import argparse
from pathlib import Path

from commands.cli import warn_of
from commands.play import add_record_argument, check_record
from commands.window import Opening, run_window
from match.autosave import Autosave
from match.files.home import home_folder
from match.saves.folder import games_folder
from match.saves.index import SaveIndex
from rules.errors import SetupError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a saved game")
    add_record_argument(parser)


def _last_game(home: Path) -> Path:
    """The one that the menu's Continue offers, or else the newest."""
    index = SaveIndex(home)
    played = index.read()
    if game := played.to_continue or next(iter(played.games), None):
        return index.path_of(game.name)
    for damaged in played.damaged:
        return index.path_of(damaged)
    raise SetupError("there is no saved game in {folder}", folder=games_folder(home))


def opening(arguments: argparse.Namespace) -> Opening:
    home = home_folder()
    check_record(arguments.record)
    autosave = Autosave.resume(arguments.file or _last_game(home), home, arguments.record)
    warn_of(autosave.match.warnings)
    from scenes.play.destinations import Play

    return lambda app: app.go(Play(autosave))


def run(arguments: argparse.Namespace) -> int:
    return run_window(opening(arguments))
