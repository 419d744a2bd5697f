"""`toppletop doctor`: tries this computer, and says what works."""

import argparse
import json
import sys
from pathlib import Path

from commands.doctor.examination import Examination
from commands.message_box import show_message
from match.files.home import home_folder
from match.files.storage import write_atomically
from rules.errors import BadFileError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--report", type=Path, metavar="FILE", help="also write it there, as JSON")


def run(arguments: argparse.Namespace) -> int:
    # Started by a double click on Windows, it has nowhere to print.
    unseen = sys.__stdout__ is None and arguments.report is None
    path = home_folder() / "logs" / "doctor.json" if unseen else arguments.report
    examination = Examination()
    examination.run()
    lines = examination.in_words()
    print(*lines, sep="\n")
    if path:
        try:
            write_atomically(path, json.dumps(examination.report(), indent=2).encode() + b"\n")
        except OSError as error:
            raise BadFileError(
                "{file}: can't be written: {cause}", file=path, cause=error.strerror
            ) from None
    if unseen:
        show_message("\n".join([*lines, "", f"The report is in {path}"]))
    return 0 if examination.ok else 1
