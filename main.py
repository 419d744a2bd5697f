"""Toppletop: reads the command line and hands over."""

import sys

from commands.cli import run


def main() -> int:
    return run(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
