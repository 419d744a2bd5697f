"""Puts the executable, the assets, the licences and a note for the player in one archive."""

import shutil
import sys
import tempfile
from pathlib import Path

from commands.folder import mac_app, wheels
from commands.folder.freezing import PROGRAM, freeze
from commands.folder.licensing import add_licences
from commands.folder.wheels import ROOT
from rules.errors import SetupError

NAME = "Toppletop"
PLATFORMS = {"windows": "win_amd64", "macos": "macosx_11_0_arm64", "linux": "manylinux2014_x86_64"}
# The folder holds the Python that builds it, and the pinned NumPy has no wheels beyond this.
NEWEST_PYTHON = (3, 13)
CACHE = ROOT / "build"
NOTES = Path(__file__).parent / "notes"
NOT_ASSETS = shutil.ignore_patterns("*.py", "__pycache__", "*.po")


def build_archive(system: str) -> Path:
    if sys.version_info[:2] > NEWEST_PYTHON:
        raise SetupError("a folder is built with Python 3.11 to {}.{}".format(*NEWEST_PYTHON))
    platform = PLATFORMS[system]
    libraries = wheels.fetch_all(system, platform, CACHE)
    with tempfile.TemporaryDirectory() as work:
        folder = freeze(platform, libraries, Path(work)).rename(Path(work, NAME))
        if system == "macos":
            app = (folder / f"{PROGRAM}.app").rename(folder / f"{NAME}.app")
            _copy_assets(system, libraries, app / "Contents/Resources/assets")
            mac_app.finish(app, CACHE)
        else:
            _copy_assets(system, libraries, folder / "assets")
        if system == "windows":
            wheels.copy_windows_runtime(platform, CACHE, folder)
            (folder / "doctor.cmd").write_bytes(b'@start "" "%~dp0toppletop.exe" doctor\r\n')
        shutil.copytree(NOTES, folder, dirs_exist_ok=True)
        add_licences(folder, libraries)
        # Not every program that unpacks a zip keeps the permission to run a file.
        kind = "zip" if system == "windows" else "gztar"
        return Path(shutil.make_archive(str(ROOT / "dist" / f"{NAME}-{system}"), kind, work, NAME))


def _copy_assets(system: str, libraries: list[Path], folder: Path) -> None:
    shutil.copytree(ROOT / "assets", folder, ignore=NOT_ASSETS)
    wheels.copy_library_data(libraries, folder)
    wheels.copy_sdl(system, libraries, folder)
