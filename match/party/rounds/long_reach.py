"""Long reach: build out from a ledge, with planks and stones. What touches the ground is lost."""

from match.party.round import Round, has_hit_the_ground, height_of_imp_mm, imp_of, scenery
from physics.pieces.forms import height_mm
from physics.pieces.geometry import resting_pose
from physics.table.table import Table
from physics.world import Pose
from rules.events import Kind, Piece
from rules.party.terms import RoundKind

# From the yard's middle.
EDGE_MM = -21.0
_STONE_MM = height_mm(Kind.STONE)
_LAYERS = 4
LEDGE_MM = _LAYERS * _STONE_MM
# An imp that is still on the ledge beats one that fell.
ON_THE_LEDGE_MM = 50.0


class LongReach(Round):
    kind = RoundKind.LONG_REACH
    pieces = (Kind.PLANK, Kind.STONE, Kind.PLANK, Kind.STONE, Kind.CUBE, Kind.CUBE, Kind.CUBE)
    glass_mm = (120.0, 200.0)

    def edge_mm(self, seat: int) -> float:
        return self.yard(seat).x + EDGE_MM

    def layout(self) -> dict[Piece, Pose]:
        return scenery(
            (Kind.STONE, resting_pose(Kind.STONE, self.edge_mm(seat) - back_mm, 0, floor_mm))
            for seat in range(self.seats)
            for back_mm in (_STONE_MM / 2, _STONE_MM * 1.5 + 0.5)
            for floor_mm in (layer * _STONE_MM for layer in range(_LAYERS))
        )

    def is_lost(self, piece: Piece, pose: Pose) -> bool:
        return has_hit_the_ground(piece, pose)

    def marks(self, table: Table) -> list[float]:
        return [self._reach(table, seat) for seat in range(self.seats)]

    def _reach(self, table: Table, seat: int) -> float:
        """A ledge that has been knocked over is no ledge."""
        if height_of_imp_mm(table, seat) < LEDGE_MM - 1:
            return 0
        return max(round(table.poses[imp_of(seat)].x - self.edge_mm(seat) + ON_THE_LEDGE_MM), 1)
