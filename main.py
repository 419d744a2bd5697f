"""Toppletop: reads the command line and hands over."""

import sys

from commands.frozen import find_library_data, find_own_folder
from physics import SERVE_FLAG


def main() -> int:
    if hasattr(sys, "frozen"):
        find_own_folder()
        if sys.argv[1:] == [SERVE_FLAG]:
            from physics.engine.worker import serve

            serve()
            return 0
        find_library_data()
    from commands.launch import launch

    return launch(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
