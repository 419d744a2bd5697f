"""`toppletop map`: makes, checks or edits a city for Race for Plunder."""

import argparse
import json
import sys
from pathlib import Path
from random import Random

from commands.cli import warn_of
from commands.window import Opening, run_window
from match.catalogue import PLUNDER
from match.setup import new_seed
from rules.errors import SetupError
from rules.text import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--quarters",
        type=int,
        default=25,
        metavar="N",
        help="how many quarters, the treasury among them (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same city")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--check", metavar="NAME|FILE", help="let bots try that map instead")
    instead.add_argument(
        "--edit", nargs="?", const="", metavar="FILE", help="open the map editor instead"
    )
    parser.add_argument("--json", action="store_true", help="print what --check finds as JSON")


def opening(arguments: argparse.Namespace) -> Opening:
    from match.files.storage import stamp_of
    from match.plunder.editor.sketch_file import read_sketch
    from match.plunder.maps import map_path
    from scenes.play.destinations import EditMap

    file: Path | None = map_path(arguments.edit) if arguments.edit else None
    if file and stamp_of(file):
        # A bad file is refused before any window opens.
        read_sketch(file)
    return lambda app: app.go(EditMap(PLUNDER.name, file))


def run(arguments: argparse.Namespace) -> int:
    if arguments.edit is not None:
        if arguments.json:
            raise SetupError("--json can't go with --edit, which opens a window")
        return run_window(opening(arguments))
    if arguments.check is not None:
        _check(arguments.check, as_json=arguments.json)
        return 0
    from match.plunder.editor.sketch import Sketch
    from match.plunder.editor.sketch_file import sketch_text
    from rules.plunder.generator import generate_city

    seed = new_seed() if arguments.seed is None else arguments.seed
    city = generate_city(arguments.quarters, Random(f"city {seed}"))
    sys.stdout.write(sketch_text(Sketch.of(city)))
    return 0


def _check(name: str, *, as_json: bool) -> None:
    from bots.plunder.map_check import MapCheck
    from match.plunder.maps import map_path, read_map

    city, warnings = read_map(map_path(name))
    warn_of(warnings)
    check, shown = MapCheck(city), -1
    has_terminal = sys.stderr is not None and sys.stderr.isatty()
    for _ in check.run():
        # By hand, since the double-click folder has no tqdm.
        if has_terminal and shown != (shown := int(30 * check.progress)):
            print(f"\r[{'#' * shown:30}]", end="", file=sys.stderr, flush=True)
    if has_terminal:
        print(f"\r{'':32}\r", end="", file=sys.stderr)
    if as_json:
        found = {
            "warnings": list(map(str, check.warnings())),
            "seat_win_rates": check.seat_win_rates,
            "turn_order_win_rates": check.turn_order_win_rates,
            "moves": check.moves,
            "draws": check.draws,
            "games": check.games,
        }
        print(json.dumps(found))
        return
    for line in (check.verdict(), *(f"- {each}" for each in check.warnings()), *check.facts()):
        print(printable(str(line)))
