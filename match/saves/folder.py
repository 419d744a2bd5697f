"""The folder of saved games: one file each, with a picture beside it."""

from datetime import datetime
from pathlib import Path

from match.files.storage import files_in, patiently, unused_path
from match.identity import DATE_FORMAT

ENDINGS = (".json", ".json.txt")


def games_folder(home: Path) -> Path:
    return home / "games"


def new_game_path(home: Path, game: str) -> Path:
    return unused_path(games_folder(home), f"{datetime.now():{DATE_FORMAT}}-{game}", ".json")


def picture_path(game_path: Path) -> Path:
    return game_path.with_suffix(".jpg")


def saved_games(home: Path) -> list[Path]:
    """The last written first."""
    return files_in(games_folder(home), ENDINGS)


def delete_save(path: Path) -> None:
    """Raises OSError."""
    patiently(lambda: path.unlink(missing_ok=True))
    patiently(lambda: picture_path(path).unlink(missing_ok=True))
