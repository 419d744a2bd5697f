"""Version 1 of the file describes seats and their stacks. It is converted as it is read."""

import math
from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta, Struct

from match.challenge_plan import Foul, Goal, Handed, Plan, Ring, Use, place_of
from match.challenges.challenge import LONGEST_SEATED_TEXT, Challenge, Star, Step
from match.challenges.goals import PLAYER
from match.layouts import HIGHEST_MM
from match.table.session import WEAKEST_FLICK
from physics.implosion.trial import Spot, with_stack
from physics.pieces.forms import CARD_MM, CUBE_MM, height_mm
from physics.pieces.geometry import top_mm
from physics.pieces.layout import layout_of
from physics.pieces.plane import Point
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.seats.marks import STRIP_OFFSET_MM
from physics.seats.table import Position
from physics.world import Pose
from rules.errors import BadFileError, translatable
from rules.events import Kind, Piece
from rules.implosion.state import CUBES_EACH

_Mm = Annotated[float, Meta(ge=-TABLE_RADIUS_MM, le=TABLE_RADIUS_MM)]
_Text = Annotated[str, Meta(min_length=1, max_length=LONGEST_SEATED_TEXT)]
_RING_MM = 2 * CUBE_MM


class _Measure(StrEnum):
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


# Each has its goal, and which pieces of a target's column it is about.
_GOALS = {
    _Measure.STACKED: (Goal.HEIGHT, None),
    _Measure.OFF_CENTRE: (Goal.STRAIGHT, None),
    _Measure.OVERHANG: (Goal.FAR, None),
    _Measure.ZIGZAG: (Goal.ZIGZAG, None),
    _Measure.BALANCE: (Goal.BALANCE, None),
    _Measure.FELLED: (Goal.TOPPLE, slice(1, None)),
    _Measure.TOWERS: (Goal.TOPPLE, slice(1, 2)),
    _Measure.LEFT_STANDING: (Goal.SHAVE, slice(1, None)),
    _Measure.MOVES: (Goal.TOPPLE, slice(1, 2)),
    _Measure.PUSHED: (Goal.FAR, slice(1)),
    _Measure.FROM_SPOT: (Goal.STOP, None),
    _Measure.FROM_EDGE: (Goal.FAR, None),
}
_LESS_IS_BETTER = (_Measure.OFF_CENTRE, _Measure.MOVES, _Measure.FROM_SPOT, _Measure.FROM_EDGE)
_HANDED = {
    "cube": Handed(Use.SET, Kind.CUBE, PLAYER),
    "card": Handed(Use.SET, Kind.CARD, PLAYER),
    "flick": Handed(Use.FLICK, Kind.CUBE, PLAYER),
}


class _Standpoint(Struct, frozen=True):
    x: _Mm = 0
    y: _Mm = 0
    yaw: Annotated[float, Meta(ge=-360, le=360)] = 0


class _Stacked(_Standpoint, frozen=True):
    piece: Literal["cube", "card"] = "cube"


class _Move(_Standpoint, frozen=True):
    power: Annotated[float, Meta(ge=0, le=1)] = 0


class _Seat(Struct, frozen=True):
    """The imp is placed from its mark, the stack from the imp, a screen from the table's centre."""

    stack: Annotated[tuple[_Stacked, ...], Meta(max_length=CUBES_EACH)] = ()
    imp: _Standpoint = _Standpoint()
    screen: _Standpoint | None = None
    target: bool = False


class VersionOne(Struct, frozen=True):
    id: Annotated[str, Meta(pattern=r"^[a-z0-9-]{1,40}$")]
    title: _Text
    goal: _Text
    seats: Annotated[tuple[_Seat, ...], Meta(min_length=1, max_length=6)]
    pieces: Annotated[
        tuple[Literal["cube", "card", "flick"], ...], Meta(min_length=1, max_length=CUBES_EACH)
    ]
    measure: _Measure
    stars: tuple[float, float, float]
    solution: Annotated[tuple[_Move, ...], Meta(min_length=1, max_length=CUBES_EACH)]
    fouls: tuple[Foul, ...] = ()
    spot: Point = (0, 0)
    coach: bool = False


def converted(old: VersionOne) -> Challenge:
    _check(old)
    position, (goal, part) = _opening(old.seats), _GOALS[old.measure]
    place, poses = position.place(PLAYER), position.poses
    towers = [
        column for column, seat in zip(position.columns, old.seats, strict=True) if seat.target
    ]
    targets = [piece for tower in towers for piece in _counted(tower)[part]] if part else []
    centre = {
        _Measure.FROM_SPOT: old.spot,
        _Measure.FROM_EDGE: (0.0, 0.0),
        _Measure.STACKED: position.top_pose(PLAYER)[:2],
    }.get(old.measure, position.imp_pose(PLAYER)[:2])
    plan = Plan(
        goal,
        tuple(_HANDED[each] for each in old.pieces),
        tuple(place_of(poses[piece]) for piece in targets),
        ring=Ring(*centre, _RING_MM),
        flick_from=Ring(*place.point(STRIP_OFFSET_MM), _RING_MM),
        fouls=old.fouls,
        seats=len(old.seats),
        coach=old.coach,
    )
    stars = tuple(_star(old, mark, position, len(targets)) for mark in old.stars)
    steps = (Step(*place.point(m.x, m.y), yaw=m.yaw, power=m.power) for m in old.solution)
    return Challenge(layout_of(poses), plan, old.id, old.title, old.goal, stars, tuple(steps))


def _counted(column: Sequence[Piece]) -> Sequence[Piece]:
    """The imp, and then the cubes. Cards count only where there are no cubes."""
    return [column[0], *([piece for piece in column if piece.kind is Kind.CUBE] or column[1:])]


def _star(old: VersionOne, mark: float, position: Position, targets: int) -> Star:
    pieces = len(old.pieces)
    if old.measure is _Measure.MOVES:
        return Star(targets, max(min(math.floor(mark), pieces), 1))
    if old.measure is _Measure.STACKED:
        floor_mm = top_mm(position.columns[PLAYER][-1].kind, position.top_pose(PLAYER))
        mark = floor_mm + old.pieces.count("card") * CARD_MM[2] + (math.ceil(mark) - 0.25) * CUBE_MM
    elif old.measure is _Measure.FROM_EDGE:
        mark = TABLE_RADIUS_MM - mark
    return Star(min(max(round(mark, 3), 0), HIGHEST_MM), pieces)


def _opening(seats: Sequence[_Seat]) -> Position:
    position = Position.opening(len(seats))
    for number, seat in enumerate(seats):
        imp, poses = seat.imp, dict(position.poses)
        foot = position.place(number).pose(imp.x, imp.y, height_mm(Kind.IMP) / 2, imp.yaw)
        poses[Piece(Kind.IMP, number)] = foot
        if at := seat.screen:
            screen = Pose.level(at.x, at.y, height_mm(Kind.SCREEN) / 2, at.yaw)
            poses[Piece(Kind.SCREEN, number)] = screen
        spots = [Spot(Kind(p.piece), imp.x + p.x, imp.y + p.y, p.yaw) for p in seat.stack]
        position = with_stack(Position(poses, position.columns), number, spots)
    return position


def _check(old: VersionOne) -> None:
    sign = -1 if old.measure in _LESS_IS_BETTER else 1
    if any(sign * easier >= sign * harder for easier, harder in pairwise(old.stars)):
        raise BadFileError(translatable("stars: each must be harder to earn than the one before"))
    stacks = [seat.stack for seat in old.seats if seat.target]
    if _GOALS[old.measure][1] and not (stacks and all(stacks)):
        raise BadFileError(
            translatable("seats: this measure needs a target, and each target needs a stack")
        )
    if not math.hypot(*old.spot) < TABLE_RADIUS_MM:
        raise BadFileError(translatable("spot: it is off the table"))
    if len(old.solution) > len(old.pieces):
        raise BadFileError(translatable("solution: it has more moves than there are pieces"))
    for index, (move, piece) in enumerate(zip(old.solution, old.pieces, strict=False)):
        if piece == "flick" and move.power < WEAKEST_FLICK:
            template = translatable("solution[{index}]: a flick needs a power of {least} or more")
            raise BadFileError(template, index=index, least=WEAKEST_FLICK)
