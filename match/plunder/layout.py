"""Where a map's quarters go on the table, whatever units it uses and however it crowds them."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from match.plunder.bearings import GOLDEN_ANGLE, Bearings, Points
from match.plunder.spreading_out import eased, least_gap
from match.plunder.ways import CITY_RADIUS_MM, Ways
from rules.plunder.city import City, Line, Quarter

AMPLE_QUARTER_MM = 36.0
LARGEST_QUARTER_MM = 72.0
# A quarter's radius, as a share of the distance between the nearest two.
QUARTER_SHARE = 0.39
# Quarters are kept apart by this share of the distance that an even spread would give.
LEAST_ROOM = 0.55
# Bearings give way if keeping them leaves less than this share of it, as for 40 quarters in a row.
ENOUGH_ROOM = 0.8
# Keeping bearings takes work that grows with the square of the quarters.
MOST_WITH_BEARINGS = 150
MOST_WITH_DETOURS = 3000

Point = tuple[float, float]


class Layout:
    def __init__(self, city: City) -> None:
        even = math.sqrt(math.pi / len(city))
        points = _with_room(city.quarters, city.road_lines + city.alley_lines, even)
        radius = QUARTER_SHARE * min(least_gap(points), 2 * even)
        scale_mm = max(CITY_RADIUS_MM / (1 + radius), CITY_RADIUS_MM - LARGEST_QUARTER_MM)
        # Once figures are large enough, half of any more room goes to the ways between quarters.
        room_mm = radius * scale_mm
        self.radius_mm = min(room_mm, (room_mm + AMPLE_QUARTER_MM) / 2, LARGEST_QUARTER_MM)
        self.centres_mm = points * (CITY_RADIUS_MM - self.radius_mm)
        detours = len(city.road_lines) + len(city.alley_lines) <= MOST_WITH_DETOURS
        ways = Ways(self.centres_mm, self.radius_mm, detours=detours)
        self.road, self.alley = ways.road, ways.alley

    def centre_mm(self, quarter: int) -> Point:
        x, y = self.centres_mm[quarter]
        return float(x), float(y)

    def nearest(self, point_mm: Point) -> tuple[int, float]:
        """The quarter nearest to a point, and how many of its radii away its centre is."""
        distances_mm = np.hypot(*(self.centres_mm - point_mm).T)
        quarter = int(distances_mm.argmin())
        return quarter, float(distances_mm[quarter]) / self.radius_mm


@lru_cache(maxsize=8)
def _with_room(quarters: tuple[Quarter, ...], lines: tuple[Line, ...], even: float) -> Points:
    room = LEAST_ROOM * even
    points = in_unit_circle(np.array([(quarter.x, quarter.y) for quarter in quarters]))
    bearings = Bearings(points, lines) if len(quarters) <= MOST_WITH_BEARINGS else None
    if len(_crowded(points, room)) > len(quarters) / 2:
        points = _spread_outward(points)
    if bearings is None:
        return _moved_apart(points, room)
    if _crowded(points, room) or bearings.worst_turn_deg(points) > 1:
        parted = bearings.parted(points, room)
        has_room = not _crowded(parted, ENOUGH_ROOM * room)
        points = parted if has_room else _moved_apart(points, room)
    return eased(points, lines, even, bearings)


class _Grid:
    """Finds the points near a point without looking at all of them."""

    def __init__(self, reach: float) -> None:
        self._reach = reach
        self._cells: dict[tuple[int, int], list[Point]] = defaultdict(list)

    def add(self, x: float, y: float) -> None:
        self._cells[int(x // self._reach), int(y // self._reach)].append((x, y))

    def distances(self, x: float, y: float) -> Iterator[float]:
        column, row = int(x // self._reach), int(y // self._reach)
        for across in (-1, 0, 1):
            for down in (-1, 0, 1):
                for other in self._cells.get((column + across, row + down), ()):
                    yield math.dist((x, y), other)


def in_unit_circle(points: Points) -> Points:
    # Dividing first keeps the largest floats from overflowing.
    points = points / (np.abs(points).max() or 1)
    points = points - (points.min(axis=0) + points.max(axis=0)) / 2
    scaled: Points = points / (np.hypot(*points.T).max() or 1)
    return scaled


def _crowded(points: Points, room: float) -> list[int]:
    """The points that are too near to an earlier one."""
    grid, crowded = _Grid(room), []
    for number, (x, y) in enumerate(points.tolist()):
        if any(distance < room for distance in grid.distances(x, y)):
            crowded.append(number)
        else:
            grid.add(x, y)
    return crowded


def _spread_outward(points: Points) -> Points:
    """Opens up a huddle, keeping each point's direction from its middle."""
    x, y = (points - np.median(points, axis=0)).T
    ranks = np.hypot(x, y).argsort(kind="stable").argsort()
    angles = np.where((x == 0) & (y == 0), ranks * GOLDEN_ANGLE, np.arctan2(y, x))
    radii = np.sqrt(ranks / (len(points) - 1))
    return np.column_stack([radii * np.cos(angles), radii * np.sin(angles)])


def _moved_apart(points: Points, room: float) -> Points:
    crowded = _crowded(points, room)
    if not crowded:
        return points
    steps = np.arange(-1, 1, room / 2.9)
    free = np.array([(x, y) for x in steps for y in steps if math.hypot(x, y) <= 1])
    for point in np.delete(points, crowded, axis=0):
        free = free[np.hypot(*(free - point).T) >= room]
    points = points.copy()
    for number in crowded:
        points[number] = free[np.hypot(*(free - points[number]).T).argmin()]
        free = free[np.hypot(*(free - points[number]).T) >= room]
    return points
