"""Names the Mac app, and signs it ad hoc: Apple silicon runs no code whose hashes are wrong."""

import os
import plistlib
import shutil
import subprocess
import sys
from pathlib import Path

from macholib.MachO import MachO  # type: ignore[import-untyped]

from commands.folder.mac_program import ARM64, with_modules_inside
from commands.version import VERSION

SIGN_ON_A_MAC = ["codesign", "--force", "--deep", "--sign", "-"]
SIGNER_PACKAGES = ["sigtool", "cctools_osx-arm64"]
MACH_O_MAGICS = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")


def finish(app: Path, cache: Path) -> None:
    plist = app / "Contents/Info.plist"
    about = plistlib.loads(plist.read_bytes()) | {
        "CFBundleName": app.stem,
        "CFBundleDisplayName": app.stem,
        "CFBundleIdentifier": "org.toppletop.Toppletop",
        "CFBundleVersion": VERSION,
        "CFBundleShortVersionString": VERSION,
        "CFBundleSignature": "????",
        "LSMinimumSystemVersion": "11.0",
    }
    plist.write_bytes(plistlib.dumps(about))
    program = app / "Contents/MacOS" / about["CFBundleExecutable"]
    program.write_bytes(with_modules_inside(program.read_bytes()))
    _drop_intel_code(app)
    if sys.platform == "darwin":
        subprocess.run([*SIGN_ON_A_MAC, app], check=True)
    elif tools := _signer(cache / "signer"):
        _sign_each_file(app, tools)
    else:
        advice = f"On a Mac, run: {' '.join(SIGN_ON_A_MAC)} {app.name}"
        print(f"toppletop: warning: the app is not signed. {advice}", file=sys.stderr)


def code_files(app: Path) -> list[Path]:
    def is_code(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(4) in MACH_O_MAGICS

    return sorted(path for path in app.rglob("*") if path.is_file() and is_code(path))


def _drop_intel_code(app: Path) -> None:
    """Half of each of Panda3D's libraries, and the whole of one."""
    for path in code_files(app):
        half = next((each for each in MachO(path).headers if each.header.cputype == ARM64), None)
        if half is None:
            path.unlink()
        elif half.offset:
            path.write_bytes(path.read_bytes()[half.offset : half.offset + half.size])


def _signer(home: Path) -> Path | None:
    """The folder of sigtool's `codesign`. It comes from conda-forge, if micromamba is at hand."""
    tools = home / "bin"
    if not (tools / "codesign").exists() and shutil.which("micromamba"):
        create = ["micromamba", "create", "--yes", "--quiet", "--channel=conda-forge"]
        subprocess.run([*create, f"--prefix={home}", *SIGNER_PACKAGES], stdout=sys.stderr)
    return tools if (tools / "codesign").exists() else None


def _sign_each_file(app: Path, tools: Path) -> None:
    environment = os.environ | {"CODESIGN_ALLOCATE": str(next(tools.glob("*codesign_allocate")))}
    for path in code_files(app):
        subprocess.run([tools / "codesign", "-f", "-s", "-", path], check=True, env=environment)
