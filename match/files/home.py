"""Where the player's own files live."""

import os
import re
from pathlib import Path, PureWindowsPath

import platformdirs

from match.files.shipped import ASSETS


def home_folder() -> Path:
    chosen = os.environ.get("TOPPLETOP_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Toppletop", appauthor=False)


def maps_folder(home: Path | None = None) -> Path:
    return (home or home_folder()) / "maps"


def without_folders(map_name: str) -> str:
    """A map's path, as files hold it: `maps/NAME` for the player's own, or `assets/maps/NAME`."""
    path = PureWindowsPath(map_name)
    is_shipped = path.parts[-3:-1] == ("assets", "maps")
    return f"{'assets/' * is_shipped}maps/{path.name}" if path.anchor else map_name


def with_folders(map_name: str) -> str:
    """The other way: where that map is on this computer."""
    folder, _slash, name = map_name.rpartition("/")
    found = {"maps": maps_folder(), "assets/maps": ASSETS / "maps"}.get(folder)
    return str(found / name) if found else map_name


def without_account(text: str) -> str:
    """For a log, which may be sent with a bug report. Python doubles a backslash in some places."""
    account = re.escape(str(Path.home())).replace(r"\\", r"\\+")
    return re.sub(rf"{account}(?=[/\\])", "~", text)
