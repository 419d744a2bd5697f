"""Renames a saved game, and copies one out of the library or into it."""

import contextlib
import os
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

import platformdirs

from match.files import read_document
from match.files.decoding import as_saved
from match.files.file_names import file_stem
from match.files.storage import stamp_of, write_atomically
from match.record import FORMAT, LIMIT_BYTES, VERSION, encode, load_match, to_document
from match.saves.folder import Standing, new_game_path, saved_games
from rules.errors import BadFileError, ToppletopError, translatable

HEAD_BYTES = 200
MOST_LOOKED_AT = 2000


def exports_folder(home: Path) -> Path:
    return home / "exported"


def rename_game(path: Path, title: str) -> None:
    """It keeps its date. Raises OSError or a ToppletopError."""
    stamp = stamp_of(path)
    document = read_document(path, FORMAT, VERSION, LIMIT_BYTES)
    try:
        content = encode(document | {"title": title})
    except TypeError:
        raise BadFileError(translatable("It has a key twice, so it is left as it is")) from None
    write_atomically(path, content, stamp)
    if stamp:
        os.utime(path, ns=(stamp[1], stamp[1]))


def export_game(home: Path, path: Path, name: str) -> Path:
    """Never in place of another game. Raises OSError."""
    content, stem = path.read_bytes(), file_stem(name, "game")
    stems = (stem if number == 1 else f"{stem} {number}" for number in count(1))
    paths = (exports_folder(home) / f"{each}.json" for each in stems)
    copy = next(each for each in paths if not each.exists() or _holds(each, content))
    write_atomically(copy, content)
    return copy


def import_game(home: Path, path: Path) -> Path:
    """A game that is here already is refused, since it would count twice in the record."""
    path = as_saved(path)
    match = load_match(path)
    document = to_document(match)
    seed, moves = str(match.setup.seed).encode(), encode({"": document["moves"]})
    content = path.read_bytes()
    for other in saved_games(home):
        with contextlib.suppress(OSError, ToppletopError):
            if _holds(other, content) or (
                seed in _head(other, 4000)
                and (twin := load_match(other)).credited == match.credited
                and encode({"": to_document(twin)["moves"]}) == moves
            ):
                break
    else:
        copy = new_game_path(home, match.setup.game)
        standing = Standing(list(match.scores), list(match.winners))
        write_atomically(copy, encode(document | {"standing": standing}))
        return copy
    raise BadFileError(translatable("That game is in your list already"))


def games_lying_about(home: Path) -> list[Path]:
    """Saved games where a file that somebody sent would be put, newest first."""
    folders = (
        platformdirs.user_downloads_path(),
        platformdirs.user_desktop_path(),
        exports_folder(home),
    )
    stamps = {path: stamp_of(path) or (0, 0, 0) for each in folders for path in _games_in(each)}
    return sorted(stamps, key=lambda path: stamps[path][1], reverse=True)


def _games_in(folder: Path) -> Iterator[Path]:
    with contextlib.suppress(OSError):
        for path in islice(folder.glob("*.json*"), MOST_LOOKED_AT):
            with contextlib.suppress(OSError):
                if path.is_file() and FORMAT.encode() in _head(path, HEAD_BYTES):
                    yield path


def _head(path: Path, size: int) -> bytes:
    with path.open("rb") as file:
        return file.read(size)


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.stat().st_size == len(content) and path.read_bytes() == content
