import argparse
import subprocess
import sys

from commands.cli import BAD_INPUT, complain
from commands.folder.archive import PLATFORMS, build_archive
from rules.errors import ToppletopError


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="run.py folder", description="Builds an archive to unpack and double-click, in dist/."
    )
    parser.add_argument("system", choices=list(PLATFORMS))
    try:
        print(build_archive(parser.parse_args().system))
    except ToppletopError as error:
        complain(error)
        return BAD_INPUT
    except subprocess.CalledProcessError as error:
        print(f"toppletop: a tool failed; see its message above. {error}", file=sys.stderr)
        return 1
    return 0


sys.exit(main())
