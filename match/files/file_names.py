"""Turns what a player typed into a file's name that every system accepts."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Mapping
from itertools import count
from pathlib import Path

from match.files.storage import write_atomically

LONGEST_STEM = 48
WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def file_stem(text: str, fallback: str) -> str:
    """Only letters, digits, spaces and hyphens, so it can never name another folder."""
    letters = unicodedata.normalize("NFC", text[: 4 * LONGEST_STEM])
    kept = "".join(each if each.isalnum() or each == "-" else " " for each in letters)
    stem = " ".join(kept.split())[:LONGEST_STEM].strip(" -") or fallback
    return f"{fallback} {stem}" if WINDOWS_DEVICES.fullmatch(stem) else stem


def numbered_path(folder: Path, stem: str, will_do: Callable[[Path], bool]) -> Path:
    """The first that will do of `stem.json`, `stem 2.json` and so on."""
    stems = (stem if number == 1 else f"{stem} {number}" for number in count(1))
    return next(filter(will_do, (folder / f"{each}.json" for each in stems)))


def titled_apart(titles: Mapping[Path, str]) -> dict[Path, str]:
    """Namesakes get numbers. Those come from their files' names, so they stay as files change."""
    shown, last, counts = {}, Counter[str](), Counter(titles.values())
    for number, path in sorted((_number_of(path, title), path) for path, title in titles.items()):
        title = titles[path]
        last[title] = number = max(number, last[title] + 1)
        shown[path] = f"{title} ({number})" if min(number, counts[title]) > 1 else title
    return shown


def _number_of(path: Path, title: str) -> int:
    found = re.search(r" (\d{1,4})$", path.stem)
    return int(found[1]) if found and path.stem != file_stem(title, "") else 1


def write_once(folder: Path, stem: str, content: bytes) -> Path:
    """Never in place of a different file, nor beside one that is the same. Raises OSError."""

    def will_do(path: Path) -> bool:
        return not path.exists() or (path.is_file() and path.read_bytes() == content)

    write_atomically(path := numbered_path(folder, stem, will_do), content)
    return path
