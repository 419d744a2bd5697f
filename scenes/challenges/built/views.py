"""What the camera must show of a built challenge, and where its first drag goes."""

from match.challenges.attempt import BuiltAttempt
from match.challenges.built import BuiltChallenge
from match.toybox.plan import Goal, Plan, Ring, Use
from match.toybox.survey import Stance
from physics.pieces.layout import poses_of
from physics.pieces.plane import turned
from physics.world import Vector
from scenes.toybox.show import points_round

_SPARE_MM = 22.0
# Room for an arrow or a heart.
_SIGN_MM = 48.0
_CUE_MM = 90.0
FROM_ABOVE_DEG = 52.0


def is_on_the_flat(plan: Plan) -> bool:
    """What matters lies on the table, where a low camera would have it hidden."""
    return plan.goal is Goal.STOP or (plan.hands_out(Use.SET) and plan.goal is not Goal.HEIGHT)


def points_of_play(challenge: BuiltChallenge) -> list[Vector]:
    plan = challenge.plan
    points = points_round(poses_of(challenge.layout).items(), _SPARE_MM) + _goal(challenge)
    points += [(x, y, z + _SIGN_MM) for x, y, z in (*plan.targets, *plan.keep)]
    points += _round(plan.flick_from) if plan.has_shots else []
    return points + (_round(plan.build_in) if plan.hands_out(Use.SET) or not points else [])


def points_of_outcome(attempt: BuiltAttempt) -> list[Vector]:
    poses = attempt.box.poses
    fallen = [(piece, poses[piece]) for piece in attempt.judge.targets if piece in poses]
    points = points_round([*attempt.judge.opening.items(), *fallen], 2 * _SPARE_MM)
    points += _goal(attempt.challenge)
    return points or points_of_play(attempt.challenge)


def first_drag(attempt: BuiltAttempt) -> tuple[Vector, Vector] | None:
    """The way that the solution begins, though not how hard."""
    challenge, offer = attempt.challenge, attempt.offer
    if not (offer and attempt.pieces_used < len(challenge.solution)):
        return None
    step = challenge.solution[attempt.pieces_used]
    if offer.use is Use.PULL and challenge.plan.goal is Goal.PULL and step.path:
        x, y = step.path[-1]
        return (step.x, step.y, step.z), (step.x + x, step.y + y, step.z)
    if not offer.use.is_a_shot:
        return None
    spot = challenge.plan.flick_from.nearest((step.x, step.y))
    x, y, z = attempt.box.survey.landing(Stance(offer.piece), spot)[:3]
    ahead_x, ahead_y = turned((0, _CUE_MM), step.yaw)
    return (x, y, z), step.at or (x + ahead_x, y + ahead_y, z)


def _goal(challenge: BuiltChallenge) -> list[Vector]:
    plan = challenge.plan
    if plan.goal is Goal.HEIGHT:
        highest_mm = max((star.reading for star in challenge.stars), default=plan.line)
        return _round(plan.ring) + _round(plan.ring, highest_mm + _SPARE_MM)
    return _round(plan.ring) if plan.goal is Goal.STOP else []


def _round(ring: Ring, z_mm: float = 0.0) -> list[Vector]:
    ways = ((1, 0), (-1, 0), (0, 1), (0, -1))
    return [(ring.x + x * ring.radius, ring.y + y * ring.radius, z_mm) for x, y in ways]
