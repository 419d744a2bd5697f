"""Finds, reads and writes map files."""

from dataclasses import asdict, dataclass, field
from pathlib import Path

from match.catalogue import PLUNDER
from match.files import check_header, convert, naming, read_document
from match.home import maps_folder
from match.shipped import ASSETS
from rules.errors import BadFileError, translatable
from rules.plunder.city import City, Line, Quarter, check_size
from rules.text import quoted

FORMAT = "toppletop-map"
VERSION = 1
LIMIT_BYTES = 4_000_000
SHIPPED = PLUNDER.maps


@dataclass(frozen=True)
class MapEntries:
    """A map whose lists are not looked into yet, so that their size is refused at once."""

    start: str
    treasury: str
    quarters: list[object]
    blue: list[object]
    yellow: list[object] = field(default_factory=list)
    name: str = ""


def shipped_path(name: str) -> Path:
    return ASSETS / "maps" / f"{name}.json"


def own_map_paths() -> list[Path]:
    try:
        return sorted(path for path in maps_folder().iterdir() if path.suffix.lower() == ".json")
    except OSError:
        return []


def find_map(name: str | None = None) -> City:
    """A shipped map by name, else the file of that name, else one in the player's maps folder."""
    if name is None:
        name = SHIPPED[0]
    if name in SHIPPED:
        return load_map(shipped_path(name))
    path = Path(name)
    own = {own.stem: own for own in own_map_paths()}
    if not _exists(path):
        if name.lower() in SHIPPED:
            return find_map(name.lower())
        for stem, own_path in own.items():
            if name in (stem, own_path.name):
                return load_map(own_path)
        if name == path.stem:
            raise BadFileError(
                translatable("There is no map {name}: use a file, or one of {names}"),
                name=quoted(name),
                names=", ".join([*SHIPPED, *map(quoted, own)]),
            )
    return load_map(path)


def load_map(path: Path) -> City:
    document = read_document(path, FORMAT, VERSION, LIMIT_BYTES)
    with naming(path):
        return read_city(document)


def read_city(value: object) -> City:
    entries = convert(check_header(value, FORMAT, VERSION), MapEntries)
    check_size(len(entries.quarters), len(entries.blue) + len(entries.yellow))
    return City(
        entries.name,
        [_read_quarter(entry, number) for number, entry in enumerate(entries.quarters)],
        entries.start,
        entries.treasury,
        convert(entries.blue, list[tuple[str, str]], "blue"),
        convert(entries.yellow, list[tuple[str, str]], "yellow"),
    )


def city_document(city: City) -> dict[str, object]:
    def pairs(lines: tuple[Line, ...]) -> list[list[str]]:
        return [[city.quarters[end].id for end in line] for line in lines]

    return {
        "format": FORMAT,
        "version": VERSION,
        "name": city.name,
        "start": city.quarters[city.start].id,
        "treasury": city.quarters[city.treasury].id,
        "quarters": [asdict(quarter) for quarter in city.quarters],
        "blue": pairs(city.road_lines),
        "yellow": pairs(city.alley_lines),
    }


def _read_quarter(entry: object, number: int) -> Quarter:
    place = f"quarters[{number}]"
    if isinstance(entry, dict) and isinstance(quarter_id := entry.get("id"), str):
        place += f" ({quoted(quarter_id)})"
    with naming(place):
        return convert(entry, Quarter)


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
