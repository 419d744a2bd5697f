"""Curling: everybody slides a disc at the middle at once, and they collide."""

import math
from random import Random

from match.party.aims import MarkedAim, Slide
from match.party.round import FIRST_MISSILE, STANCES, Round, imp_of
from physics.hands.sway import Sway
from physics.pieces.plane import Point, turned
from physics.table.table import Table
from physics.world import Pose
from rules.events import Kind, Piece
from rules.party.terms import RoundKind

# A disc scores 1 for each of these rings that its middle is in.
RINGS_MM = (17.0, 38.0, 60.0, 84.0, 110.0)
SPOTS_MM = 205.0
# Beyond this, a disc would be in the way of the next.
RINK_MM = 168.0


class Curling(Round):
    kind = RoundKind.CURLING
    ends_with_imp = False
    missiles = (Kind.DISC,) * 8
    glass_mm = None
    leader_aims_first = True

    def __init__(self, seats: int, chance: Random, sharers: int = 1) -> None:
        super().__init__(seats, chance, sharers)
        self._volleys_over = 0

    def spot(self, seat: int) -> Point:
        """From the left, round by the front."""
        return turned((-SPOTS_MM, 0), 360 * (seat - (self.seats > 2) / 2) / self.seats)

    def layout(self) -> dict[Piece, Pose]:
        """Each imp watches from behind its spot."""
        spots = ((seat, turned(self.spot(seat), 14)) for seat in range(self.seats))
        stance = STANCES[Kind.IMP][0]
        return {imp_of(seat): stance.pose((x * 1.06, y * 1.06)) for seat, (x, y) in spots}

    def aim(self, piece: Piece, volley: int, sway: Sway) -> MarkedAim:
        return Slide(piece, self.spot(piece.owner), sway, RINGS_MM[-1])

    def is_lost(self, piece: Piece, pose: Pose) -> bool:
        has_stopped = piece.kind is Kind.DISC and piece.number < FIRST_MISSILE + self._volleys_over
        is_in_the_way = any(math.dist(pose[:2], self.spot(n)) < 30 for n in range(self.seats))
        if piece.kind is Kind.IMP:
            return is_in_the_way
        return has_stopped and math.hypot(pose.x, pose.y) > RINK_MM

    def note_release_over(self, table: Table) -> None:
        self._volleys_over += 1

    def marks(self, table: Table) -> list[float]:
        marks = [0.0] * self.seats
        for piece, pose in table.poses.items():
            marks[piece.owner] += worth(pose) * (piece.kind is Kind.DISC)
        return marks


def worth(disc: Pose) -> int:
    return sum(math.hypot(disc.x, disc.y) < radius_mm for radius_mm in RINGS_MM)
