"""Plays a built challenge's stored solution, as a person with a steady hand would."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from match.challenges.attempt import BuiltAttempt
from match.challenges.built import TICKS_A_POINT, BuiltChallenge, Step
from match.setup import Colour, Seat, Steadiness
from match.toybox.plan import Use, piece_at
from match.toybox.survey import Stance
from physics.engine.stepping import TICKS_A_SECOND
from rules.errors import IllegalMoveError

STEADY_PLAYER = Seat("", Colour.RED, Steadiness.STEADY)
_DRAWING_TICKS = TICKS_A_SECOND // 2
# For whoever watches.
_LOOK_TICKS = TICKS_A_SECOND // 2


def perform_steps(attempt: BuiltAttempt, steps: Sequence[Step]) -> Iterator[None]:
    """The caller ticks the attempt after each yield. It ends with the table at rest."""
    yield from until_ready(attempt)
    for step in steps:
        if attempt.offer:
            yield from [None] * _LOOK_TICKS
            with suppress(IllegalMoveError):
                yield from perform(attempt, step)
            yield from until_ready(attempt)


def until_ready(attempt: BuiltAttempt) -> Iterator[None]:
    while attempt.is_busy:
        yield


def perform(attempt: BuiltAttempt, step: Step) -> Iterator[None]:
    """With what is on offer, up to letting go. A step that doesn't suit it does nothing."""
    offer = attempt.offer
    assert offer
    if offer.use is Use.SET:
        attempt.lower(Stance(offer.piece, step.yaw, step.way_up), (step.x, step.y))
    elif offer.use is Use.PULL:
        yield from _pull(attempt, step)
    else:
        aim = attempt.take_aim((step.x, step.y))
        aim.point_at(step.at)
        for tick in range(1, _DRAWING_TICKS + _LOOK_TICKS):
            aim.pull(step.yaw, step.power * min(tick / _DRAWING_TICKS, 1))
            yield
    attempt.let_go()


def _pull(attempt: BuiltAttempt, step: Step) -> Iterator[None]:
    piece = piece_at((step.x, step.y, step.z), attempt.box.poses)
    if piece and attempt.can_pull(piece):
        start = attempt.box.poses[piece]
        attempt.take_hold(piece)
        for x, y in step.path:
            attempt.steer((start.x + x, start.y + y))
            yield from (None for _ in range(TICKS_A_POINT) if attempt.box.grip)


def play_steps(challenge: BuiltChallenge, steps: Sequence[Step] | None = None) -> BuiltAttempt:
    """The challenge's own solution, unless other `steps` are given."""
    attempt = BuiltAttempt(challenge, STEADY_PLAYER, seed=0)
    for _tick in perform_steps(attempt, challenge.solution if steps is None else steps):
        attempt.tick()
    return attempt
