"""`toppletop bench`: truth beside cost, for our physics and its peers, and the window's speed."""

import argparse
import json
from collections.abc import Iterator, Mapping

USUAL_PARTS = ("peers", "truth", "buildings", "collapses", "plunder", "window")
PARTS = (*USUAL_PARTS, "frames", "skill", "library", "siege", "party", "machines")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON value")
    parser.add_argument(
        "--only",
        action="append",
        choices=PARTS,
        help="run this part alone; may be repeated (default: the first six; --json: five)",
    )
    parser.add_argument(
        "--full", action="store_true", help="the manual's sample sizes: an hour, not minutes"
    )


def run(arguments: argparse.Namespace) -> int:
    from commands.bench import parts

    names = arguments.only or [
        name for name in USUAL_PARTS if name != "window" or not arguments.json
    ]
    sizes = parts.FULL if arguments.full else parts.QUICK
    report = {}
    for name in dict.fromkeys(names):
        report[name] = getattr(parts, name)(sizes)
        if not arguments.json:
            print(*_lines({name: report[name]}), sep="\n", flush=True)
    if arguments.json:
        print(json.dumps(report))
    return 0


def _lines(figures: Mapping[str, object], depth: int = 0) -> Iterator[str]:
    for name, value in figures.items():
        label = "  " * depth + name.replace("_", " ")
        if isinstance(value, Mapping):
            yield label
            yield from _lines(value, depth + 1)
        else:
            yield f"{label:<44}{value:,.3f}" if isinstance(value, float) else f"{label:<44}{value}"
