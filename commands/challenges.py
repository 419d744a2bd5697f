"""`toppletop challenges`: plays each challenge's stored solution, and says what it earns."""

import argparse
import json
from pathlib import Path

from commands.cli import warn_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help="challenge files; else the game's own"
    )
    parser.add_argument("--json", action="store_true", help="print the stars as JSON")


def run(arguments: argparse.Namespace) -> int:
    from match.challenges.files import read_challenge
    from match.challenges.shelf import read_shipped
    from match.challenges.solution import play_steps
    from match.saves.stars import MOST_STARS

    results, given = [], [read_challenge(file) for file in arguments.files]
    warn_of(warning for each in given for warning in each.warnings)
    warn_of([] if given else read_shipped().warnings)
    for challenge in [each.value for each in given] or read_shipped().value:
        attempt, measure = play_steps(challenge), challenge.plan.goal
        stars, reading, foul = attempt.stars, attempt.best, attempt.foul
        results.append({"id": challenge.id, "stars": stars, "reading": reading, "foul": foul})
        if not arguments.json:
            measured = "nothing" if reading is None else f"{reading:g}"
            line = f"{challenge.id:<20} {stars} of {MOST_STARS} stars  {measure}: "
            print(line + measured + (f"; foul: {foul}" if foul else ""), flush=True)
    if arguments.json:
        print(json.dumps({"challenges": results}))
    return 0
