"""Puts the full text of each licence in the folder, for all that the folder holds."""

import json
import re
import shutil
import sys
import sysconfig
from collections.abc import Collection, Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from commands.folder.wheels import ROOT
from rules.errors import SetupError

TEXTS = Path(__file__).with_name("licences")
LICENCE = re.compile(r"(^|/)(licen[cs]e|copying|notice)[^/]*$", re.IGNORECASE)
LIBRARY = re.compile(r"^lib.*\.(so|dylib)\b|\.dll$")
# Panda3D's wheel has only its own licence. These are what its libraries, and Python's, are made of.
MADE_OF = {
    "libpanda.*": (
        *("Eigen", "FreeType", "HarfBuzz", "libjpeg", "libpng", "libsquish", "libtiff"),
        *("Ogg", "OpenEXR", "Opus", "opusfile", "Vorbis"),
    ),
    "libpandaexpress.*": ("OpenSSL", "zlib"),
    "libpandabullet.*": ("Bullet",),
    "libpanda[fg][xl].*": (),
    "libp3openal_audio.dylib": ("OpenAL Soft", "bs2b", "fmt", "PFFFT"),
    "libp3openal_audio.*": ("OpenAL Soft", "bs2b"),
    "libp3dtool*": ("OpenSSL",),
    "libp3interrogatedb.*": (),
    "libp3windisplay.*": (),
    "libcg*": ("Cg",),
    "cg*.dll": ("Cg",),
    "libpython3*": (),
    "python3*.dll": (),
    "libsdl2.dylib": (),
    "libffi*": ("libffi",),
    "libbz2.*": ("bzip2",),
    "liblzma.*": ("xz",),
    "libz.*": ("zlib",),
    "api-ms-win-crt-*": ("Visual C++ runtime",),
    "msvcp140*": ("Visual C++ runtime",),
    "vcruntime140*": ("Visual C++ runtime",),
}
# On some systems these have no file of their own, and the wheels of the last two have no text.
ALWAYS = ("Inside Python", "bzip2", "xz", "libffi", "SDL2", "PySDL2")
# Where a Rust crate gives a choice, the first of these that it offers is taken.
CRATE_LICENCES = ("Apache-2.0", "MIT", "Unicode-3.0")


def add_licences(folder: Path, wheels: Sequence[Path]) -> None:
    """Raises a SetupError if the folder holds a library whose licence isn't known."""
    licences, names, covered = folder / "licences", set(ALWAYS), set[str]()
    licences.mkdir(exist_ok=True)
    for wheel in wheels:
        name = wheel.name.split("-")[0]
        with ZipFile(wheel) as archive:
            (licences / f"{name}.txt").write_bytes(_own_licences(archive))
            if crates := dict(_crates(archive)):
                listing = "".join(f"{crate}: {', '.join(of)}\n" for crate, of in crates.items())
                (licences / f"Inside {name}.txt").write_text(listing, "utf-8")
                names.update(*crates.values())
            if name != "panda3d":
                covered.update(PurePosixPath(path).name.lower() for path in archive.namelist())
    files = {path.name.lower() for path in folder.rglob("*")}
    names.update(licences_of(set(filter(LIBRARY.search, files)) - covered))
    for name in names:
        shutil.copy(TEXTS / f"{name}.txt", licences)
    shutil.copy(ROOT / "assets/fonts/OFL.txt", licences / "Nunito.txt")
    shutil.copy(_python_licence(), licences / "Python.txt")


def licences_of(libraries: Collection[str]) -> Iterator[str]:
    for library in libraries:
        pattern = next((each for each in MADE_OF if fnmatchcase(library, each)), None)
        if pattern is None:
            raise SetupError("{file} is in the folder, but its licence isn't known", file=library)
        yield from MADE_OF[pattern]


def _own_licences(wheel: ZipFile) -> bytes:
    names = filter(LICENCE.search, wheel.namelist())
    texts = [wheel.read(name) for name in names if not name.endswith((".py", ".pyi", "/"))]
    if not texts:
        raise SetupError("{file} holds no licence", file=wheel.filename)
    return b"\n\n".join(texts)


def _crates(wheel: ZipFile) -> Iterator[tuple[str, list[str]]]:
    """Each Rust crate that the wheel says it is built from, with its authors, and its licences."""
    for path in (name for name in wheel.namelist() if name.endswith(".cyclonedx.json")):
        for crate in json.loads(wheel.read(path))["components"]:
            name = f"{crate['name']} {crate['version']}"
            holders = crate.get("author") or f"the authors of {crate['name']}"
            terms = crate["licenses"][0]["expression"].split(" AND ")
            yield f"{name}, copyright {holders}", [_chosen(name, choice) for choice in terms]


def _chosen(crate: str, choice: str) -> str:
    offered = choice.strip("()").split()
    if chosen := next((name for name in CRATE_LICENCES if name in offered), None):
        return chosen
    raise SetupError("{crate} has a licence with no text here: {name}", crate=crate, name=choice)


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in sorted(Path(folder).glob("LICENSE*.txt")):
            return path
    raise SetupError("this Python has no LICENSE.txt to put in the folder")
