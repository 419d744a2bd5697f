"""Plays a stored solution through the hand, as a person with a steady one would."""

import math
from collections.abc import Iterator, Sequence

from match.implosion.challenges.attempt import Attempt
from match.implosion.challenges.challenge import SeatedChallenge, SolutionMove
from match.implosion.practice import PLAYER
from match.setup import Colour, Seat, Steadiness
from physics.engine.stepping import TICKS_A_SECOND
from physics.hands.aim import StripAim as Aim
from physics.implosion.hand import StackHand
from physics.pieces.plane import Point

_CARRY_TICKS = TICKS_A_SECOND // 2
# Long enough for the piece to come right down, and to be still.
_LOWER_TICKS = TICKS_A_SECOND // 2
_PULL_TICKS = TICKS_A_SECOND
# For whoever watches to see the arrow.
_LOOK_TICKS = TICKS_A_SECOND


def perform(attempt: Attempt, move: SolutionMove) -> Iterator[None]:
    """Plays the piece on offer. The caller ticks the attempt after each yield."""
    point, offer = attempt.position.place(PLAYER).point(move.x, move.y), attempt.offer
    if attempt.hand:
        gesture = _set_down(attempt.hand, point, move.yaw)
    elif attempt.aim:
        gesture = _flick(attempt.aim, point, move)
    else:
        return
    for _tick in gesture:
        yield
        if attempt.release or attempt.offer is not offer:
            return
    attempt.let_go()


def play_solution(
    challenge: SeatedChallenge, moves: Sequence[SolutionMove] | None = None
) -> Attempt:
    """The challenge's own, unless other `moves` are given."""
    attempt = Attempt(challenge, Seat("", Colour.RED, Steadiness.STEADY), seed=0)
    for move in challenge.solution if moves is None else moves:
        for _tick in perform(attempt, move):
            attempt.tick()
        attempt.finish_move()
    return attempt


def _set_down(hand: StackHand, point: Point, yaw_deg: float) -> Iterator[None]:
    start = complex(*hand.target)
    hand.yaw_deg += yaw_deg
    for tick in range(1, _CARRY_TICKS + 1):
        at = start + (complex(*point) - start) * math.sin(tick / _CARRY_TICKS * math.pi / 2)
        hand.steer((at.real, at.imag))
        yield
    hand.lowering = True
    for _tick in range(_LOWER_TICKS):
        yield


def _flick(aim: Aim, point: Point, move: SolutionMove) -> Iterator[None]:
    aim.move_to(point)
    for tick in range(1, _PULL_TICKS + _LOOK_TICKS):
        aim.pull(move.yaw, move.power * min(tick / _PULL_TICKS, 1))
        yield
