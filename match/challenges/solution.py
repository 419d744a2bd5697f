"""Plays a challenge's stored solution, as a person with a steady hand would."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress

from match.challenge_plan import Use, piece_at
from match.challenges.attempt import Attempt
from match.challenges.challenge import TICKS_A_POINT, Challenge, Step
from match.challenges.machine import MachineAttempt, attempt_at
from match.setup import Colour, Seat, Steadiness
from match.toybox.survey import Stance
from physics.engine.stepping import TICKS_A_SECOND
from physics.hands.hand import Hand
from rules.errors import IllegalMoveError

STEADY_PLAYER = Seat("", Colour.RED, Steadiness.STEADY)
_DRAWING_TICKS = _CARRYING_TICKS = TICKS_A_SECOND // 2
# For whoever watches.
_LOOK_TICKS = TICKS_A_SECOND // 2


def perform_steps(attempt: Attempt, steps: Sequence[Step]) -> Iterator[None]:
    """The caller ticks the attempt after each yield. It ends with the table at rest."""
    yield from until_ready(attempt)
    if isinstance(attempt, MachineAttempt):
        yield from _assemble(attempt, steps)
    for step in steps:
        if attempt.offer:
            yield from [None] * _LOOK_TICKS
            with suppress(IllegalMoveError):
                yield from perform(attempt, step)
            yield from until_ready(attempt)


def until_ready(attempt: Attempt) -> Iterator[None]:
    while attempt.is_busy:
        yield


def perform(attempt: Attempt, step: Step) -> Iterator[None]:
    """With what is on offer, up to letting go. A step that doesn't suit it does nothing."""
    offer = attempt.offer
    assert offer
    if aim := attempt.aim:
        aim.move_to((step.x, step.y))
        aim.point_at(step.at)
        for tick in range(1, _DRAWING_TICKS + _LOOK_TICKS):
            aim.pull(step.yaw, step.power * min(tick / _DRAWING_TICKS, 1))
            yield
    elif attempt.hand:
        yield from _carry(attempt, attempt.hand, step)
    elif offer.use is Use.SET:
        attempt.lower(Stance(offer.piece, step.yaw, step.way_up), (step.x, step.y))
    else:
        yield from _pull(attempt, step)
    if attempt.offer or not attempt.seated:
        attempt.let_go()


def _assemble(attempt: MachineAttempt, steps: Sequence[Step]) -> Iterator[None]:
    for step in (*steps, None):
        yield from [None] * _LOOK_TICKS
        with suppress(IllegalMoveError):
            attempt.add(step.part, step.pose) if step else attempt.go()
        yield from until_ready(attempt)


def _carry(attempt: Attempt, hand: Hand, step: Step) -> Iterator[None]:
    start, hand.yaw_deg = complex(*hand.target), step.yaw
    for tick in range(1, 2 * _CARRYING_TICKS):
        share = math.sin(min(tick / _CARRYING_TICKS, 1) * math.pi / 2)
        at = start + (complex(step.x, step.y) - start) * share
        hand.steer((at.real, at.imag))
        hand.lowering = tick >= _CARRYING_TICKS
        if attempt.hand is hand:
            yield


def _pull(attempt: Attempt, step: Step) -> Iterator[None]:
    piece = piece_at((step.x, step.y, step.z), attempt.box.poses)
    if piece and attempt.can_pull(piece):
        start = attempt.box.poses[piece]
        attempt.take_hold(piece)
        for x, y in step.path:
            attempt.steer((start.x + x, start.y + y))
            yield from (None for _ in range(TICKS_A_POINT) if attempt.hands.grip)


def play_steps(challenge: Challenge, steps: Sequence[Step] | None = None) -> Attempt:
    """The challenge's own solution, unless other `steps` are given."""
    attempt = attempt_at(challenge, STEADY_PLAYER, seed=0)
    for _tick in perform_steps(attempt, challenge.solution if steps is None else steps):
        attempt.tick()
    return attempt
