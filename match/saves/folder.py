"""The folder of saved games: one file each, with a picture beside it."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from match.files.storage import Stamp, patiently, stamp_of, unused_path

ENDINGS = (".json", ".json.txt")


@dataclass(frozen=True)
class Standing:
    """Kept in each save, so that games can be listed without being played through."""

    scores: list[float]
    winners: list[int]


def games_folder(home: Path) -> Path:
    return home / "games"


def new_game_path(home: Path, game: str) -> Path:
    return unused_path(games_folder(home), f"{datetime.now():%Y-%m-%d-%H%M}-{game}", ".json")


def picture_path(game_path: Path) -> Path:
    return game_path.with_suffix(".jpg")


def stamps_of_games(home: Path) -> dict[str, Stamp]:
    """By file name, newest first."""
    try:
        paths = [
            path for path in games_folder(home).iterdir() if path.name.lower().endswith(ENDINGS)
        ]
    except OSError:
        return {}
    found = [(path.name, stamp) for path in paths if (stamp := stamp_of(path))]
    return dict(sorted(found, key=lambda each: each[1][1], reverse=True))


def saved_games(home: Path) -> list[Path]:
    """Newest first."""
    return [games_folder(home) / name for name in stamps_of_games(home)]


def delete_game(path: Path) -> None:
    """Raises OSError."""
    patiently(lambda: path.unlink(missing_ok=True))
    patiently(lambda: picture_path(path).unlink(missing_ok=True))
