"""Makes up a city: a high road from the gate to the keep, side districts, and alleys.

Quarters stand on a honeycomb, each shifted a little, and lines join only neighbouring cells.
That is why no two lines ever cross.
"""

import math
from collections.abc import Mapping
from functools import cache
from itertools import pairwise, product
from random import Random

from rules.errors import SetupError, translatable
from rules.plunder.city import MOST_QUARTERS, City, Line, Quarter
from rules.plunder.landmarks import Landmark, landmark_named
from rules.plunder.zoning import stretches, zones

FEWEST_QUARTERS = 2
SHIFT_CELLS = 0.1
# How strongly the high road strays from a spiral, and how many of the quarters it passes by.
WANDER_CELLS = 0.9
SIDE_STREET_SHARE = 0.32
LARGEST_DISTRICT = 2
FIRST_FORK = 2
# An alley or a second road is worth having if it passes this many quarters of the high road.
LEAST_SAVING = 2
LOOP_SHARE = 0.3
ALLEY_SHARE = 0.4
ROAD_TRIES = 30
HONEYCOMB_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
THINGS = (
    "Ash Bat Beetle Boar Bone Boot Candle Cinder Crow Dice Drum Eel Flea Fungus Glue Grog Grub "
    "Leech Mask Mole Moss Moth Mud Nettle Newt Owl Pickle Rag Rat Rust Slop Slug Snail Soot "
    "Spider Tallow Toad Turnip Wart Wolf"
)
PLACES = (
    "Arcade Baths Bazaar Bridge Cellars Chapel Corner Den Dump Forge Ford Fountain Garden Gate "
    "Graves Green Hall Heap Hollow Hut Kitchen Lane Larder Loft Looms Market Mill Mine Pit Quay "
    "Row Smithy Square Temple Throne Tower Walk Warren Well Wharf"
)
# These landmarks show what lives or grows there, so a name mustn't promise anything else.
_HOMES = (
    ("Boar Pig Hog", "Pens Sty Farm"),
    ("Wolf Hound", "Kennels Den"),
    ("Snail Slug", "Stables Farm"),
    ("Crab Lobster", "Pens Pots"),
    ("Toad Frog Newt", "Pond Marsh Ditch"),
    ("Fungus Mushroom", "Farm Field"),
)
CITY_ENDINGS = ("bury", "ford", "ham", "hollow", "mouth", "wick")

Cell = tuple[int, int]


@cache
def made_up_names() -> Mapping[str, Landmark]:
    """All that a quarter may be called, each with the landmark that it speaks of."""
    # Bone Lane would be a bone yard, and Wolf Den is among the homes.
    pairs = [
        (thing, place)
        for thing, place in product(THINGS.split(), PLACES.split())
        if landmark_named(f"{thing} {place}") is landmark_named(place)
    ]
    pairs += [pair for kept, homes in _HOMES for pair in product(kept.split(), homes.split())]
    return {name: shown for name in map(" ".join, pairs) if (shown := landmark_named(name))}


def generate_city(count: int, chance: Random, names: Mapping[str, Landmark] | None = None) -> City:
    """A city of `count` quarters, the treasury among them.

    Other `names` than the made-up ones must be enough for it, and include a gate's.
    """
    if not FEWEST_QUARTERS <= count <= MOST_QUARTERS:
        raise SetupError(
            translatable("A city has {fewest} to {most} quarters, not {count}"),
            fewest=FEWEST_QUARTERS,
            most=MOST_QUARTERS,
            count=count,
        )
    cells = _cells_round_the_centre(count)
    number = {cell: index for index, cell in enumerate(cells)}
    beside = [
        [number[q + dq, r + dr] for dq, dr in HONEYCOMB_STEPS if (q + dq, r + dr) in number]
        for q, r in cells
    ]
    points = [_centre(cell) for cell in cells]
    start = min(range(1, count), key=lambda index: (points[index][1], abs(points[index][0])))
    high_road = _high_road(start, beside, [math.hypot(*point) for point in points], chance)
    streets = _Streets(high_road, beside, chance)
    order, roads, alleys = [cell for cell in streets.reach if cell], streets.roads, streets.alleys

    ids = {index: f"Q{place}" for place, index in enumerate(order, 1)} | {0: "T"}
    grounds = stretches(beside, chance)
    ordinary = {index: grounds[index] for index in order}
    zoned = zones(ordinary, beside, start, names or made_up_names(), chance)
    quarters = []
    for index in [*order, 0]:
        name, landmark, ground = zoned.get(index, ("Treasury", None, grounds[index]))
        x, y = (round(at + chance.uniform(-SHIFT_CELLS, SHIFT_CELLS), 2) for at in points[index])
        quarters.append(Quarter(ids[index], name, x, y, landmark, ground))
    return City(
        chance.choice(THINGS.split()) + chance.choice(CITY_ENDINGS),
        quarters,
        ids[start],
        ids[0],
        [(ids[one], ids[other]) for one, other in sorted(roads)],
        [(ids[one], ids[other]) for one, other in sorted(alleys)],
    )


def _centre(cell: Cell) -> tuple[float, float]:
    q, r = cell
    return q + r / 2, r * math.sqrt(3) / 2


def _cells_round_the_centre(count: int) -> list[Cell]:
    def outward(cell: Cell) -> tuple[int, float]:
        (q, r), (x, y) = cell, _centre(cell)
        return q * q + q * r + r * r, math.atan2(y, x)

    reach = math.isqrt(count) + 1
    span = range(-reach, reach + 1)
    return sorted(((q, r) for q in span for r in span), key=outward)[:count]


def _high_road(
    start: int, beside: list[list[int]], radii: list[float], chance: Random
) -> list[int]:
    """From the gate to the treasury, cell 0. It winds inward, and leaves room for districts."""
    wanted = round((1 - SIDE_STREET_SHARE) * len(beside))
    tries = (_wander(start, beside, radii, wanted, chance) for _ in range(ROAD_TRIES))
    return min(tries, key=lambda road: abs(len(road) - wanted))


def _wander(
    start: int, beside: list[list[int]], radii: list[float], wanted: int, chance: Random
) -> list[int]:
    trail, seen = [start], {start}
    while trail[-1]:
        fresh = [cell for cell in beside[trail[-1]] if cell not in seen]
        if not fresh:
            trail.pop()
            continue
        # An even spiral has this much of the city still inside it.
        radius = radii[start] * math.sqrt(max(1 - len(trail) / (wanted - 1 or 1), 0))
        step = min(fresh, key=lambda at: abs(radii[at] - radius) + chance.uniform(0, WANDER_CELLS))
        seen.add(step)
        trail.append(step)
    return trail


class _Streets:
    """Fills the cells beside a high road with districts, whose far ends rejoin it further on."""

    def __init__(self, high_road: list[int], beside: list[list[int]], chance: Random) -> None:
        self._beside, self._chance = beside, chance
        # How far along the high road each cell, or its district's entrance, is.
        self.reach = {cell: step for step, cell in enumerate(high_road)}
        self.roads = {_line(*pair) for pair in pairwise(high_road)}
        self.alleys: set[Line] = set()
        # A fork at the gate would let whoever starts choose the better way, and keep it.
        early, later = high_road[:-1][:FIRST_FORK], high_road[FIRST_FORK:-1]
        ends = []
        for entrances in (chance.sample(later, len(later)), early):
            for entrance in entrances:
                while district := self._grow_district(entrance):
                    entrances += district
                    ends.append(district[-1])
        for end in ends:
            self._rejoin(end)
        for cell in high_road[:-1]:
            if chance.random() < ALLEY_SHARE and (
                ahead := self._furthest_ahead(cell, LEAST_SAVING)
            ):
                self.alleys.add(_line(cell, ahead))

    def _grow_district(self, entrance: int) -> list[int]:
        district, here = [], entrance
        for _ in range(LARGEST_DISTRICT):
            if not (free := [cell for cell in self._beside[here] if cell not in self.reach]):
                break
            step = self._chance.choice(free)
            self.roads.add(_line(here, step))
            self.reach[step], here = self.reach[entrance], step
            district.append(step)
        return district

    def _rejoin(self, end: int) -> None:
        if ahead := self._furthest_ahead(end, 1):
            # A road there must not be a quicker way to the hoard.
            is_near = self.reach[ahead] - self.reach[end] <= LEAST_SAVING
            loops = is_near and self._chance.random() < LOOP_SHARE
            (self.roads if loops else self.alleys).add(_line(end, ahead))

    def _furthest_ahead(self, cell: int, least_saving: int) -> int | None:
        """Never the treasury, which is never razed."""
        ahead = [
            other
            for other in self._beside[cell]
            if other
            and self.reach[other] >= self.reach[cell] + least_saving
            and _line(cell, other) not in self.roads
        ]
        return max(ahead, key=self.reach.__getitem__, default=None)


def _line(one: int, other: int) -> Line:
    return min(one, other), max(one, other)
