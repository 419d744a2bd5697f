"""Sets Toppletop up in an environment of its own (.venv), then runs it.

python3 run.py [ARGUMENTS]         the game, or any toppletop command
python3 run.py test [ARGUMENTS]    the tests; with -m soak, the longest of them at full length
python3 run.py lint                ruff, mypy and the import rules
python3 run.py oldest [ARGUMENTS]  the doctor, or any command, on the oldest libraries allowed
python3 run.py folder SYSTEM       an archive to double-click, for windows, macos or linux
"""

from __future__ import annotations

import configparser
import os
import re
import subprocess
import sys
import sysconfig
import venv
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
OLDEST_ENVIRONMENT = ROOT / "build" / "oldest"
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
# Panda3D has no wheels for anything newer.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
LINTERS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]


def objection(
    version: tuple[int, int], platform: str, free_threaded: bool, bits: int
) -> str | None:
    """Why pip would fail with that Python, if it would."""
    wanted = "Toppletop needs Python {}.{} to {}.{}".format(*OLDEST_PYTHON, *NEWEST_PYTHON)
    if not OLDEST_PYTHON <= version <= NEWEST_PYTHON:
        return "{}, and this is {}.{}. See python.org/downloads.".format(wanted, *version)
    if platform == "win-arm64":
        return f"{wanted}, for x64: Panda3D isn't made for Windows on Arm, which can run that one."
    if bits < 64:
        return f"{wanted}, in its 64-bit build: this one is {bits}-bit. See python.org/downloads."
    if free_threaded:
        return f"{wanted}, in its ordinary build: this one is free-threaded."
    return None


def oldest_libraries() -> list[str]:
    """Each of setup.cfg's, held to the least version that it allows."""
    setup = configparser.ConfigParser()
    setup.read(ROOT / "setup.cfg", "utf-8")
    lines = filter(None, setup["options"]["install_requires"].splitlines())
    return [re.sub(r">=([\d.]+)[^;]*", r"==\1", line, count=1) for line in lines]


def install(extras: str, environment: Path = ENVIRONMENT, pins: Sequence[str] = ()) -> None:
    """Installs once, and again whenever setup.cfg changes."""
    stamp, programs = environment / f"installed{extras}", environment / PROGRAMS
    wanted = (ROOT / "setup.cfg").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting Toppletop up. This takes a minute, the first time only.", file=sys.stderr)
    if not any(programs.glob("pip*")):
        venv.create(environment, with_pip=True, symlinks=os.name != "nt")
    pip = [str(programs / "python"), "-m", "pip", "install", "--disable-pip-version-check"]
    # Without a wheel, pip would try to compile, and fail at great length.
    pip += ["--quiet", "--only-binary=:all:", "--editable", f".{extras}", *pins]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit(
            "Toppletop's libraries could not be installed: see pip's message above. They need the "
            "internet this once, and 64-bit Windows, macOS, or Linux with glibc."
        )
    stamp.write_bytes(wanted)


def call(
    program: str, *arguments: str, folder: Path | None = ROOT, environment: Path = ENVIRONMENT
) -> int:
    return subprocess.call([str(environment / PROGRAMS / program), *arguments], cwd=folder)


def main(arguments: list[str]) -> int:
    free_threaded = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
    bits = sys.maxsize.bit_length() + 1
    reason = objection(sys.version_info[:2], sysconfig.get_platform(), free_threaded, bits)
    if reason:
        sys.exit(reason)
    if arguments[:1] == ["folder"]:
        install("[folder]")
        return call("python", "-m", "commands.folder", *arguments[1:])
    if arguments[:1] == ["test"]:
        install("[dev]")
        return call("pytest", "--numprocesses=2", "--dist=worksteal", *arguments[1:])
    if arguments[:1] == ["oldest"]:
        if sys.version_info[:2] != OLDEST_PYTHON:
            sys.exit(
                "The oldest libraries are tried on the oldest Python, {}.{}.".format(*OLDEST_PYTHON)
            )
        install("", OLDEST_ENVIRONMENT, oldest_libraries())
        words = arguments[1:] or ["doctor"]
        return call("toppletop", *words, folder=None, environment=OLDEST_ENVIRONMENT)
    if arguments == ["lint"]:
        install("[dev]")
        return max(call(*linter) for linter in LINTERS)
    install("")
    return call("toppletop", *arguments, folder=None)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
