"""`toppletop lab`: runs described stacks and flicks on the game's own table."""

import argparse
import json
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a lab file")
    parser.add_argument("--json", action="store_true", help="print the results; open no window")


def run(arguments: argparse.Namespace) -> int:
    from match.implosion import lab
    from physics.implosion.trial import TrialRun

    trials = lab.load_trials(arguments.file)
    results = [lab.result(TrialRun(trial).finish()) for trial in trials]
    print(json.dumps({"constants": lab.constants(), "trials": results}))
    return 0
