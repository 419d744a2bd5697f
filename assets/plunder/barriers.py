"""The walls and streams that show why two neighbours have no way between them."""

import math
from typing import NamedTuple

import numpy as np

from assets.mesh import Mesh, merge
from assets.plunder.carving import block, lighter
from assets.plunder.land import Land
from assets.plunder.paints import SLATE
from match.plunder.bearings import Points
from match.plunder.layout import Layout
from rules.plunder.city import City
from rules.plunder.ground import Ground

# In quarter radii: how near neighbours are, half a barrier's length, and its room from a way.
_NEIGHBOURS, _HALF, _CLEAR = 3.7, 0.95, 0.3
_MOST_QUARTERS = 200
_POINTS = 13


class Barrier(NamedTuple):
    line_mm: Points
    is_a_stream: bool


def barriers(city: City, layout: Layout, land: Land, ways_mm: Points) -> list[Barrier]:
    """Open water is barrier enough."""
    centres, radius_mm, found = layout.centres_mm, layout.radius_mm, list[Barrier]()
    if len(city) > _MOST_QUARTERS:
        return found
    apart = np.linalg.norm(centres - centres[:, None], axis=2) / radius_mm
    for one, other in np.argwhere(np.triu(apart < _NEIGHBOURS, 1)).tolist():
        middle, (x, y) = (centres[one] + centres[other]) / 2, centres[other] - centres[one]
        ground = land.at(tuple(middle))
        if other in city.neighbours[one] or ground is Ground.WATER:
            continue
        along = np.linspace(-_HALF, _HALF, _POINTS)[:, None] * radius_mm
        line = middle + along * (-y, x) / math.hypot(x, y)
        to_ways, to_quarters = (
            np.linalg.norm(line[:, None] - points, axis=2).min(axis=1) / radius_mm
            for points in (ways_mm, centres)
        )
        blocked = np.flatnonzero((to_ways < _CLEAR) | (to_quarters < 1.1))
        first = max(blocked[blocked <= _POINTS // 2], default=-1) + 1
        last = min(blocked[blocked >= _POINTS // 2], default=_POINTS)
        if last - first > 3:
            found.append(Barrier(line[first:last], ground is Ground.FIELDS))
    return found


def wall_along(line_mm: Points, size: float) -> Mesh:
    """Too low to hide anything."""
    (x, y), (across, along) = (line_mm[0] + line_mm[-1]) / 2, line_mm[-1] - line_mm[0]
    length_mm, merlons = math.hypot(across, along), max(len(line_mm) // 3, 2)
    parts = [block(length_mm, 4.5 * size, 7 * size, SLATE)]
    for share in np.linspace(-0.5, 0.5, merlons):
        parts.append(
            block(6 * size, 5.5 * size, 10 * size, lighter(SLATE)).moved(share * length_mm)
        )
    return merge(parts).turned(math.degrees(math.atan2(along, across))).moved(x, y)
