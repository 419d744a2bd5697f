"""`toppletop lab`: runs described stacks, flicks and layouts on the game's own table."""

import argparse
import json
from pathlib import Path

from commands.cli import warn_of
from commands.window import Opening, run_window
from rules.errors import BadFileError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a lab file")
    parser.add_argument("--json", action="store_true", help="print the results; open no window")


def opening(arguments: argparse.Namespace) -> Opening:
    from match.implosion.lab import read_trials

    trials, warnings = read_trials(arguments.file)
    warn_of(warnings)
    if not trials:
        raise BadFileError("{file}: there is no trial to show", file=arguments.file)
    from scenes.implosion.lab import LabScene

    return lambda app: app.show(LabScene(app, trials))


def run(arguments: argparse.Namespace) -> int:
    if not arguments.json:
        return run_window(opening(arguments))
    from match.implosion import lab

    trials, warnings = lab.read_trials(arguments.file)
    warn_of(warnings)
    results = [lab.result(lab.start(trial).finish()) for trial in trials]
    print(json.dumps({"constants": lab.constants(), "trials": results}))
    return 0
