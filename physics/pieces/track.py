"""Marble track: a channel that falls along its length, on a flat base."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from physics.pieces.builds import Part, Stuff, cuboid, raised
from physics.pieces.plane import Point, outline_round, turned
from physics.world import Block
from rules.events import Kind

# A domino's thickness, and half a brick's, so that they make its piers.
FALL_MM = 8.0
STRAIGHT_MM, BEND_RADIUS_MM, BEND_DEG = 96.0, 100.0, 45.0
HALF_WIDTH_MM, WALL_MM = 14.0, 8.0
TURNS_DEG = {Kind.TRACK: 0.0, Kind.GATE: 0.0, Kind.LEFT_BEND: BEND_DEG, Kind.RIGHT_BEND: -BEND_DEG}
# It begins a little lower and wider than the one before it ends, so that no join can trip a ball.
_FLOORS_MM, _HALF_CHANNELS_MM = (10.35, 2.5), (12.0, 11.2)
_SOLE_MM = 1.0
_FACETS = 6


class Station(NamedTuple):
    """A place on the middle of a track."""

    point: Point
    # From +x.
    way_deg: float
    floor_mm: float
    half_channel_mm: float

    def aside(self, left_mm: float) -> Point:
        x, y = turned((0, left_mm), self.way_deg)
        return self.point[0] + x, self.point[1] + y


def station(kind: Kind, share: float) -> Station:
    """That share of the way down it. Half-way, it passes its origin along +x."""
    floor_mm, half_mm = (a + (b - a) * share for a, b in (_FLOORS_MM, _HALF_CHANNELS_MM))
    turn_deg = TURNS_DEG[kind]
    way_deg, point = turn_deg * (share - 0.5), (STRAIGHT_MM * (share - 0.5), 0.0)
    if turn_deg:
        left_mm = math.copysign(BEND_RADIUS_MM, turn_deg)
        x, y = turned((0, -left_mm), way_deg)
        point = (x, y + left_mm)
    return Station(point, way_deg, floor_mm, half_mm)


def stations(kind: Kind) -> list[Station]:
    """Between these it is straight."""
    count = _FACETS if TURNS_DEG[kind] else 1
    return [station(kind, n / count) for n in range(count + 1)]


def channel(kind: Kind) -> Iterator[Part]:
    every = stations(kind)
    for start, end in pairwise(every):
        yield _strip(start, end, (1, 0, -1, 0), 0.0)
        for side in (-1, 1):
            yield _strip(start, end, (side, 0, 0, side), WALL_MM)
    for start, end in pairwise(every[:: 2 if TURNS_DEG[kind] else 1]):
        x, y = ((a + b) / 2 for a, b in zip(start.point, end.point, strict=True))
        # Its corners stay within the ends, which lean in round a bend.
        lean = math.tan(math.radians(abs(end.way_deg - start.way_deg) / 2))
        length_mm = math.dist(start.point, end.point) - 2 * HALF_WIDTH_MM * lean
        size_mm = (length_mm, 2 * HALF_WIDTH_MM - 1, _SOLE_MM)
        sole = Block(size_mm, (x, y, _SOLE_MM / 2), (start.way_deg + end.way_deg) / 2)
        # Its weight keeps it on its pier while a steel ball is at its end.
        yield cuboid(sole, Stuff.STEEL)


def _strip(start: Station, end: Station, edges: tuple[int, int, int, int], rise_mm: float) -> Part:
    """Each of its two edges is so many half channels, and so many half widths, to the left."""
    along = complex(*end.point) - complex(*start.point)

    def top_mm(point: Point) -> float:
        share = ((complex(*point) - complex(*start.point)) / along).real
        return start.floor_mm + (end.floor_mm - start.floor_mm) * share + rise_mm

    corners = (
        each.aside(inner * each.half_channel_mm + outer * HALF_WIDTH_MM)
        for each in (start, end)
        for inner, outer in (edges[:2], edges[2:])
    )
    return raised(outline_round(corners), _SOLE_MM, top_mm)
