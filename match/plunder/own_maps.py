"""The player's own maps: keeping one, and copying or sending its file."""

from contextlib import suppress
from pathlib import Path

from match.files.file_names import file_stem, numbered_path, write_once
from match.files.home import maps_folder
from match.files.storage import write_atomically
from match.plunder.maps import (
    MAP_FILE,
    RELEASED,
    SHIPPED,
    city_document,
    own_map_paths,
    read_map,
    shipped_path,
    short_name,
)
from match.record import encode
from match.saves.exchange import exports_folder
from rules.errors import ToppletopError
from rules.plunder.city import City

# In a draft: the map that it is a draft of.
DRAFT_OF = "draft_of"


def new_map_path(home: Path, name: str) -> Path:
    folder, stem = maps_folder(home), file_stem(name, "map")
    taken = {*RELEASED, *(short_name(path).casefold() for path in folder.glob("*"))}
    return numbered_path(folder, stem, lambda path: path.stem.casefold() not in taken)


def is_at_hand(city: City) -> bool:
    """Whether set-up offers that very map. An earlier edition of a shipped one counts."""
    names = [quarter.name for quarter in city.quarters]
    for path in (*map(shipped_path, SHIPPED), *own_map_paths()):
        with suppress(ToppletopError):
            other = read_map(path).value
            is_ours = path.parent != maps_folder() and other.name == city.name
            if is_ours and names == [quarter.name for quarter in other.quarters]:
                return True
            if city_document(other) == city_document(city):
                return True
    return False


def keep_map(home: Path, city: City) -> Path:
    """Raises OSError, as the next two do."""
    write_atomically(path := new_map_path(home, city.name), encode(city_document(city)))
    return path


def copy_map(home: Path, path: Path) -> None:
    write_atomically(new_map_path(home, short_name(path)), path.read_bytes())


def send_map(home: Path, path: Path) -> Path:
    """As it was typed, unless it was once a draft, which may hold a path."""
    content = path.read_bytes()
    with suppress(ToppletopError, TypeError):
        document = MAP_FILE.read(path, lambda whole, _warnings: whole).value
        content = encode(document) if document.pop(DRAFT_OF, None) else content
    return write_once(exports_folder(home), file_stem(short_name(path), "map"), content)
