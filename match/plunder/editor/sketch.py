"""A map that is being drawn, and so may not be playable yet. Each change gives a new sketch."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import count

from match.plunder.maps import Pair
from rules.errors import translatable
from rules.plunder.city import City, Quarter, check_size, reachable

Notes = Mapping[str, object]


@dataclass(frozen=True)
class Problem:
    """A sentence to translate. A `fatal` one keeps the map from being played."""

    text: str
    quarters: tuple[str, ...] = ()
    fatal: bool = True


@dataclass(frozen=True)
class Sketch:
    name: str = ""
    quarters: tuple[Quarter, ...] = ()
    start: str | None = None
    treasury: str | None = None
    roads: tuple[Pair, ...] = ()
    alleys: tuple[Pair, ...] = ()
    # The file's keys that mean nothing to us: the map's, and each quarter's by its id.
    notes: Notes = field(default_factory=dict)
    quarter_notes: Mapping[str, Notes] = field(default_factory=dict)

    @classmethod
    def of(cls, city: City) -> "Sketch":
        ids = [quarter.id for quarter in city.quarters]
        roads, alleys = (
            tuple((ids[one], ids[other]) for one, other in lines)
            for lines in (city.road_lines, city.alley_lines)
        )
        return cls(city.name, city.quarters, ids[city.start], ids[city.treasury], roads, alleys)

    def city(self) -> City:
        """Raises SetupError if it has a fatal problem."""
        start, treasury = self.start or "", self.treasury or ""
        return City(self.name, self.quarters, start, treasury, self.roads, self.alleys)

    def quarter(self, quarter_id: str | None) -> Quarter | None:
        return next((each for each in self.quarters if each.id == quarter_id), None)

    def with_new_quarter(self, name: str, x: float, y: float) -> "Sketch":
        """It comes last. The first of all is the gate."""
        check_size(len(self.quarters) + 1, 0)
        taken = {quarter.id.upper() for quarter in self.quarters}
        new_id = next(f"Q{n}" for n in count(1) if f"Q{n}" not in taken)
        quarters = (*self.quarters, Quarter(new_id, name, x, y))
        return replace(self, quarters=quarters, start=self.start if self.quarters else new_id)

    def with_quarter(self, changed: Quarter) -> "Sketch":
        quarters = (changed if each.id == changed.id else each for each in self.quarters)
        return replace(self, quarters=tuple(quarters))

    def without_quarter(self, gone: str) -> "Sketch":
        return replace(
            self,
            quarters=tuple(each for each in self.quarters if each.id != gone),
            start=None if self.start == gone else self.start,
            treasury=None if self.treasury == gone else self.treasury,
            roads=tuple(pair for pair in self.roads if gone not in pair),
            alleys=tuple(pair for pair in self.alleys if gone not in pair),
            quarter_notes={key: each for key, each in self.quarter_notes.items() if key != gone},
        )

    def with_start(self, start: str) -> "Sketch":
        """If that was the treasury, the two change places."""
        treasury = self.start if self.treasury == start else self.treasury
        return replace(self, start=start, treasury=treasury)

    def with_treasury(self, treasury: str) -> "Sketch":
        start = self.treasury if self.start == treasury else self.start
        return replace(self, start=start, treasury=treasury)

    def without_line(self, pair: Pair) -> "Sketch":
        both_ways = (pair, pair[::-1])
        return replace(
            self,
            roads=tuple(each for each in self.roads if each not in both_ways),
            alleys=tuple(each for each in self.alleys if each not in both_ways),
        )

    def with_line(self, pair: Pair, *, alley: bool) -> "Sketch":
        """In place of any line that joined those two."""
        bare = self.without_line(pair)
        check_size(0, len(bare.roads) + len(bare.alleys) + 1)
        if alley:
            return replace(bare, alleys=(*bare.alleys, pair))
        return replace(bare, roads=(*bare.roads, pair))

    def problems(self) -> list[Problem]:
        """In the order that a newcomer would mend them."""
        if len(self.quarters) < 2:
            return [Problem(translatable("Click the land to add some quarters."))]
        problems = []
        if self.start is None:
            problems.append(Problem(translatable("Choose a quarter, and make it the gate.")))
        elif cut_off := self._cut_off(self.start):
            text = translatable("Join the red quarters to the gate with roads.")
            problems.append(Problem(text, cut_off))
        if self.treasury is None:
            problems.append(Problem(translatable("Choose a quarter, and make it the treasury.")))
        ends = (end for pair in self.alleys if self.treasury in pair for end in pair)
        if blind := tuple(end for end in ends if end != self.treasury):
            text = translatable("An alley into the treasury never opens, since it is never razed.")
            problems.append(Problem(text, blind, fatal=False))
        names = Counter(each.name for each in self.quarters)
        if twins := tuple(each.id for each in self.quarters if each.name and names[each.name] > 1):
            text = translatable("Some quarters have the same name.")
            problems.append(Problem(text, twins, fatal=False))
        return problems

    def _cut_off(self, start: str) -> tuple[str, ...]:
        ends: dict[str, list[str]] = {quarter.id: [] for quarter in self.quarters}
        for one, other in self.roads:
            ends[one].append(other)
            ends[other].append(one)
        reached = reachable(start, ends.__getitem__)
        return tuple(each for each in ends if each not in reached)
