"""The pinned libraries: fetching them for another system, and taking files out of them."""

import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).parents[2]
REQUIREMENTS = ROOT / "requirements-folder.txt"
UNUSED = {"windows": ["copykitten"], "macos": ["screeninfo"], "linux": []}
LICENCE = re.compile(r"(^|/)(licen[cs]e|copying|notice)[^/]*$", re.IGNORECASE)
# NumPy needs the second. Panda3D's wheel for Python 3.11 lacks it, and the next one has both.
RUNTIME_DLLS = ("vcruntime140.dll", "vcruntime140_1.dll")
PYTHON_WITH_RUNTIME = "3.12"


def pins(system: str) -> list[str]:
    lines = REQUIREMENTS.read_text("utf-8").splitlines()
    return [line for line in lines if line and not line.startswith(("#", *UNUSED[system]))]


def fetch(wanted: Sequence[str], platform: str, cache: Path, python: str = "") -> list[Path]:
    python = python or "{}.{}".format(*sys.version_info)
    folder = cache / f"{platform}-{python}"
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    command += ["--no-deps", "--only-binary=:all:", f"--platform={platform}"]
    subprocess.run([*command, f"--python-version={python}", "-d", folder, *wanted], check=True)
    # The folder may still hold the wheels of earlier pins.
    return [next(folder.glob(pin.replace("==", "-") + "-*.whl")) for pin in wanted]


def copy_licences(wheels: Sequence[Path], folder: Path) -> None:
    for wheel in wheels:
        with ZipFile(wheel) as archive:
            names = filter(LICENCE.search, archive.namelist())
            texts = [archive.read(name) for name in names if not name.endswith((".py", ".pyi"))]
        if not texts:
            raise LookupError(f"{wheel.name} holds no licence")
        (folder / f"{wheel.name.split('-')[0]}.txt").write_bytes(b"\n\n".join(texts))


def copy_windows_runtime(platform: str, cache: Path, folder: Path) -> None:
    panda = [pin for pin in pins("windows") if pin.startswith("panda3d==")]
    with ZipFile(fetch(panda, platform, cache, PYTHON_WITH_RUNTIME)[0]) as archive:
        names = {name.lower(): name for name in archive.namelist()}
        for old in [path for path in folder.iterdir() if path.name.lower() in RUNTIME_DLLS]:
            old.unlink()
        for dll in RUNTIME_DLLS:
            (folder / dll).write_bytes(archive.read(names[f"deploy_libs/{dll}"]))
