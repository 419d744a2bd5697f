"""The lines along which a tower can be flicked at, and the walls that lie across them."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from physics.pieces.forms import GRAMS
from physics.pieces.geometry import footprint, top_mm
from physics.pieces.plane import Outline, Point, overlap
from physics.seats.marks import STRIP_MM, STRIP_OFFSET_MM
from physics.seats.table import Position
from physics.world import Pose
from rules.events import Kind

# A missile glances off whatever comes this near its line.
_LANE_HALF_MM = 4.0
# The share of flicks that a wall of any weight would stop, and how a low one does beside that.
_BEST_STOP = 0.95
_LOW_MM, _LOW_SHARE = 7.0, 0.3
# Even a light wall turns a missile aside, so only this much of the missile's weight tells.
_MISSILES_SHARE = 0.5


class Wall(NamedTuple):
    outline: Outline
    grams: float

    @classmethod
    def of(cls, kind: Kind, pose: Pose) -> "Wall":
        is_low = top_mm(kind, pose) < _LOW_MM
        return cls(footprint(kind, pose), GRAMS[kind] * (_LOW_SHARE if is_low else 1))


@dataclass(frozen=True)
class Line:
    """From the front of one seat's strip to another's imp."""

    spot: Point
    imp: Point

    @property
    def range_mm(self) -> float:
        return math.dist(self.spot, self.imp)

    def short_of_imp(self, distance_mm: float) -> Point:
        point = complex(*self.imp) - self._way * distance_mm
        return (point.real, point.imag)

    def gets_through(self, walls: Iterable[Wall], missile: Kind = Kind.CUBE) -> float:
        """The rough chance. The heavier of wall and missile tends to have its way."""
        missile_grams = _MISSILES_SHARE * GRAMS[missile]
        across = (wall.grams for wall in walls if overlap(wall.outline, self._lane))
        return math.prod(1 - _BEST_STOP * grams / (grams + missile_grams) for grams in across)

    @cached_property
    def _lane(self) -> Outline:
        start, end, aside = complex(*self.spot), complex(*self.imp), self._way * 1j * _LANE_HALF_MM
        corners = (start - aside, end - aside, end + aside, start + aside)
        return [(at.real, at.imag) for at in corners]

    @property
    def _way(self) -> complex:
        return (complex(*self.imp) - complex(*self.spot)) / self.range_mm


def lines_between(position: Position, attacker: int, target: int) -> list[Line]:
    """The nearer first."""
    place, imp = position.place(attacker), position.imp_pose(target)[:2]
    spots = (place.point(side * STRIP_OFFSET_MM, STRIP_MM[1] / 3) for side in (1, -1))
    return sorted((Line(spot, imp) for spot in spots), key=lambda line: round(line.range_mm))


def walls_of(position: Position, seats: Sequence[int]) -> list[Wall]:
    pieces = (piece for seat in seats for piece in position.loose[seat])
    return [Wall.of(piece.kind, position.poses[piece]) for piece in pieces]
