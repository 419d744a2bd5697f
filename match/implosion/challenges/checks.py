"""Refuses a challenge whose table can't be set, or whose goal makes no sense."""

import math
from itertools import combinations, pairwise

from match.implosion.challenges.challenge import Handed, Measure, SeatedChallenge
from match.implosion.practice import PLAYER
from match.table.session import WEAKEST_FLICK
from physics.engine.columns.statics import least_margin_mm
from physics.engine.simulation import Simulation
from physics.implosion.judge import standing_column
from physics.pieces.sizes import TABLE_RADIUS_MM
from rules.errors import BadFileError, translatable
from rules.events import Kind
from rules.implosion.state import CARD_NUMBERS, CUBES_EACH

_TOUCHING_MM = 0.05
_OF_TARGETS = (
    *(Measure.FELLED, Measure.TOWERS, Measure.LEFT_STANDING, Measure.MOVES, Measure.PUSHED),
)


def check_seated(challenge: SeatedChallenge) -> SeatedChallenge:
    _check_goal(challenge)
    _check_solution(challenge)
    _check_piece_counts(challenge)
    _check_table(challenge)
    return challenge


def _check_goal(challenge: SeatedChallenge) -> None:
    sign = -1 if challenge.measure.less_is_better else 1
    if any(sign * easier >= sign * harder for easier, harder in pairwise(challenge.stars)):
        raise BadFileError(translatable("stars: each must be harder to earn than the one before"))
    towers = [challenge.seats[seat].stack for seat in challenge.targets]
    if challenge.measure in _OF_TARGETS and not (towers and all(towers)):
        raise BadFileError(
            translatable("seats: this measure needs a target, and each target needs a stack")
        )
    if not math.hypot(*challenge.spot) < TABLE_RADIUS_MM:
        raise BadFileError(translatable("spot: it is off the table"))


def _check_solution(challenge: SeatedChallenge) -> None:
    if len(challenge.solution) > len(challenge.pieces):
        raise BadFileError(translatable("solution: it has more moves than there are pieces"))
    for index, (move, piece) in enumerate(zip(challenge.solution, challenge.pieces, strict=False)):
        if piece is Handed.FLICK and move.power < WEAKEST_FLICK:
            raise BadFileError(
                translatable("solution[{index}]: a flick needs a power of {least} or more"),
                index=index,
                least=WEAKEST_FLICK,
            )


def _check_piece_counts(challenge: SeatedChallenge) -> None:
    for number, seat in enumerate(challenge.seats):
        kinds = [Kind(each.piece) for each in seat.stack]
        kinds += [each.kind for each in challenge.pieces if number == PLAYER]
        if kinds.count(Kind.CUBE) > CUBES_EACH or kinds.count(Kind.CARD) > len(CARD_NUMBERS):
            raise BadFileError(
                translatable("seats[{seat}]: a seat has only {cubes} cubes and {cards} cards"),
                seat=number,
                cubes=CUBES_EACH,
                cards=len(CARD_NUMBERS),
            )


def _check_table(challenge: SeatedChallenge) -> None:
    position = challenge.opening()
    for seat, column in enumerate(position.columns):
        standing = standing_column(column, position.poses, position.place(seat).point())
        if not standing:
            raise BadFileError(translatable("seats[{seat}].imp: it is outside its ring"), seat=seat)
        if standing != column or least_margin_mm(column, position.poses) <= 0:
            raise BadFileError(
                translatable("seats[{seat}].stack: it would fall by itself"), seat=seat
            )
    for screen, pose in challenge.moved_screens.items():
        if math.hypot(pose.x, pose.y) >= TABLE_RADIUS_MM:
            raise BadFileError(
                translatable("seats[{seat}].screen: it is off the table"), seat=screen.owner
            )
    simulation = Simulation(position.poses)
    for first, second in combinations(position.poses, 2):
        screens = [piece for piece in (first, second) if piece.kind is Kind.SCREEN]
        if screens and simulation.overlap_mm(first, second) > _TOUCHING_MM:
            seat = max(screens, key=challenge.moved_screens.__contains__).owner
            raise BadFileError(
                translatable("seats[{seat}].screen: it overlaps another piece"), seat=seat
            )
