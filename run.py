"""Sets Toppletop up in an environment of its own (.venv), then runs it.

python3 run.py [ARGUMENTS]        the game, or any toppletop command
python3 run.py test [ARGUMENTS]   the tests; with -m soak, the longest of them at full length
python3 run.py lint               ruff, mypy and the import rules
python3 run.py folder SYSTEM      an archive to double-click, for windows, macos or linux
"""

from __future__ import annotations

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
# Panda3D has no wheels for anything newer.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
LINTERS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]


def objection(version: tuple[int, int], platform: str, free_threaded: bool) -> str | None:
    """Why pip would fail with that Python, if it would."""
    wanted = "Toppletop needs Python {}.{} to {}.{}".format(*OLDEST_PYTHON, *NEWEST_PYTHON)
    if not OLDEST_PYTHON <= version <= NEWEST_PYTHON:
        return "{}, and this is {}.{}. See python.org/downloads.".format(wanted, *version)
    if platform == "win-arm64":
        return f"{wanted}, for x64: Panda3D isn't made for Windows on Arm, which can run that one."
    if free_threaded:
        return f"{wanted}, in its ordinary build: this one is free-threaded."
    return None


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
    free_threaded = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
    reason = objection(sys.version_info[:2], sysconfig.get_platform(), free_threaded)
    if reason:
        sys.exit(reason)
    if arguments[:1] == ["folder"]:
        install("[folder]")
        return call("python", "-m", "commands.folder", *arguments[1:])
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
