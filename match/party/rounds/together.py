"""Together: all build on one small island, which must hold every imp at the line."""

import math
from random import Random

from match.party.round import Poses, Round, has_hit_the_ground, height_of_imp_mm, scenery
from physics.party.yards import Yard
from physics.pieces.forms import height_mm
from physics.pieces.geometry import resting_pose
from physics.pieces.plane import Point
from physics.table.table import Table
from physics.world import Pose
from rules.events import Kind, Piece
from rules.party.terms import RoundKind

# Each is a brick, with room between for the sway.
_FOOTING_MM = 58.0
# Of the height that all the pieces would reach, lying down.
_LINE_SHARE = 0.85


class Together(Round):
    kind = RoundKind.TOGETHER
    pieces = (Kind.BRICK,) * 7
    glass_mm = None

    def __init__(self, seats: int, chance: Random, sharers: int = 1) -> None:
        super().__init__(seats, chance, sharers)
        count, brick_mm = (seats + 1) // 2, height_mm(Kind.BRICK)
        self.footings_mm = [(n - (count - 1) / 2) * _FOOTING_MM for n in range(count)]
        layers = math.floor(_LINE_SHARE * seats * (len(self.handed) - 1) / count)
        # Half a layer short, so that it is plain to see who is over it.
        self.line_mm = (layers + 0.5) * brick_mm

    def layout(self) -> dict[Piece, Pose]:
        return scenery((Kind.BRICK, resting_pose(Kind.BRICK, x, 0)) for x in self.footings_mm)

    def yard(self, seat: int) -> Yard:
        return Yard(0.0, half_width_mm=max(self.seats * 60.0 + 60, 200))

    def start_for(self, piece: Piece, poses: Poses) -> Point:
        """Each hand has a place of its own, to one side of the island."""
        side, rank = (
            (-1, piece.owner)
            if piece.owner < self.seats // 2
            else (1, self.seats - 1 - piece.owner)
        )
        return side * (self.footings_mm[-1] + _FOOTING_MM * ((self.seats + 1) // 2 - rank)), 0.0

    def is_lost(self, piece: Piece, pose: Pose) -> bool:
        return has_hit_the_ground(piece, pose)

    def marks(self, table: Table) -> list[float]:
        return [float(height_of_imp_mm(table, seat) >= self.line_mm) for seat in range(self.seats)]
