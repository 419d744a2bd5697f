"""`toppletop replay`."""

import argparse
import json
from pathlib import Path

from commands.window import Opening, run_window
from match.record import load_match


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    parser.add_argument("--json", action="store_true", help="print its last state; no window")


def opening(arguments: argparse.Namespace) -> Opening:
    match = load_match(arguments.file)
    from scenes.play.destinations import Watch

    return lambda app: app.go(Watch(match))


def run(arguments: argparse.Namespace) -> int:
    if not arguments.json:
        return run_window(opening(arguments))
    print(json.dumps(load_match(arguments.file).summary()))
    return 0
