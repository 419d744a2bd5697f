"""Where a sketch's quarters and lines are on the table. A file's own units are left as they are."""

import math
import sys
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from assets.palette import Point
from match.plunder.bearings import Points
from match.plunder.editor.sketch import Sketch
from match.plunder.maps import Pair
from match.plunder.ways import CITY_RADIUS_MM, Ways

USUAL_MM_A_UNIT = 100.0
LARGEST_RADIUS_MM = 38.0
# A quarter's radius, as a share of the distance that an even spread would put between two.
QUARTER_SHARE = 0.3
MOST_WITH_DETOURS = 150
# In quarter radii.
PICKING_REACH, LINE_REACH = 1.15, 0.4


def radius_mm(quarters: int) -> float:
    even_mm = CITY_RADIUS_MM * math.sqrt(math.pi / max(quarters, 1))
    return min(QUARTER_SHARE * even_mm, LARGEST_RADIUS_MM)


@dataclass(frozen=True)
class Fit:
    """It is chosen when a map is opened, so that nothing shifts while it is edited."""

    centre: Point = (0, 0)
    # Half the sheet's width, in the file's units.
    reach: float = CITY_RADIUS_MM / USUAL_MM_A_UNIT

    @classmethod
    def of(cls, sketch: Sketch) -> "Fit":
        # Halved first, since the largest numbers would overflow.
        halves = np.array([(quarter.x, quarter.y) for quarter in sketch.quarters]) / 2
        if not len(halves):
            return cls()
        if not np.ptp(halves, axis=0).any():
            return cls((sketch.quarters[0].x, sketch.quarters[0].y))
        room = 1 - radius_mm(len(halves)) / CITY_RADIUS_MM
        if 0.3 * cls().reach < 2 * float(np.hypot(*halves.T).max()) <= 1.01 * room * cls().reach:
            return cls()
        x, y = (halves.min(axis=0) + halves.max(axis=0)).tolist()
        half_reach = float(np.hypot(*(halves - (x / 2, y / 2)).T).max())
        return cls((x, y), min(2 * half_reach / room, sys.float_info.max))

    def to_mm(self, x: float, y: float) -> Point:
        across, along = (
            (at / 2 - mid / 2) / self.reach for at, mid in zip((x, y), self.centre, strict=True)
        )
        return 2 * across * CITY_RADIUS_MM, 2 * along * CITY_RADIUS_MM

    def from_mm(self, spot_mm: Point) -> Point:
        """With no more digits than the pointer can tell apart."""
        digits = 3 - math.floor(math.log10(self.reach))
        x, y = (
            round(at / CITY_RADIUS_MM * self.reach + mid, digits)
            for at, mid in zip(spot_mm, self.centre, strict=True)
        )
        return x, y


class Plan:
    def __init__(self, sketch: Sketch, fit: Fit) -> None:
        self.sketch, self.fit = sketch, fit
        self.radius_mm = radius_mm(len(sketch.quarters))
        self.spots_mm = {each.id: fit.to_mm(each.x, each.y) for each in sketch.quarters}

    @cached_property
    def ways(self) -> dict[Pair, Points]:
        """Every line's curve, as the game would draw it."""
        sketch, number = self.sketch, {each: n for n, each in enumerate(self.spots_mm)}
        detours = len(sketch.roads) + len(sketch.alleys) <= MOST_WITH_DETOURS
        ways = Ways(np.array([*self.spots_mm.values()]), self.radius_mm, detours=detours)
        return {
            pair: curve(*sorted(number[end] for end in pair))
            for pairs, curve in ((sketch.roads, ways.road), (sketch.alleys, ways.alley))
            for pair in pairs
        }

    def is_on_sheet(self, spot_mm: Point) -> bool:
        return math.hypot(*spot_mm) < CITY_RADIUS_MM

    def inside_walls(self, spot_mm: Point) -> Point:
        shrink = min((CITY_RADIUS_MM - self.radius_mm) / (math.hypot(*spot_mm) or 1), 1)
        return spot_mm[0] * shrink, spot_mm[1] * shrink

    def quarter_at(self, spot_mm: Point, reach: float = PICKING_REACH) -> str | None:
        away_mm = {each: math.dist(at, spot_mm) for each, at in self.spots_mm.items()}
        nearest = min(away_mm, key=away_mm.__getitem__, default=None)
        return nearest if nearest and away_mm[nearest] < reach * self.radius_mm else None

    def line_at(self, spot_mm: Point) -> Pair | None:
        def away_mm(pair: Pair) -> float:
            starts, steps = self.ways[pair][:-1], np.diff(self.ways[pair], axis=0)
            along = ((spot_mm - starts) * steps).sum(axis=1) / ((steps**2).sum(axis=1) + 1e-9)
            return float(np.hypot(*(starts + steps * along.clip(0, 1)[:, None] - spot_mm).T).min())

        nearest = min(self.ways, key=away_mm, default=None)
        return nearest if nearest and away_mm(nearest) < LINE_REACH * self.radius_mm else None

    @cached_property
    def crowded(self) -> tuple[str, ...]:
        spots = np.array([*self.spots_mm.values()]).reshape(-1, 2) @ (1, 1j)
        near = (abs(spots - spots[:, None]) < 1.8 * self.radius_mm).sum(axis=1) > 1
        return tuple(each for each, is_near in zip(self.spots_mm, near, strict=True) if is_near)
