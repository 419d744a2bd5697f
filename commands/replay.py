"""`toppletop replay`."""

import argparse
import json
from pathlib import Path

from commands.cli import warn_of
from commands.window import Opening, run_window
from match.base import Match
from match.record import read_match


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    parser.add_argument("--json", action="store_true", help="print its last state; no window")


def _read(path: Path) -> Match:
    match = read_match(path)
    warn_of(match.warnings)
    return match


def opening(arguments: argparse.Namespace) -> Opening:
    match = _read(arguments.file)
    from scenes.play.destinations import Watch

    return lambda app: app.go(Watch(match))


def run(arguments: argparse.Namespace) -> int:
    if not arguments.json:
        return run_window(opening(arguments))
    print(json.dumps(_read(arguments.file).summary()))
    return 0
