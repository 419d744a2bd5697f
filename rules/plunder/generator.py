"""Makes up a city: a winding road from the gate to the keep, with side streets and alleys.

Quarters stand on a honeycomb, each shifted a little, and lines join only neighbouring cells.
That is why no two lines ever cross.
"""

import math
from itertools import product
from random import Random

from rules.errors import SetupError, translatable
from rules.plunder.city import MOST_QUARTERS, City, Line, Quarter

FEWEST_QUARTERS = 2
SHIFT_CELLS = 0.1
# How strongly the road strays from the outskirts, in cells. With none it is a plain spiral.
WANDER_CELLS = 1.1
SIDE_STREET_SHARE = 0.06
ALLEY_SHARE = 0.35
HONEYCOMB_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
THINGS = (
    "Ash Bat Beetle Boar Bone Boot Candle Cinder Crow Dice Drum Eel Flea Fungus Glue Grog Grub "
    "Leech Mask Mole Moss Moth Mud Nettle Newt Owl Pickle Rag Rat Rust Slop Slug Snail Soot "
    "Spider Tallow Toad Turnip Wart Wolf"
)
PLACES = (
    "Arcade Baths Bazaar Bridge Cellars Corner Court Den Ditch Farm Forge Garden Green Hall Heap "
    "Hollow Lane Loft Market Mill Pit Pond Row Square Steps Tower Walk Warren Wharf Yard"
)
CITY_ENDINGS = ("bury", "ford", "ham", "hollow", "mouth", "wick")

Cell = tuple[int, int]


def generate_city(count: int, chance: Random) -> City:
    """A city of `count` quarters, the treasury among them."""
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
    order, roads = _wind_road(start, beside, [math.hypot(*point) for point in points], chance)

    alleys = []
    for line in ((one, other) for one in range(1, count) for other in beside[one] if other > one):
        if line not in roads:
            luck = chance.random()
            if luck < SIDE_STREET_SHARE:
                roads.add(line)
            elif luck < SIDE_STREET_SHARE + ALLEY_SHARE:
                alleys.append(line)

    ids = {index: f"Q{place}" for place, index in enumerate(order, 1)} | {0: "T"}
    names = chance.sample(list(product(THINGS.split(), PLACES.split())), count - 1)
    quarters = []
    for index, name in zip([*order, 0], [*map(" ".join, names), "Treasury"], strict=True):
        x, y = (round(at + chance.uniform(-SHIFT_CELLS, SHIFT_CELLS), 2) for at in points[index])
        quarters.append(Quarter(ids[index], name, x, y))
    return City(
        chance.choice(THINGS.split()) + chance.choice(CITY_ENDINGS),
        quarters,
        ids[start],
        ids[0],
        [(ids[one], ids[other]) for one, other in roads],
        [(ids[one], ids[other]) for one, other in alleys],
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


def _wind_road(
    start: int, beside: list[list[int]], radii: list[float], chance: Random
) -> tuple[list[int], set[Line]]:
    """Walks through every cell, outskirts first. The treasury, cell 0, gets one distant gate."""
    depth, trail = {start: 0}, [start]
    roads: set[Line] = set()
    while trail:
        here = trail[-1]
        fresh = [cell for cell in beside[here] if cell and cell not in depth]
        if not fresh:
            trail.pop()
            continue
        step = max(fresh, key=lambda cell: radii[cell] + chance.uniform(0, WANDER_CELLS))
        roads.add((min(here, step), max(here, step)))
        depth[step] = len(trail)
        trail.append(step)
    roads.add((0, max(beside[0], key=depth.__getitem__)))
    return list(depth), roads
