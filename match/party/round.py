"""What a kind of round says: its layout, what is handed out, and who did best."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar

from match.challenge_plan import PLAIN_WOOD
from match.party.aims import MarkedAim
from match.toybox.survey import Stance
from physics.engine.quake import Quake
from physics.hands.sway import Sway
from physics.party.yards import Yard, middle_mm, panes
from physics.pieces.geometry import bottom_mm
from physics.pieces.plane import Point
from physics.table.table import Table
from physics.world import Block, Pose
from rules.events import Kind, Piece
from rules.party.terms import RoundKind

Poses = Mapping[Piece, Pose]
# By the most players who share one controller: how many pieces each gets, and how many in one go.
_SHARES = {1: (99, 99), 2: (8, 8), 3: (8, 4), 4: (6, 3), 5: (4, 2), 6: (4, 2)}
MOST_SHARERS = max(_SHARES)
_ON_THE_GROUND_MM = 1.0
# A player's pieces are numbered from 1, and their missiles from here.
FIRST_MISSILE = 100
# How each piece can be held, the lowest first. A long side always faces the players.
STANCES = {
    Kind.BRICK: (Stance(Kind.BRICK), Stance(Kind.BRICK, 0, 1)),
    Kind.DOMINO: (Stance(Kind.DOMINO, 90, 1), Stance(Kind.DOMINO, 90)),
    Kind.IMP: (Stance(Kind.IMP, 180, 1),),
}


class Round(ABC):
    """Everybody builds with `pieces`, and then aims each of the `missiles`."""

    kind: ClassVar[RoundKind]
    pieces: ClassVar[Sequence[Kind]] = ()
    # The player's imp is handed out after those.
    ends_with_imp: ClassVar[bool] = True
    missiles: ClassVar[Sequence[Kind]] = ()
    # The depth and height of the panes between the yards, if there are any.
    glass_mm: ClassVar[tuple[float, float] | None] = (120.0, 330.0)
    # Aims can be seen and answered, so of those who share a controller the leader goes first.
    leader_aims_first: ClassVar[bool] = False
    quake: Quake | None = None

    def __init__(self, seats: int, chance: Random, sharers: int = 1) -> None:
        self.seats, self.sharers = seats, sharers
        most, self.pieces_a_go = _SHARES[sharers]
        last = [Kind.IMP] * self.ends_with_imp
        self.handed = [*self.pieces[: most - len(last)], *last]

    @abstractmethod
    def marks(self, table: Table) -> list[float]:
        """By seat, once all is over. The higher, the better."""

    def layout(self) -> dict[Piece, Pose]:
        return {}

    @property
    def furniture(self) -> list[Block]:
        return panes(self.seats, *self.glass_mm) if self.glass_mm else []

    def yard(self, seat: int) -> Yard:
        return Yard(middle_mm(seat, self.seats))

    def stances(self, kind: Kind) -> Sequence[Stance]:
        return STANCES.get(kind, (Stance(kind),))

    def start_for(self, piece: Piece, poses: Poses) -> Point:
        """To one side and then the other, so that every piece has to be aimed."""
        yard = self.yard(piece.owner)
        return yard.x + (-1) ** piece.number * yard.half_width_mm * 0.4, yard.y

    def turn_deg(self, piece: Piece, point: Point, poses: Poses) -> float:
        """How far the hand turns its piece by itself, over that point."""
        return 0.0

    def is_lost(self, piece: Piece, pose: Pose) -> bool:
        """Whether it is to be taken off the table."""
        return False

    def aim(self, piece: Piece, volley: int, sway: Sway) -> MarkedAim:
        raise NotImplementedError

    def set_off(self, table: Table) -> None:
        """The last pieces have just been let go."""
        if self.quake:
            table.shake(self.quake)

    def watch(self, table: Table) -> None:  # noqa: B027
        """After each tick of a release."""

    def note_release_over(self, table: Table) -> None:  # noqa: B027
        pass


def scenery(placed: Iterable[tuple[Kind, Pose]]) -> dict[Piece, Pose]:
    """In plain wood."""
    return {Piece(kind, PLAIN_WOOD, n): pose for n, (kind, pose) in enumerate(placed)}


def imp_of(seat: int) -> Piece:
    return Piece(Kind.IMP, seat)


def has_hit_the_ground(piece: Piece, pose: Pose) -> bool:
    """Never true of scenery."""
    return piece.owner != PLAIN_WOOD and bottom_mm(piece.kind, pose) < _ON_THE_GROUND_MM


def height_of_imp_mm(table: Table, seat: int) -> float:
    """Of whatever it stands on, to the millimetre."""
    pose = table.poses.get(imp_of(seat))
    return max(round(bottom_mm(Kind.IMP, pose)), 0) if pose else 0
