"""Parses the command line, and turns any mistake in it into one plain message."""

import argparse
import importlib
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import NoReturn

from commands.version import VERSION
from match.files.shipped import IS_FROZEN
from rules.errors import SetupError, ToppletopError
from rules.text import printable, shortened

BAD_INPUT = 2
INTERRUPTED = 130
LONGEST_MESSAGE = 1000

# Each is a module of this package, with `add_arguments` and `run`. Only the one in use is loaded.
COMMANDS = {
    "menu": "open the menu (the same as giving no command)",
    "play": "start a game at once",
    "resume": "go on with the last game, or a saved one",
    "replay": "watch a saved game, or print its last state",
    "toybox": "build anything from a tray of pieces, and knock it down",
    "history": "print the family record: everybody's games, wins and bests",
    "simulate": "let computer players play, and print who won and how",
    "map": "print a new city for Race for Plunder, or check or edit one",
    "lab": "run physics trials on the game's own table",
    "challenges": "play each challenge's stored solution, and print its stars",
    "bench": "measure the physics and the window",
    "soak": "play at length and at random, looking for faults",
    "doctor": "try the window and both games on this computer, and say what works",
}
# Their libraries and tools are not in the double-click folder.
NEED_PYTHON = ("simulate", "bench", "soak")
EXAMPLES = """examples:
  toppletop
  toppletop play implosion --players Ann,bot:hard
  toppletop play plunder --players Ann,Bo,bot:easy --map outpost
  toppletop COMMAND --help

TOPPLETOP_HOME chooses the folder for saves and settings."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise SetupError("{message} (see {program} --help)", message=message, program=self.prog)


def parse(words: Sequence[str]) -> argparse.Namespace:
    parser = Parser(
        prog="toppletop",
        description="A 3D tabletop with true physics: IMPlosion and Race for Plunder.",
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"Toppletop {VERSION}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    words = words or ["menu"]
    for name, summary in COMMANDS.items():
        sentence = f"{summary[0].upper()}{summary[1:]}."
        command = commands.add_parser(name, help=summary, description=sentence)
        if name == words[0]:
            if IS_FROZEN and name in NEED_PYTHON:
                raise SetupError("{name} needs Toppletop to be run with Python", name=name)
            module = importlib.import_module(f"commands.{name}")
            module.add_arguments(command)
            command.set_defaults(module=module)
    arguments = parser.parse_args(words)
    if "module" not in arguments:
        parser.error("the command must come first")
    return arguments


def complain(error: ToppletopError, kind: str = "") -> None:
    print(f"toppletop: {kind}{shortened(printable(str(error)), LONGEST_MESSAGE)}", file=sys.stderr)


def warn_of(warnings: Iterable[ToppletopError]) -> None:
    for warning in warnings:
        complain(warning, "warning: ")


def run(words: Sequence[str], refuse: Callable[[ToppletopError], None] = complain) -> int:
    try:
        arguments = parse(words)
        status: int = arguments.module.run(arguments)
        sys.stdout.flush()
    except ToppletopError as error:
        refuse(error)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has seen enough, as `head` does. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
