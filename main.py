"""Toppletop: reads the command line and hands over."""

import sys

from commands.frozen import find_own_folder


def main() -> int:
    if hasattr(sys, "frozen"):
        find_own_folder()
    from commands.launch import launch

    return launch(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
