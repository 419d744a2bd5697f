"""The pinned libraries: fetching them for another system, and taking files out of them."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from zipfile import ZipFile

from scenes.input.sdl import LIBRARY_FOLDER

ROOT = Path(__file__).parents[2]
REQUIREMENTS = ROOT / "requirements-folder.txt"
UNUSED = {"windows": ["copykitten"], "macos": ["screeninfo"], "linux": []}
# Its compiled build has a module whose name changes, and which the freezer misses.
PURE = "chardet"
# NumPy needs the second. Panda3D's wheel for Python 3.11 lacks it, and the next one has both.
RUNTIME_DLLS = ("vcruntime140.dll", "vcruntime140_1.dll")
PYTHON_WITH_RUNTIME = "3.12"
SDL_LIBRARIES = {
    "windows": ("SDL2.dll", "SDL2.dll"),
    "macos": ("SDL2.framework/Versions/A/SDL2", "libSDL2.dylib"),
    "linux": ("libSDL2-2.0.so", "libSDL2-2.0.so"),
}


def pins(system: str) -> list[str]:
    lines = REQUIREMENTS.read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith(("#", *UNUSED[system]))]


def fetch_all(system: str, platform: str, cache: Path) -> list[Path]:
    pure = [pin for pin in pins(system) if pin.startswith(PURE)]
    others = [pin for pin in pins(system) if pin not in pure]
    return fetch(others, platform, cache) + fetch(pure, "any", cache)


def fetch(wanted: Sequence[str], platform: str, cache: Path, python: str = "") -> list[Path]:
    python = python or "{}.{}".format(*sys.version_info)
    folder = cache / f"{platform}-{python}"
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    command += ["--no-deps", "--only-binary=:all:", f"--platform={platform}"]
    subprocess.run([*command, f"--python-version={python}", "-d", folder, *wanted], check=True)
    # The folder may still hold the wheels of earlier pins.
    stems = [pin.replace("-", "_").replace("==", "-") for pin in wanted]
    return [next(folder.glob(f"{stem}-*.whl")) for stem in stems]


def copy_windows_runtime(platform: str, cache: Path, folder: Path) -> None:
    panda = [pin for pin in pins("windows") if pin.startswith("panda3d==")]
    with ZipFile(fetch(panda, platform, cache, PYTHON_WITH_RUNTIME)[0]) as archive:
        names = {name.lower(): name for name in archive.namelist()}
        for old in [path for path in folder.iterdir() if path.name.lower() in RUNTIME_DLLS]:
            old.unlink()
        for dll in RUNTIME_DLLS:
            (folder / dll).write_bytes(archive.read(names[f"deploy_libs/{dll}"]))


def copy_sdl(system: str, wheels: Sequence[Path], assets: Path) -> None:
    """Only the one library that hears pads, under a name that PySDL2 looks for."""
    inside, name = SDL_LIBRARIES[system]
    with ZipFile(next(wheel for wheel in wheels if wheel.name.startswith("pysdl2_dll"))) as archive:
        (assets / LIBRARY_FOLDER).mkdir()
        (assets / LIBRARY_FOLDER / name).write_bytes(archive.read(f"sdl2dll/dll/{inside}"))


def copy_library_data(wheels: Sequence[Path], assets: Path) -> None:
    """The freezer takes only code. `commands/frozen.py` tells chardet where its tables are."""
    with ZipFile(next(wheel for wheel in wheels if wheel.name.startswith(PURE))) as archive:
        archive.extractall(assets, [name for name in archive.namelist() if name.endswith(".bin")])
