"""Every saved game's listing, read a few at a time. The index on the disk is only a cache."""

import contextlib
import math
import time
import zlib
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import msgspec

from match.catalogue import GAMES
from match.files.storage import Stamp, write_atomically
from match.saves.folder import games_folder, stamps_of_games
from match.saves.listing import Listing, Results, glance_at, study
from rules.errors import ToppletopError

INDEX_FORMAT = "toppletop-index"
# Raise it whenever a listing or a feat changes its meaning.
INDEX_VERSION = 1
LIMIT_BYTES = 200_000_000


@dataclass(frozen=True)
class IndexedSave:
    """With no listing, the file is damaged."""

    name: str
    stamp: Stamp
    listing: Listing | None = None
    results: Results | None = None

    @property
    def saved_at(self) -> datetime:
        with contextlib.suppress(OSError, OverflowError, ValueError):
            return datetime.fromtimestamp(self.stamp[1] / 1e9)
        return datetime(1970, 1, 1)


class _Index(msgspec.Struct):
    format: str
    version: int
    # Of `games`, so that no damage to them can pass for the truth.
    checksum: int
    games: msgspec.Raw


def index_path(home: Path) -> Path:
    return home / "cache" / "games.json"


class SaveIndex:
    def __init__(self, home: Path) -> None:
        self._home, self._folder = home, games_folder(home)
        self._known = {game.name: game for game in _read_index(index_path(home))}
        self._has_news = False
        # Counts changes, for whoever keeps something that was worked out from `games`.
        self.edition = 0
        self.look_again()

    def look_again(self) -> None:
        """After a file has been added, changed or removed."""
        self._stamps, before = stamps_of_games(self._home), self._known
        self._known = {n: game for n, game in before.items() if self._stamps.get(n) == game.stamp}
        self._has_news |= len(self._known) < len(before)
        self._unread = [name for name in reversed(self._stamps) if name not in self._known]
        self._unstudied = [name for name, game in self._known.items() if _wants_study(game)]
        self.edition += 1

    def path_of(self, game: IndexedSave) -> Path:
        return self._folder / game.name

    @property
    def games(self) -> list[IndexedSave]:
        """Those that have been read so far, newest first."""
        return [self._known[name] for name in self._stamps if name in self._known]

    def share_done(self, *, closely: bool = False) -> float:
        left = len(self._unread) + closely * len(self._unstudied)
        return 1 - left / max(len(self._stamps), 1)

    def read(self, seconds: float = math.inf, *, closely: bool = False) -> None:
        """Goes on for about that long. `closely` also plays finished games through."""
        until_s = time.perf_counter() + seconds
        while waiting := self._unread or (closely and self._unstudied):
            self._read_one(waiting.pop(), closely=waiting is self._unstudied)
            if time.perf_counter() > until_s and self.share_done(closely=closely) < 1:
                return
        self.keep_index()

    def keep_index(self) -> None:
        if self._has_news:
            self._has_news = False
            # A file that couldn't be read may only have been locked, so it is tried again.
            games = msgspec.json.encode(
                [game for game in self.games if game.listing and _is_text(game.name)]
            )
            index = _Index(INDEX_FORMAT, INDEX_VERSION, zlib.crc32(games), msgspec.Raw(games))
            with contextlib.suppress(OSError):
                write_atomically(index_path(self._home), msgspec.json.encode(index))

    def unfinished(self) -> list[IndexedSave]:
        """Newest first. A finished game is among them while its series waits for the next."""
        listed = [(game, game.listing) for game in self.games if game.listing]
        begun = {(each.place.id, each.place.number) for _game, each in listed if each.place}

        def waits(listing: Listing) -> bool:
            place = listing.place
            if not listing.winners or place is None:
                return not listing.winners
            return place.number < place.length and (place.id, place.number + 1) not in begun

        return [game for game, listing in listed if waits(listing)]

    def game_of_series(self, series_id: str, number: int) -> Path | None:
        for game in self.games:
            place = game.listing and game.listing.place
            if place and (place.id, place.number) == (series_id, number):
                return self.path_of(game)
        return None

    def _read_one(self, name: str, *, closely: bool) -> None:
        path, stamp = self._folder / name, self._stamps[name]
        try:
            game = IndexedSave(name, stamp, *(study(path) if closely else (glance_at(path), None)))
        except ToppletopError:
            game = IndexedSave(name, stamp)
        self._known[name], self._has_news = game, self._has_news or bool(game.listing)
        self.edition += 1
        if _wants_study(game):
            self._unstudied.append(name)


def _is_text(name: str) -> bool:
    """A file's name on Linux can be any bytes."""
    return name.encode(errors="replace").decode() == name


def _wants_study(game: IndexedSave) -> bool:
    return bool(game.listing and game.listing.is_on_record) and game.results is None


def _read_index(path: Path) -> list[IndexedSave]:
    with contextlib.suppress(OSError, ValueError, RecursionError, ToppletopError):
        if path.is_file() and path.stat().st_size <= LIMIT_BYTES:
            index = msgspec.json.decode(path.read_bytes(), type=_Index)
            expected = (INDEX_FORMAT, INDEX_VERSION, zlib.crc32(index.games))
            if (index.format, index.version, index.checksum) == expected:
                games = msgspec.json.decode(index.games, type=list[IndexedSave])
                return [game for game in games if game.listing and game.listing.game in GAMES]
    return []
