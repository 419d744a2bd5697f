"""Where the player's own files live."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    chosen = os.environ.get("TOPPLETOP_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Toppletop", appauthor=False)


def maps_folder(home: Path | None = None) -> Path:
    return (home or home_folder()) / "maps"
