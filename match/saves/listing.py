"""What the list of games shows of a save, and what the family record takes from it."""

from dataclasses import dataclass, replace
from datetime import datetime

from match.base import Match
from match.catalogue import declared
from match.identity import Identity, stages
from match.series import Outcome, Series
from match.setup import Seat, Steadiness
from rules.text import shortened

LONGEST_TEXT = 60


@dataclass(frozen=True)
class PlaceInSeries:
    id: str
    # Counted from 1.
    number: int
    length: int


def place_in(series: Series | None) -> PlaceInSeries | None:
    """Of the game that comes next in it. A tally of rematches has no places."""
    if not (series and series.games):
        return None
    return PlaceInSeries(series.id, len(series.outcomes) + 1, len(series.games))


@dataclass(frozen=True)
class Listing:
    game: str
    identity: Identity
    move_count: int
    # Under the names that they count for.
    seats: tuple[Seat, ...]
    scores: tuple[float, ...]
    winners: tuple[int, ...]
    # By feat, then by seat. Empty unless the game was finished with no undo.
    bests: dict[str, tuple[float, ...]]
    # By seat, the steadiest that played there.
    hands: tuple[Steadiness, ...]
    title: str = ""
    map_title: str = ""
    what_if: bool = False
    # In a planned series: the games before this one, and what this one adds.
    series: Series | None = None
    outcome: Outcome | None = None
    # Only with a derived id that its opening doesn't settle.
    stages: tuple[int, ...] = ()

    @property
    def date(self) -> datetime | None:
        return self.identity.date

    @property
    def place(self) -> PlaceInSeries | None:
        return place_in(self.series)

    @property
    def is_on_record(self) -> bool:
        return bool(self.winners) and not self.what_if


def listing_of(match: Match) -> Listing:
    keys, identity, series = match.saved_keys(), match.identity, match.series
    bests = {}
    if match.is_over and not identity.last_undo:
        feats, kept = match.story().feats, declared(match.setup.game).feats
        bests = {feat.key: tuple(feats[feat.key]) for feat in kept if feat.best}
    board, is_planned = keys.get("map"), bool(series and series.games)
    map_title = board.get("name") if isinstance(board, dict) else ""
    return Listing(
        str(match.setup.game),
        identity,
        match.move_count,
        tuple(replace(seat, name=seat.name[: 20 * LONGEST_TEXT]) for seat in match.credited),
        tuple(match.scores),
        tuple(match.winners),
        bests,
        match.steadiest_hands or tuple(seat.hand for seat in match.setup.seats),
        shortened(match.title, LONGEST_TEXT),
        shortened(map_title, LONGEST_TEXT) if isinstance(map_title, str) else "",
        match.what_if,
        series if is_planned else None,
        match.series_outcome if is_planned else None,
        stages(keys["moves"]) if identity.opening else (),
    )
