"""Why a try has no star yet, and which step of the solution would help."""

import math
from enum import Enum, auto

from match.challenge_plan import Goal, Use
from match.challenges.attempt import Attempt
from match.challenges.challenge import Step
from physics.pieces.plane import heading_deg, turned

# A step that is this near the solution's counts as that one.
_SAME_MM, _SAME_DEG = 12.0, 6.0


class Miss(Enum):
    TOUCHED_NOTHING = auto()
    TOO_SOFT = auto()
    TOO_HARD = auto()
    TO_THE_LEFT = auto()
    TO_THE_RIGHT = auto()
    OFF_THE_TABLE = auto()
    STILL_STANDING = auto()
    TOO_MANY_FELL = auto()
    NOT_UNDER_THE_LINES = auto()
    TOO_LOW = auto()
    NOT_FAR_ENOUGH = auto()
    A_PIECE_FELL = auto()
    CROOKED = auto()
    STEPS_TOO_SMALL = auto()
    STILL_LEANING = auto()
    NOT_PULLED_OUT = auto()
    NO_RING = auto()


# With no reading at all, and with one that is too poor.
_BY_GOAL = {
    Goal.TOPPLE: (Miss.STILL_STANDING, Miss.STILL_STANDING),
    Goal.SPARE: (Miss.STILL_STANDING, Miss.STILL_STANDING),
    Goal.SHAVE: (Miss.TOO_SOFT, Miss.TOO_MANY_FELL),
    Goal.STOP: (Miss.OFF_THE_TABLE, Miss.NOT_FAR_ENOUGH),
    Goal.HEIGHT: (Miss.NOT_UNDER_THE_LINES, Miss.TOO_LOW),
    Goal.FAR: (Miss.A_PIECE_FELL, Miss.NOT_FAR_ENOUGH),
    Goal.STRAIGHT: (Miss.A_PIECE_FELL, Miss.CROOKED),
    Goal.ZIGZAG: (Miss.A_PIECE_FELL, Miss.STEPS_TOO_SMALL),
    Goal.BALANCE: (Miss.A_PIECE_FELL, Miss.STILL_LEANING),
    Goal.PULL: (Miss.NOT_PULLED_OUT, Miss.NOT_PULLED_OUT),
    Goal.BELL: (Miss.NO_RING, Miss.NO_RING),
}


def miss(attempt: Attempt) -> Miss | None:
    """A foul tells its own story."""
    if attempt.stars or attempt.foul or not attempt.challenge.stars:
        return None
    goal, targets = attempt.challenge.plan.goal, attempt.stakes.targets
    if attempt.trail:
        is_own_stop = goal in (Goal.STOP, Goal.FAR) and not targets
        if not (is_own_stop or attempt.has_hit):
            return Miss.TOUCHED_NOTHING
        if is_own_stop and attempt.trail[-1][2] < 0:
            return Miss.OFF_THE_TABLE
        if goal is Goal.STOP:
            return _beside_the_ring(attempt)
    elif goal is Goal.HEIGHT and attempt.has_lost_a_piece:
        return Miss.A_PIECE_FELL
    return _BY_GOAL[goal][attempt.best is not None]


def _beside_the_ring(attempt: Attempt) -> Miss:
    start, (x, y) = attempt.trail[0][:2], attempt.challenge.plan.ring.centre
    stops = [attempt.box.poses[p] for p in attempt.stakes.targets if p in attempt.box.poses]
    stop = stops[0] if stops else attempt.trail[-1]
    right_mm, beyond_mm = turned((stop[0] - x, stop[1] - y), -heading_deg(start, (x, y)))
    if abs(beyond_mm) > abs(right_mm):
        return Miss.TOO_HARD if beyond_mm > 0 else Miss.TOO_SOFT
    return Miss.TO_THE_RIGHT if right_mm > 0 else Miss.TO_THE_LEFT


def step_to_copy(attempt: Attempt) -> Step | None:
    """The first of the solution's that the player hasn't made, if it suits what is on offer."""
    solution, handed, made = attempt.challenge.solution, attempt.challenge.plan.handed, 0
    for step, given in zip(attempt.steps, handed, strict=False):
        is_gone = given.use is Use.SET
        made += made + 1 < len(solution) and (is_gone or _are_alike(step, solution[made]))
    is_same_use = handed[made:] and attempt.offer and handed[made].use is attempt.offer.use
    return solution[made] if solution and is_same_use else None


def _are_alike(one: Step, other: Step) -> bool:
    apart_mm = math.dist((one.x, one.y, one.z), (other.x, other.y, other.z))
    return apart_mm < _SAME_MM and abs(math.remainder(one.yaw - other.yaw, 360)) < _SAME_DEG
