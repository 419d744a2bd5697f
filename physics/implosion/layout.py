"""Where everything belongs on the table."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from physics.implosion.pieces import (
    CARD_MM,
    CUBE_MM,
    SCREEN_CENTRE_MM,
    SCREEN_THICKNESS_MM,
    height_mm,
)
from physics.tabletop import TABLE_RADIUS_MM
from physics.world import Block, Pose
from rules.events import Kind, Piece

Point = tuple[float, float]

MARK_RADIUS_MM = 250.0
MARK_TO_SCREEN_MM = 45.0
AREA_RADIUS_MM = 40.0
STRIP_MM = (20.0, 50.0)
STRIP_OFFSET_MM = 100.0
PILE_ROW = 7
PILE_ROWS = 3
PILE_PITCH_MM = CUBE_MM + 1.5
PILE_BEHIND_MM = 92.0
DECK_RADIUS_MM = 375.0
DECK_SPACING_MM = 30.0

# The tabletop in blocks, for scripts: a square, and planks from there to the rim. The game's own
# collider is in ground.py, because a sliding cube trips on the seams between these.
CORE_HALF_MM = TABLE_RADIUS_MM / math.sqrt(2)
_TABLE_DEPTH_MM = 40.0
_PLANKS = 64
CORE = Block((2 * CORE_HALF_MM, 2 * CORE_HALF_MM, _TABLE_DEPTH_MM), (0, 0, -_TABLE_DEPTH_MM / 2))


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


def turned(point: Point, degrees: float) -> Point:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return (point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos)


def heading_deg(start: Point, end: Point) -> float:
    """Panda3D's heading: 0 is along +y, and positive turns to the left."""
    return math.degrees(math.atan2(start[0] - end[0], end[1] - start[1]))


def seat_place(seat: int, seats: int) -> Place:
    return Place(360 * seat / seats)


def deck_place(seats: int) -> Place:
    """The deck lies to its left, and the discards to its right."""
    return Place(180 / seats, DECK_RADIUS_MM)


@cache
def home_pose(piece: Piece, seats: int) -> Pose:
    """Where an imp or a screen starts, and is put back."""
    behind_mm = MARK_TO_SCREEN_MM + SCREEN_THICKNESS_MM / 2 - SCREEN_CENTRE_MM
    y_mm = -behind_mm if piece.kind is Kind.SCREEN else 0.0
    return seat_place(piece.owner, seats).pose(0, y_mm, height_mm(piece.kind) / 2)


def opening_poses(seats: int) -> dict[Piece, Pose]:
    pieces = [Piece(kind, seat) for seat in range(seats) for kind in (Kind.IMP, Kind.SCREEN)]
    return {piece: home_pose(piece, seats) for piece in pieces}


def nearest_flick_spot(place: Place, point: Point) -> Point:
    """The nearest spot at which a cube lies wholly in one of the seat's two strips."""
    x, y = place.local(point)
    play_x, play_y = ((side - CUBE_MM) / 2 for side in STRIP_MM)
    out_mm = min(max(abs(x), STRIP_OFFSET_MM - play_x), STRIP_OFFSET_MM + play_x)
    return place.point(math.copysign(out_mm, x), min(max(y, -play_y), play_y))


def _pile_spot(index: int) -> Point:
    row, column = divmod(index, PILE_ROW)
    return ((column - (PILE_ROW - 1) / 2) * PILE_PITCH_MM, -PILE_BEHIND_MM - row * PILE_PITCH_MM)


@cache
def pile_poses(seat: int, seats: int) -> tuple[Pose, ...]:
    place, spots = seat_place(seat, seats), map(_pile_spot, range(PILE_ROW * PILE_ROWS))
    return tuple(place.pose(x_mm, y_mm, CUBE_MM / 2) for x_mm, y_mm in spots)


def card_heap_pose(seats: int, index: int, *, discard: bool) -> Pose:
    x_mm = DECK_SPACING_MM if discard else -DECK_SPACING_MM
    return deck_place(seats).pose(x_mm, 0, (index + 0.5) * CARD_MM[2], 90)


def furniture(piles: Sequence[int], deck: int, discard: int) -> list[Block]:
    """Piles and heaps of cards are out of play, but a flying cube can't pass through them."""
    blocks = []
    for seat, count in enumerate(piles):
        for first in range(0, count, PILE_ROW):
            (left, y), (right, _) = _pile_spot(first), _pile_spot(min(first + PILE_ROW, count) - 1)
            size = (right - left + CUBE_MM, CUBE_MM, CUBE_MM)
            blocks.append(seat_place(seat, len(piles)).block(size, (left + right) / 2, y))
    for count, x_mm in ((deck, -DECK_SPACING_MM), (discard, DECK_SPACING_MM)):
        if count:
            size = (CARD_MM[1], CARD_MM[0], count * CARD_MM[2])
            blocks.append(deck_place(len(piles)).block(size, x_mm, 0))
    return blocks


def planks() -> list[Block]:
    half_angle = math.pi / _PLANKS
    inner_mm, outer_mm = CORE_HALF_MM - 2, TABLE_RADIUS_MM * math.cos(half_angle)
    size = (2 * TABLE_RADIUS_MM * math.sin(half_angle), outer_mm - inner_mm, _TABLE_DEPTH_MM)
    places = (Place(360 * index / _PLANKS, (inner_mm + outer_mm) / 2) for index in range(_PLANKS))
    return [Block(size, (*place.point(), -_TABLE_DEPTH_MM / 2), place.yaw_deg) for place in places]
