"""`toppletop replay`."""

import argparse
import json
from pathlib import Path

from commands.cli import warn_of
from commands.window import Opening, run_window
from match.record import read_match


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    parser.add_argument("--json", action="store_true", help="print its last state; no window")


def opening(arguments: argparse.Namespace) -> Opening:
    match = read_match(arguments.file)
    warn_of(match.warnings)
    from scenes.play.destinations import Watch

    return lambda app: app.go(Watch(match))


def run(arguments: argparse.Namespace) -> int:
    if not arguments.json:
        return run_window(opening(arguments))
    match = read_match(arguments.file)
    warn_of(match.warnings)
    print(json.dumps(match.summary()))
    return 0
