"""A hand that keeps to its yard. Where that has no depth, neither has its sway."""

from functools import cache

from physics.engine.motion import Hold
from physics.hands.hand import HOVER_MM, Hand
from physics.hands.sway import Sway
from physics.party.yards import HALF_WIDTH_MM, Yard
from physics.pieces.geometry import bounds, footprint, resting_pose
from physics.pieces.plane import Point
from physics.table.table import Table
from physics.world import Pose
from rules.events import Kind, Piece

_TICKS_BETWEEN_LOOKS = 20
_PLANE_HALF_DEPTH_MM = 14.0
_FROM_THE_GLASS_MM = 1.0


class PartyHand(Hand):
    def __init__(
        self,
        table: Table,
        piece: Piece,
        sway: Sway,
        yard: Yard,
        over: Point,
        turn: tuple[float, int],
    ) -> None:
        """`turn` is its yaw and its way up."""
        self.yard = yard
        self._summit_mm = self._find_summit(table)
        super().__init__(table, piece, sway, over, *turn)

    def push(self) -> Hold:
        if self.ticks % _TICKS_BETWEEN_LOOKS == 0:
            self._summit_mm = self._find_summit(self._table)
        return super().push()

    def _find_summit(self, table: Table) -> float:
        if self.yard.half_depth_mm:
            return 0.0
        return table.floor_under(self.yard.strip(_PLANE_HALF_DEPTH_MM), table.hands)

    def _appear(self) -> None:
        self._appear_above(self._summit_mm)

    @property
    def gap_mm(self) -> float:
        if self._rides_level:
            outline = footprint(self.piece.kind, self.pose)
            self._floor_mm = self._table.floor_under(outline, self._table.hands)
        return super().gap_mm

    def _height_to_clear_mm(self, goal: Pose, bottom: float, *, coming_down: bool) -> float:
        if not self._rides_level:
            return super()._height_to_clear_mm(goal, bottom, coming_down=coming_down)
        self.sway.stand_over(self._summit_mm)
        return self._summit_mm

    @property
    def _rides_level(self) -> bool:
        """With no other hand in its yard, nothing can then be in its way."""
        yard = self.yard
        return not (self.lowering or yard.half_depth_mm or yard.half_width_mm > HALF_WIDTH_MM)

    def nearest_in_reach(self, point: Point) -> Point:
        return self.yard.nearest(point, self._inset_mm)

    def _least_floor_mm(self) -> float:
        """Until it is lowered it stays level with the top, so that it can't bump into a tower."""
        return 0.0 if self.lowering and self._gap_mm < HOVER_MM else self._summit_mm

    def _goal(self) -> Pose:
        goal = super()._goal()
        x, y = self.yard.nearest(goal[:2], self._inset_mm)
        return goal._replace(x=x, y=y)

    @property
    def _inset_mm(self) -> float:
        return (
            _half_width_mm(self.piece.kind, round(self.yaw_deg), self.way_up) + _FROM_THE_GLASS_MM
        )


@cache
def _half_width_mm(kind: Kind, yaw_deg: int, way_up: int) -> float:
    return bounds(kind, resting_pose(kind, 0, 0, 0, yaw_deg, way_up))[3]
