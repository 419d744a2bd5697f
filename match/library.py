"""The folder of saved games: one file each, with a picture beside it."""

import contextlib
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from match.files import convert, naming, read_document
from match.misgivings import heard_by
from match.record import FORMAT, LIMIT_BYTES, VERSION, load_match, read_setup
from match.setup import Setup
from match.storage import patiently, stamp_of, unused_path
from rules.errors import ToppletopError

ENDINGS = (".json", ".json.txt")


@dataclass(frozen=True)
class Standing:
    """Kept in each save, so that games can be listed without being played through."""

    scores: list[float]
    winners: list[int]


@dataclass(frozen=True)
class Listing:
    path: Path
    saved_at: datetime
    setup: Setup
    standing: Standing


def games_folder(home: Path) -> Path:
    return home / "games"


def new_game_path(home: Path, game: str) -> Path:
    return unused_path(games_folder(home), f"{datetime.now():%Y-%m-%d-%H%M}-{game}", ".json")


def picture_path(game_path: Path) -> Path:
    return game_path.with_suffix(".jpg")


def saved_games(home: Path) -> list[Path]:
    """Newest first."""
    try:
        paths = games_folder(home).iterdir()
        stamps = {path: stamp_of(path) for path in paths if path.name.lower().endswith(ENDINGS)}
    except OSError:
        return []
    times = {path: stamp[1] for path, stamp in stamps.items() if stamp}
    return sorted(times, key=times.__getitem__, reverse=True)


def read_listing(path: Path) -> Listing:
    # Warnings can wait until the game is opened.
    with heard_by(lambda _misgiving: None):
        return _read_listing(path)


def _read_listing(path: Path) -> Listing:
    document = read_document(path, FORMAT, VERSION, LIMIT_BYTES)
    with naming(path):
        setup = read_setup(document)
        kept = document.get("standing")
        standing = None if kept is None else convert(kept, Standing, "standing")
    if standing is None or len(standing.scores) != len(setup.seats):
        match = load_match(path)
        standing = Standing(list(match.scores), list(match.winners))
    stamp = stamp_of(path)
    return Listing(path, datetime.fromtimestamp(stamp[1] / 1e9 if stamp else 0), setup, standing)


def last_unfinished(home: Path, among_newest: int = 8) -> Listing | None:
    for path in saved_games(home)[:among_newest]:
        with contextlib.suppress(ToppletopError):
            listing = read_listing(path)
            if not listing.standing.winners:
                return listing
    return None


def delete_game(path: Path) -> None:
    """Raises OSError."""
    patiently(lambda: path.unlink(missing_ok=True))
    patiently(lambda: picture_path(path).unlink(missing_ok=True))
