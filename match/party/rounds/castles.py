"""Castles: wall in three imps, and then throw at the castles to your left and your right."""

from random import Random

from match.challenges.judging import down_among
from match.party.aims import Lob, MarkedAim
from match.party.round import FIRST_MISSILE, STANCES, Poses, Round
from physics.hands.sway import Sway
from physics.party.yards import Yard, middle_mm
from physics.table.table import Table
from physics.world import Pose
from rules.events import Kind, Piece
from rules.party.terms import RoundKind

IMPS_MM = (-42.0, 0.0, 42.0)
WALL_Y_MM, IMPS_Y_MM, THROWS_FROM_Y_MM = 30.0, 110.0, -140.0


class Castles(Round):
    kind = RoundKind.CASTLES
    pieces = (Kind.BRICK, Kind.BRICK, Kind.STONE, Kind.DOMINO, Kind.STONE) * 3
    ends_with_imp = False
    missiles = (Kind.CUBE, Kind.STONE)
    glass_mm = (310.0, 130.0)

    def __init__(self, seats: int, chance: Random, sharers: int = 1) -> None:
        super().__init__(seats, chance, sharers)
        self._felled = [0] * seats
        # The volley in the air, and how many imps each castle had before it.
        self._volley, self._stood = -1, [len(IMPS_MM)] * seats
        self._opening = self.layout()

    def layout(self) -> dict[Piece, Pose]:
        stance = STANCES[Kind.IMP][0]
        return {
            Piece(Kind.IMP, seat, number): stance.pose((self.yard(seat).x + x, IMPS_Y_MM))
            for seat in range(self.seats)
            for number, x in enumerate(IMPS_MM)
        }

    def yard(self, seat: int) -> Yard:
        return Yard(middle_mm(seat, self.seats), WALL_Y_MM)

    def victim(self, seat: int, volley: int) -> int:
        return (seat + (1 if volley % 2 else -1)) % self.seats

    def aim(self, piece: Piece, volley: int, sway: Sway) -> MarkedAim:
        yard = self.yard(self.victim(piece.owner, volley))
        return Lob(piece, (yard.x, THROWS_FROM_Y_MM), sway, yard._replace(y=IMPS_Y_MM))

    def is_lost(self, piece: Piece, pose: Pose) -> bool:
        """What would lie in the next thrower's way."""
        return pose.y < THROWS_FROM_Y_MM / 2 and piece.number < FIRST_MISSILE + self._volley

    def standing(self, poses: Poses, seat: int) -> list[Piece]:
        imps = [imp for imp in self._opening if imp.owner == seat]
        return [imp for imp in imps if imp not in down_among(imps, self._opening, poses)]

    def note_release_over(self, table: Table) -> None:
        stands = [len(self.standing(table.poses, seat)) for seat in range(self.seats)]
        for seat in range(self.seats if self._volley >= 0 else 0):
            victim = self.victim(seat, self._volley)
            self._felled[seat] += max(self._stood[victim] - stands[victim], 0)
        self._volley, self._stood = self._volley + 1, stands

    def marks(self, table: Table) -> list[float]:
        return [stood + felled for stood, felled in zip(self._stood, self._felled, strict=True)]
