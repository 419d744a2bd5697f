"""Parses the command line, and turns any mistake in it into one plain message."""

import argparse
import sys
from collections.abc import Sequence
from typing import NoReturn

from commands.version import VERSION
from rules.errors import SetupError, ToppletopError

BAD_INPUT = 2


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise SetupError("{message} (see {program} --help)", message=message, program=self.prog)


def build_parser() -> Parser:
    parser = Parser(prog="toppletop", description="A 3D tabletop with true physics.")
    parser.add_argument("--version", action="version", version=f"Toppletop {VERSION}")
    return parser


def run(arguments: Sequence[str]) -> int:
    try:
        build_parser().parse_args(arguments)
    except ToppletopError as error:
        print(f"toppletop: {error}", file=sys.stderr)
        return BAD_INPUT
    return 0
