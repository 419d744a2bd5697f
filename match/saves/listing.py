"""What the list of games shows of a save, and what the family record takes from it."""

import contextlib
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from match.base import Match
from match.catalogue import declared
from match.files import check_header, convert, naming, read_document
from match.files.misgivings import heard_by
from match.record import FORMAT, LIMIT_BYTES, VERSION, load_match, read_company, read_setup
from match.saves.folder import Standing
from match.setup import Seat
from rules.text import shortened

LONGEST_TEXT = 60


@dataclass(frozen=True)
class PlaceInSeries:
    id: str
    # Counted from 1.
    number: int
    length: int


@dataclass(frozen=True)
class Listing:
    game: str
    # Under the names that they count for.
    seats: tuple[Seat, ...]
    scores: tuple[float, ...]
    winners: tuple[int, ...]
    title: str = ""
    map_title: str = ""
    place: PlaceInSeries | None = None
    what_if: bool = False

    @property
    def is_on_record(self) -> bool:
        return bool(self.winners) and not self.what_if


@dataclass(frozen=True)
class Results:
    """What a finished game adds to the record. Only playing its moves through gives it."""

    # By feat, then by seat.
    bests: dict[str, tuple[float, ...]]
    # Under the names that most of the series counted for.
    champions: tuple[Seat, ...]


def glance_at(path: Path) -> Listing:
    """Quick, since it trusts the save's own `standing` if it can. Raises a ToppletopError."""
    return _listing(path, None)


def study(path: Path) -> tuple[Listing, Results]:
    with heard_by(lambda _told_when_it_is_opened: None):
        match = load_match(path)
    feats = match.story().feats
    kept = (feat.key for feat in declared(match.setup.game).feats if feat.best)
    bests = {key: tuple(feats[key]) for key in kept}
    series = match.series_so_far
    seats = series.credited(match.setup.seats)
    return _listing(path, match), Results(bests, tuple(seats[n] for n in series.champions))


def _listing(path: Path, match: Match | None) -> Listing:
    with heard_by(lambda _told_when_it_is_opened: None):
        document = _without_moves(path)
        with naming(path):
            setup = read_setup(document)
            company, kept = read_company(document, setup), document.get("standing")
            standing = None if kept is None or match else convert(kept, Standing, "standing")
        seats, numbers = setup.seats, range(len(setup.seats))
        if (
            standing is None
            or company.handovers
            or len(standing.scores) != len(seats)
            or not all(winner in numbers for winner in standing.winners)
        ):
            match = match or load_match(path)
            seats, standing = match.credited, Standing(list(match.scores), list(match.winners))
    board, series = document.get("map"), company.series
    map_title = board.get("name") if isinstance(board, dict) else ""
    place = None
    if series and series.games:
        place = PlaceInSeries(series.id, len(series.outcomes) + 1, len(series.games))
    return Listing(
        str(setup.game),
        tuple(replace(seat, name=seat.name[: 20 * LONGEST_TEXT]) for seat in seats),
        tuple(standing.scores),
        tuple(standing.winners),
        shortened(company.title, LONGEST_TEXT),
        shortened(map_title, LONGEST_TEXT) if isinstance(map_title, str) else "",
        place,
        company.what_if,
    )


def _without_moves(path: Path) -> dict[str, object]:
    """Strict JSON is skimmed. Anything else goes to the reader that can say what is wrong."""
    with contextlib.suppress(OSError, ValueError, RecursionError):
        if path.is_file() and path.stat().st_size <= LIMIT_BYTES:
            parts = msgspec.json.decode(path.read_bytes(), type=dict[str, msgspec.Raw])
            kept = {key: msgspec.json.decode(raw) for key, raw in parts.items() if key != "moves"}
            with naming(path):
                return check_header(kept, FORMAT, VERSION)
    return read_document(path, FORMAT, VERSION, LIMIT_BYTES)
