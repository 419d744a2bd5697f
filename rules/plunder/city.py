"""The board: quarters, joined by roads (blue lines) and alleys (yellow lines)."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from rules.errors import SetupError, translatable
from rules.plunder.ground import Ground, ground_for
from rules.plunder.landmarks import Landmark, landmark_for_id, landmark_named
from rules.text import folded, quoted

T = TypeVar("T")

MOST_QUARTERS = 1000
MOST_LINES = 10_000

Line = tuple[int, int]


@dataclass(frozen=True)
class Quarter:
    id: str
    name: str
    x: float
    y: float
    landmark: Landmark | None = None
    ground: Ground | None = None

    @property
    def shown_landmark(self) -> Landmark:
        """The one that was chosen, or else one from its name, or else from its id."""
        return self.landmark or landmark_named(self.name) or landmark_for_id(self.id)

    @property
    def shown_ground(self) -> Ground:
        """The one that was painted, or else one that suits its landmark."""
        return self.ground or ground_for(self.shown_landmark)


_UNCHOSEN = {
    "start": translatable("it has no gate to start from yet"),
    "treasury": translatable("it has no treasury yet"),
}


class Directory:
    """Finds quarters by their ids, which it checks."""

    def __init__(self, quarters: Sequence[Quarter]) -> None:
        self.index = _index_of(quarters)
        self._ids_by_name = {folded(quarter.name): quarter.id for quarter in quarters}
        self._alike: dict[str, int | None] = {}
        for quarter_id, number in self.index.items():
            self._alike[folded(quarter_id)] = None if folded(quarter_id) in self._alike else number

    def number_of(self, quarter_id: str) -> int | None:
        """The quarter with that id, or else the only one whose id differs in case or spaces."""
        exact = self.index.get(quarter_id, self.index.get(quarter_id.strip()))
        return self._alike.get(folded(quarter_id)) if exact is None else exact

    def find(self, quarter_id: str, place: str) -> int:
        number = self.number_of(quarter_id)
        if number is None and not quarter_id and place in _UNCHOSEN:
            raise SetupError(_UNCHOSEN[place])
        if number is None and quarter_id and folded(quarter_id) in self._ids_by_name:
            raise SetupError(
                translatable("{place}: there is no quarter {id}. That is a name: write {meant}"),
                place=place,
                id=quoted(quarter_id),
                meant=quoted(self._ids_by_name[folded(quarter_id)]),
            )
        if number is None:
            raise SetupError(
                translatable("{place}: there is no quarter {id}"),
                place=place,
                id=quoted(quarter_id),
            )
        return number

    def lines(self, pairs: Iterable[tuple[str, str]], colour: str) -> set[Line]:
        lines = set()
        for number, pair in enumerate(pairs):
            place = f"{colour}[{number}]"
            one, other = sorted(self.find(end, place) for end in pair)
            if one == other:
                raise SetupError(
                    translatable("{place}: the line joins {id} to itself"),
                    place=place,
                    id=quoted(pair[0]),
                )
            lines.add((one, other))
        return lines


class City:
    """A checked map, which never changes. Elsewhere a quarter is known by its index here."""

    def __init__(
        self,
        name: str,
        quarters: Sequence[Quarter],
        start: str,
        treasury: str,
        blue: Sequence[tuple[str, str]],
        yellow: Sequence[tuple[str, str]] = (),
    ) -> None:
        check_size(len(quarters), len(blue) + len(yellow))
        self.name = name
        self.quarters = tuple(quarters)
        self._directory = directory = Directory(quarters)
        self.index = directory.index
        self.start = directory.find(start, "start")
        self.treasury = directory.find(treasury, "treasury")
        if self.start == self.treasury:
            raise SetupError(
                translatable("start: {id} is the treasury, but must be an ordinary quarter"),
                id=quoted(start),
            )
        roads = directory.lines(blue, "blue")
        self.road_lines = tuple(sorted(roads))
        self.alley_lines = tuple(sorted(directory.lines(yellow, "yellow") - roads))
        self.roads = self._ends(self.road_lines)
        self.alleys = self._ends(self.alley_lines)
        self.neighbours = self._ends(self.road_lines + self.alley_lines)
        self._check_reachable()

    def __len__(self) -> int:
        return len(self.quarters)

    def number_of(self, quarter_id: str) -> int | None:
        return self._directory.number_of(quarter_id)

    def _ends(self, lines: Iterable[Line]) -> tuple[tuple[int, ...], ...]:
        ends: list[list[int]] = [[] for _ in self.quarters]
        for one, other in lines:
            ends[one].append(other)
            ends[other].append(one)
        return tuple(map(tuple, ends))

    def _check_reachable(self) -> None:
        reached = reachable(self.start, self.roads.__getitem__)
        start = quoted(self.quarters[self.start].id)
        if self.treasury not in reached:
            raise SetupError(
                translatable("treasury: {id} can't be reached from {start} by blue lines"),
                id=quoted(self.quarters[self.treasury].id),
                start=start,
            )
        for number, quarter in enumerate(self.quarters):
            if number not in reached:
                raise SetupError(
                    translatable("{place}: {id} can't be reached from {start} by blue lines"),
                    place=f"quarters[{number}]",
                    id=quoted(quarter.id),
                    start=start,
                )


def reachable(start: T, next_to: Callable[[T], Iterable[T]]) -> set[T]:
    reached, edge = {start}, [start]
    while edge:
        fresh = set(next_to(edge.pop())) - reached
        reached |= fresh
        edge += fresh
    return reached


def check_size(quarters: int, lines: int) -> None:
    if quarters > MOST_QUARTERS:
        raise SetupError(
            translatable("quarters: there are {count}, and the limit is {limit}"),
            count=quarters,
            limit=MOST_QUARTERS,
        )
    if lines > MOST_LINES:
        raise SetupError(
            translatable("blue and yellow: there are {count} lines, and the limit is {limit}"),
            count=lines,
            limit=MOST_LINES,
        )


def _index_of(quarters: Sequence[Quarter]) -> dict[str, int]:
    index: dict[str, int] = {}
    for number, quarter in enumerate(quarters):
        if quarter.id.split() != [quarter.id]:
            fault = translatable("{place}: the id {id} is empty or holds white space")
        elif quarter.id in index:
            fault = translatable("{place}: the id {id} is repeated")
        elif not (math.isfinite(quarter.x) and math.isfinite(quarter.y)):
            fault = translatable("{place}: a coordinate of {id} isn't a finite number")
        else:
            index[quarter.id] = number
            continue
        raise SetupError(fault, place=f"quarters[{number}]", id=quoted(quarter.id))
    return index
