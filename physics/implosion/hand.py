"""IMPlosion's hand, which lowers a piece only onto the top of its own stack."""

import math
from functools import lru_cache

from physics.engine.columns.slabs import Slab, half_height_mm, slab
from physics.hands.hand import ARRIVED_MM, Hand
from physics.hands.sway import Sway
from physics.implosion.judge import SURELY_OVER_MM
from physics.pieces.forms import SCREEN_HEIGHT_MM, height_mm
from physics.pieces.plane import Point, overlap, within_circle
from physics.seats.table import SeatedTable, has_toppled
from physics.world import Pose
from rules.events import Kind, Piece

# Short of the screen's wings; and once the piece rides above them, well out over the table.
REACH_MM = 44.0
_HIGH_REACH_MM = 90.0
HANGING_MM = 1.0

_STARTS_ASIDE_MM = 12.0
_MAKING_ROOM_MM = 2.0


class StackHand(Hand):
    _clear_haste = 1.0

    def __init__(self, table: SeatedTable, piece: Piece, sway: Sway) -> None:
        self.position, self._column = table.start, table.columns[piece.owner]
        self._place, self._table = table.start.place(piece.owner), table
        self.centre: Point = table.poses[self._column[-1]][:2]
        x, y = self._place.local(self.centre)
        super().__init__(
            table, piece, sway, self._place.point(x - _STARTS_ASIDE_MM, y), self._place.yaw_deg
        )

    @property
    def top(self) -> Slab:
        return self._top_and_summit()[0]

    @property
    def gap_mm(self) -> float:
        return self.pose.z - height_mm(self.piece.kind) / 2 - self.top.top_mm

    @property
    def has_landing(self) -> bool:
        return self._covers_top(self.pose)

    @property
    def is_aimed_at_stack(self) -> bool:
        """Whether the piece would be over the stack, once it had arrived and with no sway."""
        return self._covers_top(Pose.level(*self.target, 0, self.yaw_deg))

    @property
    def has_knocked_stack(self) -> bool:
        before, now = self.position.poses, self._table.poses
        woken = (piece for piece in self._table.awake if piece in self._column)
        return any(has_toppled(before[piece], now[piece]) for piece in woken)

    def hanging_pose(self) -> Pose:
        z_mm = self._top_and_summit()[1] + HANGING_MM + height_mm(self.piece.kind) / 2
        return Pose.level(self.pose.x, self.pose.y, z_mm, self.pose.rotation.get_hpr().x)

    def _appear(self) -> None:
        self._appear_over(summit_mm := self._top_and_summit()[1])
        # A stack may have been pushed back so far that there is no room above it by the screen.
        screen = Piece(Kind.SCREEN, self.piece.owner)
        while self._table.overlap_mm(self.piece, screen) > 0:
            x, y = self._place.local(self.target)
            self.target = self._place.point(x, y + _MAKING_ROOM_MM)
            self._appear_over(summit_mm)

    def nearest_in_reach(self, point: Point) -> Point:
        clears_screens = self._top_and_summit()[1] > SCREEN_HEIGHT_MM
        return within_circle(point, self.centre, _HIGH_REACH_MM if clears_screens else REACH_MM)

    def _height_to_clear_mm(self, goal: Pose, bottom: float, *, coming_down: bool) -> float:
        """It stays level with the top, even beside the stack."""
        return self._top_and_summit()[1]

    def _is_in_place(self) -> bool:
        return self.has_landing

    def _may_come_down(self, goal: Pose) -> bool:
        """The sway may carry it clear for a moment. That neither lifts it nor rests the hand."""
        return self.has_landing or (
            self.is_aimed_at_stack and math.dist(self.pose[:2], goal[:2]) < ARRIVED_MM
        )

    def _covers_top(self, pose: Pose) -> bool:
        if math.dist(pose[:2], self._table.poses[self._column[-1]][:2]) < SURELY_OVER_MM:
            return True
        return bool(overlap(slab(self.piece.kind, pose).underside, self.top.topside))

    def _top_and_summit(self) -> tuple[Slab, float]:
        return _top_and_summit(self._column[-1].kind, self._table.poses[self._column[-1]])


@lru_cache(maxsize=8)
def _top_and_summit(kind: Kind, pose: Pose) -> tuple[Slab, float]:
    return slab(kind, pose), pose.z + half_height_mm(kind, pose)
