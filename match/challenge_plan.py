"""What makes a table a challenge: a goal, and what the player is handed, from where."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from match.layouts import COLOURS, HIGHEST_MM
from physics.pieces.layout import MOST_PIECES
from physics.pieces.plane import Point, within_circle
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.world import Pose
from rules.events import Kind, Piece

# A table with seats may hand out a whole pile.
MOST_HANDED, MOST_HANDED_AT_A_SEAT = 12, 20
LEAST_RADIUS_MM = 10.0
PLAIN_WOOD = COLOURS - 1
# A mark is a place, so that it outlasts building and undo. A piece must have its middle there.
_MARKED_MM = 4.0

Across = Annotated[float, Meta(ge=-2 * TABLE_RADIUS_MM, le=2 * TABLE_RADIUS_MM)]
# A piece may hang over the table's edge, or be sunk a little.
Height = Annotated[float, Meta(ge=-100, le=HIGHEST_MM)]
Place = tuple[Across, Across, Height]
_Marks = Annotated[tuple[Place, ...], Meta(max_length=MOST_PIECES)]


class Goal(StrEnum):
    TOPPLE = "topple"
    # Knock down all that you can, but not what must stay up.
    SPARE = "spare"
    STOP = "stop"
    HEIGHT = "height"
    PULL = "pull"
    # Get a piece as far as you can from the ring's middle, or a target from where it began.
    FAR = "far"
    # Set every piece down over the ring's middle.
    STRAIGHT = "straight"
    # Set every piece down to one side of the last.
    ZIGZAG = "zigzag"
    # Make the player's own stack as safe as you can.
    BALANCE = "balance"
    # Knock down as few of the targets as you can, but at least one.
    SHAVE = "shave"
    # Add the parts that a machine lacks, and press Go. Its maker marks those as targets.
    BELL = "bell"

    @property
    def less_is_better(self) -> bool:
        return self in (Goal.STOP, Goal.STRAIGHT)

    @property
    def has_targets(self) -> bool:
        return self in (Goal.TOPPLE, Goal.STOP, Goal.FAR, Goal.SHAVE, Goal.BELL)

    @property
    def has_ring(self) -> bool:
        """One that is drawn, and that the editor can move."""
        return self in (Goal.STOP, Goal.HEIGHT)


class Foul(StrEnum):
    """What ends a try at once. The move that does it counts for nothing."""

    KEPT_PIECE_FALLS = "kept_piece_falls"
    ANYTHING_FALLS = "anything_falls"
    TOWER_FALLS = "tower_falls"
    IMP_FALLS = "imp_falls"
    HAND_KNOCKS = "hand_knocks"
    TOUCHES_TOWER = "touches_tower"
    TOUCHES_SCREEN = "touches_screen"
    NO_BOUNCE = "no_bounce"
    ONE_BOUNCE = "one_bounce"


class Use(StrEnum):
    SET = "set"
    FLICK = "flick"
    # A flick that may go through the air.
    THROW = "throw"
    # No piece is handed: one is pulled from under others.
    PULL = "pull"

    @property
    def is_a_shot(self) -> bool:
        return self in (Use.FLICK, Use.THROW)


@dataclass(frozen=True)
class Handed:
    use: Use
    piece: Kind = Kind.CUBE
    colour: Annotated[int, Meta(ge=0, lt=COLOURS)] = PLAIN_WOOD


@dataclass(frozen=True)
class Ring:
    x: Across = 0.0
    y: Across = 0.0
    radius: Annotated[float, Meta(ge=LEAST_RADIUS_MM, le=TABLE_RADIUS_MM)] = 60.0

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def holds(self, point: Point) -> bool:
        return math.dist(point, self.centre) <= self.radius

    def nearest(self, point: Point) -> Point:
        return within_circle(point, self.centre, self.radius)


@dataclass(frozen=True)
class Plan:
    goal: Goal
    handed: Annotated[tuple[Handed, ...], Meta(max_length=MOST_HANDED_AT_A_SEAT)] = ()
    # To topple, or to get into the ring.
    targets: _Marks = ()
    # These must stay up, whatever the goal.
    keep: _Marks = ()
    # Where to stop, or over which to reach the line.
    ring: Ring = Ring()
    line: Height = 80.0
    flick_from: Ring = Ring(0.0, -200.0, 40.0)
    build_in: Ring = Ring(0.0, 0.0, 150.0)
    fouls: tuple[Foul, ...] = ()
    # With any, it is played as IMPlosion is, from the first seat, and the two rings aren't used.
    seats: Annotated[int, Meta(ge=0, le=6)] = 0
    # Whether the balance coach is on from the start.
    coach: bool = False

    @property
    def has_shots(self) -> bool:
        return any(each.use.is_a_shot for each in self.handed)

    def hands_out(self, use: Use) -> bool:
        return any(each.use is use for each in self.handed)


def piece_at(place: Place, poses: Mapping[Piece, Pose]) -> Piece | None:
    nearest = min(poses, key=lambda piece: math.dist(poses[piece][:3], place), default=None)
    return nearest if nearest and math.dist(poses[nearest][:3], place) < _MARKED_MM else None


def marked(places: Iterable[Place], poses: Mapping[Piece, Pose]) -> list[Piece]:
    """A mark whose piece has gone is left out."""
    return list(dict.fromkeys(filter(None, (piece_at(place, poses) for place in places))))


def place_of(pose: Pose) -> Place:
    return round(pose.x, 1), round(pose.y, 1), round(pose.z, 1)
