"""`toppletop toybox`: opens the toy box."""

import argparse
from pathlib import Path

from commands.cli import warn_of
from commands.window import Opening, run_window


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="a saved table or a challenge"
    )


def opening(arguments: argparse.Namespace) -> Opening:
    from match.challenges.files import read_any
    from scenes.play.destinations import OpenToyBox

    if arguments.file:
        # A bad file is refused before any window opens.
        warn_of(read_any(arguments.file).warnings)
    return lambda app: app.go(OpenToyBox(arguments.file))


def run(arguments: argparse.Namespace) -> int:
    return run_window(opening(arguments))
