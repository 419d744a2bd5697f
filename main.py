"""Toppletop: reads the command line and hands over."""

import sys

from commands.launch import launch


def main() -> int:
    return launch(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
