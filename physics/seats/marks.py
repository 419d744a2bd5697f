"""Where each player sits: their mark, their screen and their flicking strips."""

import math
from dataclasses import dataclass
from functools import cache

from physics.pieces.forms import CUBE_MM, SCREEN_CENTRE_MM, SCREEN_THICKNESS_MM, height_mm
from physics.pieces.plane import Point, turned
from physics.world import Block, Pose
from rules.events import Kind, Piece

MARK_RADIUS_MM = 250.0
MARK_TO_SCREEN_MM = 45.0
AREA_RADIUS_MM = 40.0
STRIP_MM = (20.0, 50.0)
STRIP_OFFSET_MM = 100.0


@dataclass(frozen=True)
class Place:
    """A spot facing the table's centre: its own x is to the right, and its y toward the centre."""

    yaw_deg: float
    radius_mm: float = MARK_RADIUS_MM

    def point(self, x_mm: float = 0.0, y_mm: float = 0.0) -> Point:
        return turned((x_mm, y_mm - self.radius_mm), self.yaw_deg)

    def local(self, point: Point) -> Point:
        x, y = turned(point, -self.yaw_deg)
        return (x, y + self.radius_mm)

    def pose(self, x_mm: float, y_mm: float, z_mm: float, yaw_deg: float = 0.0) -> Pose:
        return Pose.level(*self.point(x_mm, y_mm), z_mm, self.yaw_deg + yaw_deg)

    def block(self, size_mm: tuple[float, float, float], x_mm: float, y_mm: float) -> Block:
        return Block(size_mm, (*self.point(x_mm, y_mm), size_mm[2] / 2), self.yaw_deg)


def seat_place(seat: int, seats: int) -> Place:
    return Place(360 * seat / seats)


@cache
def home_pose(piece: Piece, seats: int) -> Pose:
    """Where an imp or a screen starts, and is put back."""
    behind_mm = MARK_TO_SCREEN_MM + SCREEN_THICKNESS_MM / 2 - SCREEN_CENTRE_MM
    y_mm = -behind_mm if piece.kind is Kind.SCREEN else 0.0
    return seat_place(piece.owner, seats).pose(0, y_mm, height_mm(piece.kind) / 2)


def opening_poses(seats: int) -> dict[Piece, Pose]:
    pieces = [Piece(kind, seat) for seat in range(seats) for kind in (Kind.IMP, Kind.SCREEN)]
    return {piece: home_pose(piece, seats) for piece in pieces}


def nearest_flick_spot(place: Place, point: Point, width_mm: float = CUBE_MM) -> Point:
    """The nearest spot at which a piece lies in one of the seat's strips. A wide one sticks out
    on the side that is away from the screen.
    """
    x, y = place.local(point)
    play_x, play_y = ((side - width_mm) / 2 for side in STRIP_MM)
    out_mm = max(min(abs(x), STRIP_OFFSET_MM + play_x), STRIP_OFFSET_MM - play_x)
    return place.point(math.copysign(out_mm, x), min(max(y, -play_y), play_y))
