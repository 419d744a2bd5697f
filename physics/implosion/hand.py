"""IMPlosion's hand, which lowers a piece only onto the top of its own stack."""

import math

from physics.implosion.table import Table
from physics.table.columns.slabs import Slab, half_height_mm, slab
from physics.table.hand import (
    ARRIVED_MM,
    LAG_S,
    LET_GO_MM,
    LOWERED_MM,
    TOP_SPEED_MM_S,
    BaseHand,
    limited,
)
from physics.table.pieces import SCREEN_HEIGHT_MM, height_mm
from physics.table.plane import Point, overlap
from physics.table.rest import RestWatch
from physics.table.seated import has_toppled
from physics.table.simulation import Moving
from physics.table.stepping import TICK_S
from physics.table.sway import Sway
from physics.world import Pose
from rules.events import Kind, Piece

# Short of the screen's wings; and once the piece rides above them, well out over the table.
REACH_MM = 44.0
_HIGH_REACH_MM = 90.0
HANGING_MM = 1.0

_STARTS_ASIDE_MM = 12.0
_MAKING_ROOM_MM = 2.0


class Hand(BaseHand):
    def __init__(self, table: Table, piece: Piece, sway: Sway) -> None:
        super().__init__(table.simulation, piece, sway)
        self._table = table
        self._column = table.columns[piece.owner]
        self._watch = RestWatch(self._simulation)
        place = table.start.place(piece.owner)
        top = table.start.poses[self._column[-1]]
        self.centre: Point = (top.x, top.y)
        self.yaw_deg = place.yaw_deg
        x, y = place.local(self.centre)
        self.target = place.point(x - _STARTS_ASIDE_MM, y)
        self._read_top()
        self._simulation.launch(Moving(piece, self._goal()))
        self._simulation.held = piece
        # A stack may have been pushed back so far that there is no room above it by the screen.
        while self._simulation.overlap_mm(piece, Piece(Kind.SCREEN, piece.owner)) > 0:
            y += _MAKING_ROOM_MM
            self.target = place.point(x - _STARTS_ASIDE_MM, y)
            self._simulation.launch(Moving(piece, self._goal()))

    @property
    def gap_mm(self) -> float:
        """From the top of the stack up to the held piece."""
        return self.pose.z - height_mm(self.piece.kind) / 2 - self.top.top_mm

    @property
    def is_over_stack(self) -> bool:
        return self._covers_top(self.pose)

    @property
    def has_landing(self) -> bool:
        return self.is_over_stack

    @property
    def is_aimed_at_stack(self) -> bool:
        """Whether the piece would be over the stack, once it had arrived and with no sway."""
        return self._covers_top(Pose.level(*self.target, 0, self.yaw_deg))

    @property
    def can_let_go(self) -> bool:
        return self._has_gripped and -1 < self.gap_mm <= LET_GO_MM and self.is_over_stack

    @property
    def has_knocked_stack(self) -> bool:
        if self._simulation.is_asleep(self._column[0]):
            return False
        before, now = self._table.start.poses, self._simulation.poses
        return any(has_toppled(before[piece], now[piece]) for piece in self._column)

    def steer(self, point: Point) -> None:
        """Asks for the piece to be over `point`, or as near as the hand reaches."""
        x, y = point[0] - self.centre[0], point[1] - self.centre[1]
        if math.isfinite(x + y):
            clears_screens = self._summit_mm > SCREEN_HEIGHT_MM
            reach_mm = _HIGH_REACH_MM if clears_screens else REACH_MM
            scale = reach_mm / max(math.hypot(x, y), reach_mm)
            self.target = (self.centre[0] + x * scale, self.centre[1] + y * scale)

    def hanging_pose(self) -> Pose:
        z_mm = self._summit_mm + HANGING_MM + height_mm(self.piece.kind) / 2
        return Pose.level(self.pose.x, self.pose.y, z_mm, self.pose.rotation.get_hpr().x)

    def tick(self) -> None:
        self.ticks += 1
        self._lower_or_raise(coming_down=self.lowering and self._may_come_down())
        goal = self._goal()
        wanted = limited((goal.position - self.pose.position) / LAG_S, TOP_SPEED_MM_S)
        self._simulation.tick(self._pull(wanted, goal))
        if not self._simulation.is_asleep(self._column[0]):
            self._read_top()
            self._let_stack_sleep()

    def _may_come_down(self) -> bool:
        """The sway may carry it clear for a moment. That neither lifts it nor rests the hand."""
        return self.is_over_stack or (
            self.is_aimed_at_stack and math.dist(self.pose[:2], self._goal()[:2]) < ARRIVED_MM
        )

    def _covers_top(self, pose: Pose) -> bool:
        return bool(overlap(slab(self.piece.kind, pose).underside, self.top.topside))

    def _read_top(self) -> None:
        piece = self._column[-1]
        pose = self._simulation.poses[piece]
        self.top: Slab = slab(piece.kind, pose)
        self._summit_mm = pose.z + half_height_mm(piece.kind, pose)

    def _goal(self) -> Pose:
        sway_x, sway_y = self.sway.offset_mm(self.ticks * TICK_S)
        z_mm = self._summit_mm + self._gap_mm + height_mm(self.piece.kind) / 2
        return Pose.level(self.target[0] + sway_x, self.target[1] + sway_y, z_mm, self.yaw_deg)

    def _let_stack_sleep(self) -> None:
        others = set(self._simulation.awake) - {self.piece, *self._column}
        if (
            self._watch.at_rest(self._table.awake_columns)
            and self.gap_mm > LOWERED_MM / 2
            and all(piece.kind is Kind.SCREEN for piece in others)
            and self._table.standing(self.piece.owner) == self._column
        ):
            self._simulation.put_to_sleep(self._column)
            self._watch = RestWatch(self._simulation)
