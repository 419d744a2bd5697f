"""`toppletop lab`: runs described stacks and flicks on the game's own table."""

import argparse
import json
from pathlib import Path

from commands.window import Opening, run_window
from rules.errors import BadFileError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a lab file")
    parser.add_argument("--json", action="store_true", help="print the results; open no window")


def opening(arguments: argparse.Namespace) -> Opening:
    from match.implosion.lab import load_trials

    trials = load_trials(arguments.file)
    if not trials:
        raise BadFileError("{file}: there is no trial to show", file=arguments.file)
    from scenes.implosion.lab import LabScene

    return lambda app: app.show(LabScene(app, trials))


def run(arguments: argparse.Namespace) -> int:
    if not arguments.json:
        return run_window(opening(arguments))
    from match.implosion import lab
    from physics.implosion.trial import TrialRun

    results = [lab.result(TrialRun(trial).finish()) for trial in lab.load_trials(arguments.file)]
    print(json.dumps({"constants": lab.constants(), "trials": results}))
    return 0
