"""Replaces a file with no risk to the old one, or to what another program has put there."""

import contextlib
import json
import os
import secrets
import sys
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
Stamp = tuple[int, int, int]
# No file has this stamp, so in replacing it, one that has appeared meanwhile is kept.
NO_FILE: Stamp = (0, 0, 0)
_PARTS = ".toppletop-*.part"
# No write takes this long.
STALE_S = 60
# On Windows a file can't be replaced or removed while a virus scanner or an indexer has it open.
PAUSES_S = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.8)


class ChangedElsewhereError(OSError):
    """The file is no longer the one that we read or wrote."""


def stamp_of(path: Path | os.DirEntry[str]) -> Stamp | None:
    """Changes whenever the file is replaced or written to. None if there is no file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


def write_atomically(path: Path, content: bytes, replacing: Stamp | None = None) -> Stamp | None:
    """Afterwards the file is wholly old or wholly new, even if the power fails. Raises OSError.

    With `replacing`, a file that has any other stamp is left as it is. Gives the new stamp.
    """
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    _remove_stale_parts_once(path.parent)
    part = path.with_name(f".toppletop-{secrets.token_hex(4)}.part")
    try:
        with part.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        stamp = stamp_of(part)
        patiently(lambda: _replace(part, path, replacing))
    except OSError:
        with contextlib.suppress(OSError):
            part.unlink()
        raise
    _flush_folder(path.parent)
    return stamp


def _replace(part: Path, path: Path, replacing: Stamp | None) -> None:
    if replacing is not None and stamp_of(path) not in (replacing, None):
        raise ChangedElsewhereError
    part.replace(path)


def patiently(attempt: Callable[[], T]) -> T:
    """Tries again for a moment if another program is in the way."""
    for pause_s in PAUSES_S if sys.platform == "win32" else ():
        try:
            return attempt()
        except PermissionError:
            time.sleep(pause_s)
    return attempt()


def _remove_stale_parts(folder: Path, pattern: str = _PARTS) -> None:
    """A program that is killed as it writes leaves the part behind."""
    with contextlib.suppress(OSError):
        for part in folder.glob(pattern):
            with contextlib.suppress(OSError):
                if abs(time.time() - part.stat().st_mtime) > STALE_S:
                    part.unlink()


_remove_stale_parts_once = cache(_remove_stale_parts)


def tidy_up(home: Path) -> None:
    for pattern in (_PARTS, f"*/{_PARTS}"):
        _remove_stale_parts(home, pattern)


def _flush_folder(folder: Path) -> None:
    # Windows and some network drives can't open or flush a folder.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def back_up(path: Path) -> None:
    """Raises OSError."""
    write_atomically(unused_path(path.parent, path.name, ".bak"), path.read_bytes())


def back_up_if_typed(path: Path) -> None:
    """Comments can't be written back, so a file that isn't strict JSON is kept beside the new."""
    try:
        if path.is_file() and (content := path.read_bytes()):
            json.loads(content)
    except (ValueError, RecursionError):
        back_up(path)


def files_in(folder: Path, endings: tuple[str, ...]) -> list[Path]:
    """The last written first."""
    return [folder / name for name in stamps_in(folder, endings)]


def stamps_in(folder: Path, endings: tuple[str, ...]) -> dict[str, Stamp]:
    """By name, the last written first. The hidden files of a Mac and of Word are left out."""
    try:
        with os.scandir(folder) as entries:
            wanted = [entry for entry in entries if entry.name.lower().endswith(endings)]
    except OSError:
        return {}
    seen = (entry for entry in wanted if not entry.name.startswith(("._", "~$")))
    found = [(entry.name, stamp) for entry in seen if (stamp := stamp_of(entry))]
    return dict(sorted(found, key=lambda each: (each[1][1], each[0]), reverse=True))


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """The random part keeps two copies of the program from choosing the same name."""
    return folder / f"{stem}-{secrets.token_hex(3)}{suffix}"
