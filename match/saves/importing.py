"""Brings any of our files into the player's folder."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from pkgutil import resolve_name
from typing import TypeVar

import platformdirs

from match.catalogue import GAMES, FileKind
from match.files import Loaded, format_of, naming, read_json
from match.files.complaints import Warnings
from match.files.decoding import as_saved
from match.files.file_names import file_stem, write_once
from match.files.kept_file import KeptFile
from match.files.spelling import as_key
from match.files.storage import back_up, stamps_in, write_atomically
from match.record import GAME_FILE, encode, read_match, to_document
from match.saves.exchange import exports_folder
from match.saves.folder import ENDINGS, new_game_path
from match.saves.index import SaveIndex
from match.saves.listing import listing_of
from match.saves.people import PEOPLE_FILE, PeopleFile
from match.saves.play_log import note_play, read_log
from match.saves.played_games import PlayedGames, Save
from match.settings import SETTINGS_FILE, SettingsFile
from rules.errors import BadFileError, translatable
from rules.text import quoted

T = TypeVar("T")

HEAD_BYTES = 400
MOST_LOOKED_AT = 2000
_OF_NO_GAME = (
    FileKind(
        "toppletop-table",
        "match.toybox.saved:read_table",
        "tables",
        translatable("That table is now in the toy box."),
    ),
    FileKind(
        "toppletop-challenge",
        "match.challenges.files:read_challenge",
        "challenges",
        translatable("That challenge is now among your own, as {path}."),
    ),
    FileKind(
        "toppletop-stars",
        "match.saves.stars:StarsFile",
        None,
        translatable("Those stars are added to yours."),
    ),
)


@dataclass(frozen=True)
class Imported:
    path: Path
    # A sentence to translate, which says where it went. It may hold the {path}.
    news: str
    warnings: Warnings


def import_file(home: Path, path: Path) -> Imported:
    """Raises OSError or a ToppletopError."""
    path = as_saved(path)
    with naming(path):
        found = format_of(read_json(path, GAME_FILE.limit_bytes, [])) or GAME_FILE.name
    if (kind := as_key(found)) == as_key(GAME_FILE.name):
        return _import_game(home, path)
    if kind == as_key(SETTINGS_FILE.name):
        return _take_in(SettingsFile(home), path, translatable("Those settings are now in use."))
    if kind == as_key(PEOPLE_FILE.name):
        return _take_in(PeopleFile(home), path, translatable("Those names are now in use."))
    for own in (*_OF_NO_GAME, *(own for game in GAMES.values() for own in game.files)):
        if kind == as_key(own.format) and own.folder:
            return _copy_in(home / own.folder, resolve_name(own.reader), path, own.news)
        if kind == as_key(own.format):
            return _take_in(resolve_name(own.reader)(home), path, own.news)
    with naming(path):
        raise BadFileError(translatable("a {format} file can't be imported"), format=quoted(found))


def files_lying_about(home: Path) -> list[Path]:
    """Our files, where one that somebody sent would be put. The newest is first."""
    downloads, desktop = platformdirs.user_downloads_path(), platformdirs.user_desktop_path()
    found = dict(
        each for folder in (downloads, desktop, exports_folder(home)) for each in _ours(folder)
    )
    return sorted(found, key=found.__getitem__, reverse=True)


def _ours(folder: Path) -> Iterator[tuple[Path, int]]:
    for name, stamp in islice(stamps_in(folder, ENDINGS).items(), MOST_LOOKED_AT):
        with contextlib.suppress(OSError):
            if (path := folder / name).is_file():
                with path.open("rb") as file:
                    if b"toppletop-" in file.read(HEAD_BYTES).replace(b"\0", b"").lower():
                        yield path, stamp[1]


def _import_game(home: Path, path: Path) -> Imported:
    """One that is here already is taken only if it has got further."""
    match = read_match(path)
    match.identity = replace(match.identity, imported=True)
    here = [Save(game.name, game.listing) for game in SaveIndex(home).read().games]
    games = PlayedGames([Save("", listing_of(match)), *here], {}).games
    game = next(game for game in games if "" in game.names)
    known = [save.listing for save in here if save.name in game.names and save.listing]
    if game.name:
        raise BadFileError(translatable("That game is in your list already"))
    is_a_guests = all(each.identity.imported for each in known)
    order = max([read_log(home).order, *(game.listing.identity.order for game in games)])
    match.identity = replace(match.identity.after(order), imported=is_a_guests)
    write_atomically(copy := new_game_path(home, match.setup.game), encode(to_document(match)))
    note_play(home, match.identity.order, None)
    return Imported(copy, translatable("It is now at the top of your list."), [*match.warnings])


def _copy_in(
    folder: Path, read: Callable[[Path], Loaded[object]], path: Path, news: str
) -> Imported:
    warnings, content = read(path).warnings, path.read_bytes()
    stem = file_stem(path.name.partition(".")[0], "imported")
    return Imported(write_once(folder, stem, content), news, warnings)


def _take_in(file: KeptFile[T], path: Path, news: str) -> Imported:
    value, warnings = file.read(path)
    if file.path.exists():
        back_up(file.path)
    file.value = file.merged(value, file.usual, file.value)
    file.write()
    return Imported(file.path, news, warnings)
