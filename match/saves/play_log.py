"""How far play has got at this computer, which neither the clock nor a deleted save can tell."""

from dataclasses import dataclass, field
from pathlib import Path

from match.files import FileFormat
from match.files.kept_file import KeptRecord
from match.identity import Order
from match.saves.listing import PlaceInSeries


@dataclass(frozen=True)
class PlayLog:
    # The highest that any game has been given.
    order: Order = 0
    # By a series' id, the number of the last of its games that was begun.
    series: dict[str, int] = field(default_factory=dict)


def _log_file(home: Path) -> KeptRecord[PlayLog]:
    """No game is lost without it, so its troubles aren't told."""
    return KeptRecord(FileFormat("toppletop-played", 1, 1_000_000), PlayLog(), home / "played.json")


def read_log(home: Path) -> PlayLog:
    return _log_file(home).value


def note_play(home: Path, order: int, place: PlaceInSeries | None) -> None:
    file = _log_file(home)
    series = dict(file.value.series)
    if place and place.number > series.get(place.id, 1):
        series[place.id] = place.number
    file.keep(PlayLog(max(order, file.value.order), series))
