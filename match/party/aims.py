"""Aiming by a mark: point at where the piece should go, pull back, and let go."""

import math

from match.toybox.throw import Throw
from physics.hands.sway import Sway
from physics.party.yards import Yard
from physics.pieces.geometry import resting_pose
from physics.pieces.line_of_flick import slide_mm
from physics.pieces.plane import Point, heading_deg, within_circle
from physics.world import Vector
from rules.events import Piece

_THROW_POWER = 0.6
# Of what Coulomb's law gives, a disc slides this far.
_DISC_SHARE = 0.963
_HIGHEST_MARK_MM = 70.0


class MarkedAim(Throw):
    """`mark` is in two dimensions, as the players see them."""

    mark: Point

    def nearest_in_reach(self, point: Point) -> Point:
        raise NotImplementedError

    def move_mark(self, point: Point) -> None:
        raise NotImplementedError

    @property
    def marked_point(self) -> Vector:
        raise NotImplementedError

    @property
    def needed_power(self) -> float:
        raise NotImplementedError


class Slide(MarkedAim):
    """Its mark is where it would stop, on the bare table."""

    def __init__(self, piece: Piece, spot: Point, sway: Sway, reach_mm: float) -> None:
        super().__init__(piece, resting_pose(piece.kind, *spot), sway, can_fly=False)
        self._reach_mm = reach_mm
        self.move_mark((spot[0] / 2, spot[1] / 2))

    def nearest_in_reach(self, point: Point) -> Point:
        return within_circle(point, (0, 0), self._reach_mm)

    def move_mark(self, point: Point) -> None:
        self.mark = self.nearest_in_reach(point)
        self.pull(heading_deg(self.spot, self.mark), self.power and self.needed_power)

    @property
    def marked_point(self) -> Vector:
        return (*self.mark, 0.0)

    @property
    def needed_power(self) -> float:
        return math.sqrt(
            math.dist(self.spot, self.mark) / slide_mm(1, self.piece.kind) / _DISC_SHARE
        )


class Lob(MarkedAim):
    """Its mark is across and up, in the plane of `at`."""

    def __init__(self, piece: Piece, spot: Point, sway: Sway, at: Yard) -> None:
        super().__init__(piece, resting_pose(piece.kind, *spot), sway, can_fly=True)
        self.at = at
        self.move_mark((at.x - at.half_width_mm / 3, _HIGHEST_MARK_MM * 0.7))

    def nearest_in_reach(self, point: Point) -> Point:
        return self.at.nearest(point)[0], min(max(point[1], 0), _HIGHEST_MARK_MM)

    def move_mark(self, point: Point) -> None:
        self.mark = self.nearest_in_reach(point)
        self.point_at(self.marked_point)

    @property
    def marked_point(self) -> Vector:
        return self.mark[0], self.at.y, self.mark[1]

    @property
    def needed_power(self) -> float:
        return _THROW_POWER
