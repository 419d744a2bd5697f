"""Every save's listing, read a few at a time. The index on the disk is only a cache."""

import contextlib
import math
import time
import zlib
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from match.catalogue import GAMES
from match.files.decoding import read_bytes
from match.files.storage import Stamp, stamps_in, write_atomically
from match.record import GAME_FILE, read_match
from match.saves.folder import ENDINGS, games_folder
from match.saves.listing import listing_of
from match.saves.play_log import read_log
from match.saves.played_games import PlayedGames, Save
from rules.errors import ToppletopError

INDEX_FORMAT = "toppletop-index"
# Raise it whenever a listing or a feat changes its meaning.
INDEX_VERSION = 3
INDEX_LIMIT_BYTES = 200_000_000


@dataclass(frozen=True)
class _Entry:
    save: Save
    stamp: Stamp
    # Of the file, so that a folder that has been copied needn't be played through again.
    checksum: int


class _IndexFile(msgspec.Struct):
    format: str
    version: int
    # Of `games`, so that no damage to them can pass for the truth.
    checksum: int
    games: msgspec.Raw


def index_path(home: Path) -> Path:
    return home / "cache" / "games.json"


class SaveIndex:
    def __init__(self, home: Path) -> None:
        self.home = home
        self._entries = {entry.save.name: entry for entry in _read_index(index_path(home))}
        self._has_news = False
        self.look_again()

    def look_again(self) -> None:
        """After a file has been added, changed or removed."""
        self._stamps = stamps_in(games_folder(self.home), ENDINGS)
        self._has_news |= not self._entries.keys() <= self._stamps.keys()
        self._unread = [name for name in reversed(self._stamps) if not self._is_current(name)]
        self._played: PlayedGames | None = None

    def path_of(self, name: str) -> Path:
        return games_folder(self.home) / name

    @property
    def share_done(self) -> float:
        return 1 - len(self._unread) / max(len(self._stamps), 1)

    @property
    def played(self) -> PlayedGames:
        """From the saves that have been read so far."""
        if self._played is None:
            saves = [self._entries[name].save for name in self._stamps if self._is_current(name)]
            self._played = PlayedGames(saves, read_log(self.home).series)
        return self._played

    def read(self, seconds: float = math.inf) -> PlayedGames:
        """Goes on for about that long, with the last written first."""
        until_s = time.perf_counter() + seconds
        while self._unread and time.perf_counter() < until_s:
            self._read_one(self._unread.pop())
            # Sorting thousands into games takes longer than a frame, so it is done rarely.
            done = len(self._stamps) - len(self._unread)
            if not self._unread or done % (done // 10 + 1) == 0:
                self._played = None
        if not self._unread:
            self.keep()
        return self.played

    def keep(self) -> None:
        if self._has_news:
            self._has_news = False
            entries = (self._entries[name] for name in self._stamps if name in self._entries)
            # A file that couldn't be read may only have been locked, so it is tried again.
            games = msgspec.json.encode(
                [each for each in entries if each.save.listing and _is_text(each.save.name)]
            )
            index = _IndexFile(INDEX_FORMAT, INDEX_VERSION, zlib.crc32(games), msgspec.Raw(games))
            with contextlib.suppress(OSError):
                write_atomically(index_path(self.home), msgspec.json.encode(index))

    def _is_current(self, name: str) -> bool:
        return name in self._entries and self._entries[name].stamp == self._stamps[name]

    def _read_one(self, name: str) -> None:
        path, stamp, known = self.path_of(name), self._stamps[name], self._entries.get(name)
        try:
            checksum = zlib.crc32(read_bytes(path, GAME_FILE.limit_bytes))
            if known and known.save.listing and known.checksum == checksum:
                self._entries[name] = replace(known, stamp=stamp)
            else:
                save = Save(name, listing_of(read_match(path)))
                self._entries[name] = _Entry(save, stamp, checksum)
            self._has_news = True
        except ToppletopError:
            self._entries[name] = _Entry(Save(name, None), stamp, 0)


def _is_text(name: str) -> bool:
    """A file's name on Linux can be any bytes."""
    return name.encode(errors="replace").decode() == name


def _read_index(path: Path) -> list[_Entry]:
    with contextlib.suppress(ValueError, RecursionError, ToppletopError):
        index = msgspec.json.decode(read_bytes(path, INDEX_LIMIT_BYTES), type=_IndexFile)
        expected = (INDEX_FORMAT, INDEX_VERSION, zlib.crc32(index.games))
        if (index.format, index.version, index.checksum) == expected:
            entries = msgspec.json.decode(index.games, type=list[_Entry])
            return [e for e in entries if e.save.listing and e.save.listing.game in GAMES]
    return []
