"""Has Panda3D's `build_apps` turn the program and its libraries into an executable."""

import importlib
import sys
import sysconfig
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path

from assets.icon import icon
from commands.cli import COMMANDS, NEED_PYTHON
from commands.folder.wheels import REQUIREMENTS, ROOT
from match.catalogue import GAMES
from scenes.navigator import KITS
from scenes.play.kit import Late

PROGRAM = "toppletop"
# Imported by name, or from compiled code, where the freezer can't see it.
HIDDEN_LIBRARY_MODULES = [
    *("PIL.GifImagePlugin", "PIL.JpegImagePlugin", "PIL.PngImagePlugin"),
    *("numpy._core._exceptions", "numpy._core._dtype_ctypes", "numpy._core._methods"),
    # On Windows it takes these for the built-in module of that name.
    *("PIL._typing", "numpy._typing"),
    *("msgspec._utils", "decimal", "uuid", "encodings.*", "importlib.readers", "sdl2"),
]
UNWANTED = [
    *("tkinter", "ssl", "_ssl", "_hashlib", "readline", "sqlite3", "curses", "_curses", "_uuid"),
    *("_testcapi", "_testinternalcapi", "sdl2dll"),
]


def modules_loaded_by_name() -> list[str]:
    commands = [f"commands.{name}" for name in COMMANDS if name not in NEED_PYTHON]
    addresses = [each for game in GAMES.values() for each in (game.match, game.bots)]
    parts = (part for kit in KITS.values() for part in vars(kit).values())
    addresses += [part.address for part in parts if isinstance(part, Late)]
    return [*commands, *(address.partition(":")[0] for address in addresses)]


def freeze(platform: str, wheels: Sequence[Path], work: Path) -> Path:
    """Gives the folder that the executable is in. It has no assets yet."""
    # Neither has types.
    distribution = importlib.import_module("setuptools").Distribution({"name": PROGRAM})
    command = importlib.import_module("direct.dist.commands").build_apps(distribution)
    sides = (16, 32, 48, 128, 256)
    for side in sides:
        icon().resize((side, side)).save(work / f"icon-{side}.png")
    vars(command).update(
        build_base=str(work),
        gui_apps={PROGRAM: str(ROOT / "main.py")},
        platforms=[platform],
        requirements_path=str(REQUIREMENTS),
        use_optimized_wheels=False,
        download_wheels=lambda _platform: list(map(str, wheels)),
        plugins=["pandagl", "p3openal_audio"],
        icons={PROGRAM: [str(work / f"icon-{side}.png") for side in sides]},
        include_modules={"*": [*modules_loaded_by_name(), *HIDDEN_LIBRARY_MODULES]},
        exclude_modules={"*": UNWANTED},
    )
    command.ensure_finalized()
    # Whatever else is installed here must not find its way in.
    installed, path = {sysconfig.get_path("purelib"), sysconfig.get_path("platlib")}, sys.path
    sys.path = [str(ROOT), *(entry for entry in path if entry not in installed)]
    try:
        with chdir(work):
            command.run()
    finally:
        sys.path = path
    return work / platform
