"""A challenge with seats is played at IMPlosion's table. Its layout must suit that."""

import math
from collections import Counter

from match.challenge_plan import Use
from match.challenges.challenge import Challenge
from match.challenges.goals import PLAYER
from match.layouts import overlapping
from physics.engine.columns.statics import least_margin_mm
from physics.implosion.judge import STACKS, standing_column
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.seats.marks import home_pose
from physics.seats.table import Position, SeatedTable
from rules.errors import BadFileError, translatable
from rules.events import Kind, Piece
from rules.implosion.state import CARD_NUMBERS, CUBES_EACH

_TOUCHING_MM = 0.05


def opening_position(challenge: Challenge) -> Position:
    """A piece belongs to the seat of its colour."""
    poses = challenge.poses
    stacked = sorted((p for p in poses if p.kind is not Kind.SCREEN), key=lambda p: poses[p].z)
    seats = range(challenge.plan.seats)
    return Position(poses, tuple(tuple(p for p in stacked if p.owner == seat) for seat in seats))


def moved_screens(position: Position) -> list[Piece]:
    """Those that aren't behind their imps, and so are part of the puzzle."""
    seats = len(position.columns)
    screens = (Piece(Kind.SCREEN, seat) for seat in range(seats))
    return [p for p in screens if math.dist(position.poses[p][:2], home_pose(p, seats)[:2]) > 1]


def seated_table(position: Position, opening: Position) -> SeatedTable:
    """Its screens are put back where they began."""
    return SeatedTable(position, STACKS._replace(screen_pose=lambda _, p: opening.poses[p]))


def check_seats(challenge: Challenge) -> None:
    _check_pieces(challenge)
    position = opening_position(challenge)
    poses = position.poses
    for seat, column in enumerate(position.columns):
        standing = standing_column(column, poses, position.place(seat).point())
        fault = None
        if not standing or column[0].kind is not Kind.IMP:
            fault = translatable("seats[{seat}].imp: it is outside its ring")
        elif standing != column or least_margin_mm(column, poses) <= 0:
            fault = translatable("seats[{seat}].stack: it would fall by itself")
        elif math.hypot(*poses[Piece(Kind.SCREEN, seat)][:2]) >= TABLE_RADIUS_MM:
            fault = translatable("seats[{seat}].screen: it is off the table")
        if fault:
            raise BadFileError(fault, seat=seat)
    for pair in overlapping(poses, _TOUCHING_MM):
        if screens := [piece for piece in pair if piece.kind is Kind.SCREEN]:
            seat = max(screens, key=moved_screens(position).__contains__).owner
            template = translatable("seats[{seat}].screen: it overlaps another piece")
            raise BadFileError(template, seat=seat)


def _check_pieces(challenge: Challenge) -> None:
    plan = challenge.plan
    counts = Counter((each.piece, each.colour) for each in challenge.layout)
    counts.update((each.piece, each.colour) for each in plan.handed)
    own = {(kind, seat) for kind in (Kind.IMP, Kind.SCREEN) for seat in range(plan.seats)}
    stacked = {(kind, seat) for kind in (Kind.CUBE, Kind.CARD) for seat in range(plan.seats)}
    if (
        any(counts[each] != 1 for each in own)
        or counts.keys() - own - stacked
        or any((each.piece, each.colour) in own or each.colour != PLAYER for each in plan.handed)
        or any(each.use not in (Use.SET, Use.FLICK) for each in plan.handed)
    ):
        raise BadFileError(
            translatable(
                "seats: each needs one imp and one screen of its colour. All else must be cubes "
                "and cards, and the first seat’s own are set down or flicked."
            )
        )
    for seat in range(plan.seats):
        if counts[Kind.CUBE, seat] > CUBES_EACH or counts[Kind.CARD, seat] > len(CARD_NUMBERS):
            template = translatable(
                "seats[{seat}]: a seat has only {cubes} cubes and {cards} cards"
            )
            raise BadFileError(template, seat=seat, cubes=CUBES_EACH, cards=len(CARD_NUMBERS))
