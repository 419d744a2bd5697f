"""A hand that keeps to its own yard, and knows what its piece would become."""

import math
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache

from physics.hands.hand import Hand
from physics.hands.sway import Sway
from physics.pieces.forms import RADIUS_MM
from physics.pieces.geometry import (
    Face,
    bottom_mm,
    bounds,
    faces,
    footprint,
    resting_pose,
    top_within_mm,
)
from physics.pieces.plane import Outline, Point, depth_inside, outline_round, overlap
from physics.seats.table import Position, SeatedTable, has_toppled
from physics.siege.judge import summit
from physics.siege.yard import nearest_in_yard, reaches_a_strip
from physics.world import Pose
from rules.events import Kind, Piece

# A piece is handed over as tall as it will stand well, which for a plank is flat.
_HANDED_WAY_UP = {Kind.BRICK: 1}
# Room for the sway, so that a wall that is set down with care is never cleared.
_INSIDE_YARD_MM = 7.0
_CLEAR_MM = 8.0
_SHOVED_MM = 25.0
_LEVEL_COSINE = math.cos(math.radians(5))
_BESIDE_MM = 64.0
_LEFT_BEHIND_MM = 14.0


class Use(Enum):
    TOWER = auto()
    WALL = auto()
    # So near the tower, the screen or a strip that it would be cleared. It isn't lowered there.
    NOTHING = auto()


def handed_way_up(kind: Kind) -> int:
    return _HANDED_WAY_UP.get(kind, 0)


@cache
def broadside_deg(kind: Kind, way_up: int) -> float:
    """The turn that shows its wider side to the table. A hand sways least in depth."""
    left, near, _, right, far, _ = bounds(kind, resting_pose(kind, 0, 0, way_up=way_up))
    return 90.0 if far - near > right - left + 1 else 0.0


def with_elbow_room(outline: Outline) -> Outline:
    """Each side moves out by the room that a wall needs."""
    points = [complex(*corner) for corner in outline]
    sides = (b - a for a, b in zip(points, [*points[1:], points[0]], strict=True))
    outward = [side / abs(side) * -1j for side in sides]
    grown = (p + _CLEAR_MM * outward[n + step] for n, p in enumerate(points) for step in (-1, 0))
    return [(point.real, point.imag) for point in grown]


def level_top(kind: Kind, pose: Pose) -> Face | None:
    """What rolls or is pointed has none."""
    level = (face for face in faces(kind, pose) if face.normal[2] > _LEVEL_COSINE)
    return None if kind is Kind.BALL else next(level, None)


def use_at(position: Position, piece: Piece, pose: Pose) -> tuple[Use, float]:
    """What a piece would be if it came straight down, and the height that it would land at."""
    seat, outline = piece.owner, footprint(piece.kind, pose)

    def top_mm(pieces: Iterable[Piece], within: Outline) -> float:
        highest_mm, reach_mm = 0.0, RADIUS_MM[piece.kind] + _CLEAR_MM
        for each in pieces:
            at, radius_mm = position.poses[each], RADIUS_MM[each.kind]
            if at.z + radius_mm > highest_mm and math.dist(at[:2], pose[:2]) < reach_mm + radius_mm:
                highest_mm = max(highest_mm, top_within_mm(each.kind, at, within))
        return highest_mm

    tower, screen = position.columns[seat][::-1], Piece(Kind.SCREEN, seat)
    tower_mm, others_mm = top_mm(tower, outline), top_mm([screen, *position.loose[seat]], outline)
    if tower_mm > others_mm:
        return Use.TOWER, tower_mm
    room = with_elbow_room(outline)
    is_cramped = top_mm([*tower, screen], room) or reaches_a_strip(position.place(seat), room)
    return Use.NOTHING if is_cramped else Use.WALL, others_mm


class YardHand(Hand):
    def __init__(self, table: SeatedTable, piece: Piece, sway: Sway) -> None:
        self.place = table.start.place(piece.owner)
        self._seated = table
        self._known: tuple[Pose | None, Use, float] = (None, Use.NOTHING, 0.0)
        self._top = summit(table.start, piece.owner)
        over, way_up = self._top[:2], handed_way_up(piece.kind)
        yaw_deg = self.place.yaw_deg + broadside_deg(piece.kind, way_up)
        super().__init__(table, piece, sway, over, yaw_deg, way_up)

    @property
    def meant_pose(self) -> Pose:
        """Where it would land, once it had arrived and with no sway."""
        pose = self._steered_pose()
        return pose._replace(z=pose.z + self._meant()[1])

    @property
    def use(self) -> Use:
        """At `meant_pose`."""
        return self._meant()[0]

    @property
    def would_tip_off(self) -> bool:
        """Whether `meant_pose` has its middle beyond what it stands on, or on nothing level."""
        start, pose, seat = self._seated.start, self.meant_pose, self.piece.owner
        if not self._meant()[1]:
            return False
        outline, patches = footprint(self.piece.kind, pose), list[Point]()
        for lower in (*start.columns[seat], *start.loose[seat]):
            top = level_top(lower.kind, start.poses[lower])
            if top and abs(top.height_mm(pose[:2]) - self._meant()[1]) < 1:
                patches += overlap(top.outline, outline)
        return depth_inside(outline_round(patches), pose[:2])[0] < 0

    @property
    def has_landing(self) -> bool:
        return self.use is not Use.NOTHING

    @property
    def has_knocked_stack(self) -> bool:
        before, now = self._seated.start.poses, self._seated.poses
        column = self._seated.columns[self.piece.owner]
        return any(
            has_toppled(before[piece], now[piece])
            if piece in column and piece.kind is not Kind.BALL
            else math.dist(before[piece][:3], now[piece][:3]) > _SHOVED_MM
            for piece in self._table.awake
            if piece != self.piece
        )

    def turn_up(self, way_up: int) -> None:
        """It rises to be turned, and keeps its wider side the way that it was."""
        kind, self.lowering = self.piece.kind, False
        self.yaw_deg += broadside_deg(kind, way_up) - broadside_deg(kind, self.way_up)
        self.way_up = way_up

    def nearest_in_reach(self, point: Point) -> Point:
        return nearest_in_yard(self.place, point, _INSIDE_YARD_MM)

    def _is_in_place(self) -> bool:
        """Not where it still is, if it has just been asked to be somewhere else."""
        return self._is_turned and self._may_come_down(self._goal())

    def _least_floor_mm(self) -> float:
        """Just beside the tower it stays level with the top, and doesn't sink to the ground."""
        use, floor_mm = self._meant()
        if use is Use.NOTHING and math.dist(self.target, self._top[:2]) < _BESIDE_MM:
            return self._top[2]
        return floor_mm if use is Use.TOWER else 0.0

    def _may_come_down(self, goal: Pose) -> bool:
        """On its way to somewhere else it rises again, or it would plough through the yard."""
        is_there = math.dist(self.pose[:2], goal[:2]) < _LEFT_BEHIND_MM
        is_above = bottom_mm(self.piece.kind, self.pose) > self._meant()[1] - 1
        return self.has_landing and is_there and is_above and super()._may_come_down(goal)

    def _steered_pose(self) -> Pose:
        return resting_pose(self.piece.kind, *self.target, 0.0, self.yaw_deg, self.way_up)

    def _meant(self) -> tuple[Use, float]:
        if (pose := self._steered_pose()) != self._known[0]:
            self._known = (pose, *use_at(self._seated.start, self.piece, pose))
        return self._known[1:]
