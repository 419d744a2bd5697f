"""What can be checked of the Mac app without a Mac: its layout, modules and signatures."""

import hashlib
import marshal
import os
import plistlib
import struct
from pathlib import Path

from direct.dist.FreezeTool import Freezer
from macholib.mach_o import LC_CODE_SIGNATURE
from macholib.MachO import MachO

from commands.folder.freezing import HIDDEN_LIBRARY_MODULES, modules_loaded_by_name
from commands.folder.mac_app import code_files
from commands.folder.mac_program import ARM64, PAGE
from match.files.shipped import assets_beside
from tests.folders.contents import check_contents

CODE_DIRECTORY = 0xFADE0C02
AD_HOC = 2
HASHES = {1: hashlib.sha1, 2: hashlib.sha256}
COMPILED = [
    *("panda3d.core", "panda3d.bullet", "numpy._core._multiarray_umath", "msgspec._core"),
    *("PIL._imaging", "PIL._imagingft", "copykitten._copykitten", "_ctypes"),
]


def check(folder: Path) -> None:
    contents = folder / "Toppletop.app/Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    program = contents / "MacOS" / about["CFBundleExecutable"]
    assert os.access(program, os.X_OK) and about["CFBundleIdentifier"]
    assert (contents / "Resources" / f"{about['CFBundleIconFile']}.icns").is_file()
    check_contents("macos", folder, assets_beside(program))

    frozen = frozen_modules(program.read_bytes())
    assert "__main__" in frozen and "commands.soak" not in frozen
    for module in (*modules_loaded_by_name(), *HIDDEN_LIBRARY_MODULES, "scenes.plunder.scene"):
        is_compiled = any(contents.glob(f"Frameworks/{module}.*"))
        assert module.endswith("*") or is_compiled or module in frozen, module
    for module in (*COMPILED, "libpandagl", "libp3openal_audio"):
        assert any(contents.glob(f"Frameworks/{module}.*")), module

    pages, files = 0, code_files(contents)
    for path in files:
        (header,) = MachO(path).headers
        assert header.header.cputype == ARM64, path
        for _, _, library in header.walkRelocatables():
            is_there = (contents / "Frameworks" / Path(library).name).is_file()
            is_apples = library.startswith(("/usr/lib/", "/System/Library/"))
            assert is_apples or (is_there and library[0] == "@"), f"{path.name} needs {library}"
        pages += check_signature(path, header)
    assert program in files
    print(f"macos: the layout and modules are right; {pages} hashes in {len(files)} files match")


def frozen_modules(program: bytes) -> set[str]:
    """Finds them as the program does, by the place that its `blobinfo` gives, and loads each."""
    info_at = Freezer()._find_symbol_macho(program, b"blobinfo")
    start, size, entry_at = struct.unpack_from("<2Q16xQ", program, info_at)
    blob, names = program[start : start + size], set()
    assert start % PAGE == 0 and len(blob) == size
    while (entry := struct.unpack_from("<2Qi", blob, entry_at))[0]:
        name_at, code_at, code_size = entry
        names.add(blob[name_at : blob.index(0, name_at)].decode())
        assert not code_size or marshal.loads(blob[code_at : code_at + abs(code_size)]).co_code
        entry_at += 24
    return names


def check_signature(path: Path, header) -> int:
    """Gives how many pages were compared with their hashes."""
    code = path.read_bytes()[header.offset : header.offset + header.size]
    (place,) = (command for load, command, _ in header.commands if load.cmd == LC_CODE_SIGNATURE)
    signature, pages = code[place.dataoff : place.dataoff + place.datasize], 0
    for entry in range(struct.unpack_from(">I", signature, 8)[0]):
        blob = signature[struct.unpack_from(">I", signature, 16 + 8 * entry)[0] :]
        if struct.unpack_from(">I", blob)[0] != CODE_DIRECTORY:
            continue
        flags, first, count, limit, size, kind, shift = struct.unpack_from(">12x2I8x2I2BxB", blob)
        assert flags & AD_HOC and limit == place.dataoff and count == -(-limit >> shift), path
        for n in range(count):
            page = code[n << shift : min((n + 1) << shift, limit)]
            assert HASHES[kind](page).digest()[:size] == blob[first + n * size :][:size], (path, n)
        pages += count
    assert pages, path
    return pages
