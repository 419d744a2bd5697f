"""`toppletop map`: prints a new city for Race for Plunder."""

import argparse
import json
from random import Random

from match.setup import new_seed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--quarters",
        type=int,
        default=25,
        metavar="N",
        help="how many quarters, the treasury among them (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same city")


def run(arguments: argparse.Namespace) -> int:
    from match.plunder.maps import city_document
    from rules.plunder.generator import generate_city

    seed = new_seed() if arguments.seed is None else arguments.seed
    document = city_document(generate_city(arguments.quarters, Random(f"city {seed}")))
    entries = (f"  {json.dumps(key)}: {_easy_to_edit(value)}" for key, value in document.items())
    print("{\n" + ",\n".join(entries) + "\n}")
    return 0


def _easy_to_edit(value: object) -> str:
    """JSON with one quarter or line on each row."""
    if isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"    {json.dumps(item)}" for item in value) + "\n  ]"
    return json.dumps(value)
