"""Finds, reads and writes map files."""

from dataclasses import asdict, dataclass, field
from pathlib import Path

from match.catalogue import PLUNDER
from match.files import FileFormat, Loaded, convert, naming
from match.files.complaints import Warnings
from match.files.decoding import HIDDEN_SUFFIX, as_saved
from match.files.home import maps_folder
from match.files.shipped import ASSETS
from match.files.spelling import as_key, ignored
from match.files.storage import files_in
from rules.errors import BadFileError, ToppletopError, translatable
from rules.plunder.city import City, Directory, Line, Quarter, check_size
from rules.plunder.ground import Ground
from rules.plunder.landmarks import Landmark, landmark_named
from rules.text import folded, quoted

Pair = tuple[str, str]

MAP_FILE = FileFormat("toppletop-map", 1, limit_bytes=4_000_000)
SHIPPED = PLUNDER.maps
# These names always mean our maps. For the others, a player's own map of that name wins.
RELEASED = ("goblinopolis", "outpost", "sprawl")
# Those three are all one spiral road, so they come last.
OFFERED = tuple(sorted(SHIPPED, key=lambda name: (name != PLUNDER.offered_map, name in RELEASED)))
# What an editor may have saved a map as. Those that can't be read are listed with the reason.
SUFFIXES = (".json", ".txt", ".rtf", ".rtfd", ".doc", ".docx", ".odt", ".pages")


@dataclass(frozen=True)
class MapEntries:
    """A map whose lists are not looked into yet, so that their size is refused at once."""

    start: str
    treasury: str
    quarters: list[object]
    blue: list[object]
    yellow: list[object] = field(default_factory=list)
    name: str = ""


@dataclass(frozen=True)
class QuarterEntry:
    id: str
    x: float
    y: float
    name: str | None = None
    # Of any type, since a map may use these keys for notes of its own.
    landmark: object = None
    ground: object = None


def shipped_path(name: str) -> Path:
    return ASSETS / "maps" / f"{name}.json"


def shipped_map(name: str = SHIPPED[0]) -> City:
    return read_map(shipped_path(name)).value


def shipped_names() -> frozenset[str]:
    """Those of the shipped maps, and of their quarters."""
    cities = [shipped_map(name) for name in SHIPPED]
    return frozenset(
        [*(city.name for city in cities), *(q.name for c in cities for q in c.quarters)]
    )


def own_map_paths() -> list[Path]:
    return sorted(files_in(maps_folder(), SUFFIXES))


def short_name(path: Path) -> str:
    is_doubled = path.name.lower().endswith(f".json{HIDDEN_SUFFIX}")
    return Path(path.stem).stem if is_doubled else path.stem


def map_path(name: str) -> Path:
    """A released map by name, else that file, else one in the maps folder, else a newer map."""
    if name in RELEASED:
        return shipped_path(name)
    path = as_saved(Path(name))
    if _exists(path) and not (name in SHIPPED and path.is_dir()):
        return path
    if name.lower() in RELEASED:
        return shipped_path(name.lower())
    paths = sorted(own_map_paths(), key=lambda each: SUFFIXES.index(each.suffix.lower()))
    for spelt in (str, folded):
        for each in paths:
            if spelt(name) in map(spelt, (short_name(each), each.stem, each.name)):
                return each
    if name.lower() in SHIPPED:
        return shipped_path(name.lower())
    if name == path.stem:
        names = dict.fromkeys(map(short_name, paths))
        raise BadFileError(
            translatable("There is no map {name}: use a file, or one of {names}"),
            name=quoted(name),
            names=", ".join([*SHIPPED, *map(quoted, names)]),
        )
    return path


def read_map(path: Path) -> Loaded[City]:
    return MAP_FILE.read(path, read_city)


def read_city(value: object, warnings: Warnings | None = None) -> City:
    entries, quarters, roads, alleys = read_parts(value, [] if warnings is None else warnings)
    return City(entries.name, quarters, entries.start, entries.treasury, roads, alleys)


def read_parts(
    value: object, warnings: Warnings
) -> tuple[MapEntries, list[Quarter], list[Pair], list[Pair]]:
    """A map's entries, quarters, roads and alleys, which need not make a city yet."""
    document = MAP_FILE.checked(value)
    entries = convert(document, MapEntries, warnings=warnings)
    # Beside "blue", a key such as "Yellow" may be somebody's note.
    may_be_a_note = "yellow" not in document and "blue" in document and bool(entries.yellow)
    check_size(len(entries.quarters), len(entries.blue) + len(entries.yellow) * (not may_be_a_note))
    quarters = [read_quarter(entry, n, warnings) for n, entry in enumerate(entries.quarters)]
    roads = convert(entries.blue, list[Pair], "blue")
    try:
        check_size(0, len(roads) + len(entries.yellow))
        alleys = convert(entries.yellow, list[Pair], "yellow")
        Directory(quarters).lines(alleys, "yellow")
    except ToppletopError as error:
        if not may_be_a_note:
            raise
        warnings.append(ignored(next(key for key in document if as_key(key) == "yellow"), error))
        alleys = []
    return entries, quarters, roads, alleys


def city_document(city: City) -> dict[str, object]:
    def pairs(lines: tuple[Line, ...]) -> list[list[str]]:
        return [[city.quarters[end].id for end in line] for line in lines]

    return {
        **MAP_FILE.heading,
        "name": city.name,
        "start": city.quarters[city.start].id,
        "treasury": city.quarters[city.treasury].id,
        "quarters": [quarter_document(quarter) for quarter in city.quarters],
        "blue": pairs(city.road_lines),
        "yellow": pairs(city.alley_lines),
    }


def quarter_document(quarter: Quarter) -> dict[str, object]:
    return {key: value for key, value in asdict(quarter).items() if value is not None}


def read_quarter(entry: object, number: int, warnings: Warnings | None = None) -> Quarter:
    warnings = [] if warnings is None else warnings
    place = f"quarters[{number}]"
    if isinstance(entry, dict) and isinstance(quarter_id := entry.get("id"), str):
        place += f" ({quoted(quarter_id)})"
    with naming(place, warnings):
        typed = convert(entry, QuarterEntry, warnings=warnings)
        landmark = _read_landmark(typed.landmark, warnings)
        ground = _read_ground(typed.ground, warnings)
    own_id = typed.id.strip()
    name = own_id if typed.name is None else typed.name
    return Quarter(own_id, name, typed.x, typed.y, landmark, ground)


def _read_ground(word: object, warnings: Warnings) -> Ground | None:
    ground = next((each for each in Ground if isinstance(word, str) and folded(word) == each), None)
    if word is not None and ground is None:
        template = translatable("the ground {word} is ignored: use one of {known}")
        warnings.append(BadFileError(template, word=quoted(str(word)), known=", ".join(Ground)))
    return ground


def _read_landmark(word: object, warnings: Warnings) -> Landmark | None:
    if word is None:
        return None
    landmark = landmark_named(word) if isinstance(word, str) else None
    if landmark is None:
        template = translatable("the landmark {word} is ignored: use one of {known}")
        warnings.append(BadFileError(template, word=quoted(str(word)), known=", ".join(Landmark)))
    return landmark


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False
