"""Sets Toppletop up in an environment of its own (.venv), then runs it.

python3 run.py [ARGUMENTS]        the game, or any toppletop command
python3 run.py test [ARGUMENTS]   the tests
python3 run.py lint               ruff, mypy and the import rules
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
OLDEST_PYTHON = (3, 11)
LINTERS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]


def install(extras: str) -> None:
    """Installs once, and again whenever setup.cfg changes."""
    stamp = ENVIRONMENT / f"installed{extras}"
    wanted = (ROOT / "setup.cfg").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting Toppletop up. This takes a minute, the first time only.", file=sys.stderr)
    if not any(PROGRAMS.glob("pip*")):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--quiet", "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Toppletop's libraries could not be installed: see pip's message above.")
    stamp.write_bytes(wanted)


def call(program: str, *arguments: str, folder: Path | None = ROOT) -> int:
    return subprocess.call([str(PROGRAMS / program), *arguments], cwd=folder)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Toppletop needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    if arguments[:1] == ["test"]:
        install("[dev]")
        return call("pytest", "--numprocesses=2", "--dist=worksteal", *arguments[1:])
    if arguments == ["lint"]:
        install("[dev]")
        return max(call(*linter) for linter in LINTERS)
    install("")
    return call("toppletop", *arguments, folder=None)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
