"""A challenge with seats, as its file describes it: a table, pieces, a goal and a solution."""

from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from physics.implosion.trial import Spot, with_stack
from physics.pieces.forms import SCREEN_HEIGHT_MM, height_mm
from physics.pieces.plane import Point
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.seats.table import Position
from physics.world import Pose
from rules.events import Kind, Piece
from rules.implosion.state import CUBES_EACH

_Mm = Annotated[float, Meta(ge=-TABLE_RADIUS_MM, le=TABLE_RADIUS_MM)]
_Degrees = Annotated[float, Meta(ge=-360, le=360)]
_Text = Annotated[str, Meta(min_length=1, max_length=200)]


class Measure(StrEnum):
    """What the stars are given for."""

    STACKED = "stacked"
    OFF_CENTRE = "off_centre"
    OVERHANG = "overhang"
    ZIGZAG = "zigzag"
    BALANCE = "balance"
    FELLED = "felled"
    TOWERS = "towers"
    LEFT_STANDING = "left_standing"
    MOVES = "moves"
    PUSHED = "pushed"
    FROM_SPOT = "from_spot"
    FROM_EDGE = "from_edge"

    @property
    def less_is_better(self) -> bool:
        return self in (Measure.OFF_CENTRE, Measure.MOVES, Measure.FROM_SPOT, Measure.FROM_EDGE)


class Foul(StrEnum):
    """What ends a try at once. The move that does it counts for nothing."""

    ANYTHING_FALLS = "anything_falls"
    TOWER_FALLS = "tower_falls"
    IMP_FALLS = "imp_falls"
    HAND_KNOCKS = "hand_knocks"
    TOUCHES_TOWER = "touches_tower"
    TOUCHES_SCREEN = "touches_screen"
    NO_BOUNCE = "no_bounce"
    ONE_BOUNCE = "one_bounce"


class Handed(StrEnum):
    CUBE = "cube"
    CARD = "card"
    FLICK = "flick"

    @property
    def kind(self) -> Kind:
        return Kind.CARD if self is Handed.CARD else Kind.CUBE


class Standpoint(Struct, frozen=True):
    x: _Mm = 0
    y: _Mm = 0
    yaw: _Degrees = 0


class StackedPiece(Standpoint, frozen=True):
    piece: Literal["cube", "card"] = "cube"


class SeatLayout(Struct, frozen=True):
    """The imp is placed from its mark, the stack from the imp, a screen from the table's centre."""

    stack: Annotated[tuple[StackedPiece, ...], Meta(max_length=CUBES_EACH)] = ()
    imp: Standpoint = Standpoint()
    screen: Standpoint | None = None
    target: bool = False


class SolutionMove(Struct, frozen=True):
    """From the player's mark. `yaw` turns a piece that is set down, and aims a flick."""

    x: _Mm = 0
    y: _Mm = 0
    yaw: _Degrees = 0
    power: Annotated[float, Meta(ge=0, le=1)] = 0


class SeatedChallenge(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}$")]
    title: _Text
    goal: _Text
    # The player has the first.
    seats: Annotated[tuple[SeatLayout, ...], Meta(min_length=1, max_length=6)]
    pieces: Annotated[tuple[Handed, ...], Meta(min_length=1, max_length=CUBES_EACH)]
    measure: Measure
    # What the measure must reach for one star, for two, and for three.
    stars: tuple[float, float, float]
    solution: Annotated[tuple[SolutionMove, ...], Meta(min_length=1, max_length=CUBES_EACH)]
    fouls: tuple[Foul, ...] = ()
    # Where a flicked cube should stop, from the table's centre.
    spot: Point = (0, 0)
    # Whether the balance coach is on from the start.
    coach: bool = False

    @property
    def flicks(self) -> bool:
        """Whether every piece is flicked."""
        return all(piece is Handed.FLICK for piece in self.pieces)

    @property
    def targets(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.target]

    @property
    def moved_screens(self) -> dict[Piece, Pose]:
        return {
            Piece(Kind.SCREEN, number): Pose.level(at.x, at.y, SCREEN_HEIGHT_MM / 2, at.yaw)
            for number, seat in enumerate(self.seats)
            if (at := seat.screen)
        }

    def opening(self) -> Position:
        position = Position.opening(len(self.seats))
        for number, seat in enumerate(self.seats):
            imp = seat.imp
            foot = position.place(number).pose(imp.x, imp.y, height_mm(Kind.IMP) / 2, imp.yaw)
            poses = {**position.poses, Piece(Kind.IMP, number): foot}
            spots = [Spot(Kind(p.piece), imp.x + p.x, imp.y + p.y, p.yaw) for p in seat.stack]
            position = with_stack(Position(poses, position.columns), number, spots)
        return Position({**position.poses, **self.moved_screens}, position.columns)

    def stars_for(self, reading: float | None) -> int:
        if reading is None:
            return 0
        less = self.measure.less_is_better
        return sum(reading <= mark if less else reading >= mark for mark in self.stars)
