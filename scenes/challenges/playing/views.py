"""What the camera must show of a challenge, and where its first drag goes."""

from panda3d.core import Vec3

from match.challenge_plan import Goal, Plan, Ring, Use
from match.challenges.attempt import Attempt
from match.challenges.challenge import Challenge
from match.challenges.goals import PLAYER
from match.challenges.seats import moved_screens
from match.toybox.survey import Ray
from physics.engine.motion import as_tuple
from physics.hands.aim import StripAim
from physics.pieces.forms import SCREEN_HEIGHT_MM
from physics.pieces.layout import poses_of
from physics.pieces.plane import heading_deg, turned
from physics.world import Vector
from rules.events import Kind
from scenes.challenges.playing.marks import is_about_stops
from scenes.engine.camera import CameraRig
from scenes.table.drawing import framing
from scenes.table.gestures.flick import along_the_arrow
from scenes.table.gestures.gesture import Gesture
from scenes.toybox.show import points_round

_SPARE_MM = 22.0
# Room for an arrow or a heart.
_SIGN_MM = 48.0
FROM_ABOVE_DEG = 52.0
_AROUND_MM, _PULL_ROOM_MM, _CLOSE_MM = 90, 60, 40
# Steeper than in a game, to see over screens and to judge a bounce.
_AIMING_PITCH_DEG = 33
_TOWERS_PITCH_DEG = 32.0
_MOST_LOOKED_FOR = 3


def is_on_the_flat(plan: Plan) -> bool:
    """What matters lies on the table, where a low camera would have it hidden."""
    is_laid_out = plan.hands_out(Use.SET) and plan.goal is not Goal.HEIGHT
    return is_laid_out or plan.goal is Goal.STOP or _is_a_long_slide(plan)


def points_of_play(challenge: Challenge) -> list[Vector]:
    plan = challenge.plan
    points = points_round(poses_of(challenge.layout).items(), _SPARE_MM) + _goal(challenge)
    if plan.goal is Goal.BELL:
        return points + [(step.x, step.y, step.z + _SIGN_MM) for step in challenge.solution]
    points += [(x, y, z + _SIGN_MM) for x, y, z in (*plan.targets, *plan.keep)]
    points += _round(plan.flick_from) if plan.has_shots else []
    return points + (_round(plan.build_in) if plan.hands_out(Use.SET) or not points else [])


def points_of_outcome(attempt: Attempt) -> list[Vector]:
    if attempt.challenge.plan.goal is Goal.FAR and (targets := attempt.stakes.targets):
        return points_round([(p, attempt.stakes.opening[p]) for p in targets], _CLOSE_MM)
    if position := attempt.position:
        towers = framing.points_of_towers(position, _rivals(attempt) or [PLAYER])
        return _round_the_stops(attempt) or towers
    poses = attempt.box.poses
    fallen = [(piece, poses[piece]) for piece in attempt.stakes.targets if piece in poses]
    points = points_round([*attempt.stakes.opening.items(), *fallen], 2 * _SPARE_MM)
    points += _goal(attempt.challenge)
    if is_about_stops(attempt.stakes) and not attempt.stars:
        points += [point for point in attempt.trail if point[2] >= 0][-1:]
    return points or points_of_play(attempt.challenge)


def heading_of_outcome_deg(camera: CameraRig, attempt: Attempt) -> float:
    """The least turn from which nothing hides a target."""
    box, now_deg = attempt.box, camera.goal.heading_deg
    points, pitch_deg = points_of_outcome(attempt), pitch_of_outcome_deg(attempt)
    targets = [piece for piece in attempt.stakes.targets if piece in box.poses][:_MOST_LOOKED_FOR]

    def hidden_from(heading: float) -> int:
        eye = camera.eye_for(points, heading, pitch_deg, camera.margins)
        ways = ((box.poses[piece].position - eye).normalized() for piece in targets)
        seen = (box.survey.sighted(Ray(as_tuple(eye), as_tuple(way))) for way in ways)
        return sum(bool(each and each.piece not in attempt.stakes.targets) for each in seen)

    turns_deg = [0] if attempt.seated else [0, -50, 50, -100, 100, 180]
    return min((now_deg + turn for turn in turns_deg), key=hidden_from)


def pitch_of_outcome_deg(attempt: Attempt) -> float:
    return _TOWERS_PITCH_DEG if attempt.seated else FROM_ABOVE_DEG


def frame_seated(camera: CameraRig, attempt: Attempt, seconds: float) -> None:
    """As in a game, but with the goal in the picture."""
    position, aim, hand, rivals = attempt.position, attempt.aim, attempt.hand, _rivals(attempt)
    assert position
    if isinstance(aim, StripAim) and rivals and not moved_screens(position):
        if rivals[1:]:
            framing.frame_aiming(camera, position, aim, rivals, seconds)
        else:
            framing.frame_one_target(camera, position, aim, rivals[0], seconds)
    elif aim:
        screens = (piece for piece in position.poses if piece.kind is Kind.SCREEN)
        points = framing.points_of_towers(position, range(len(position.columns)))
        points += [(*position.place(PLAYER).point(x, -_PULL_ROOM_MM), 0) for x in (-120, 120)]
        points += _round_the_stops(attempt)
        points += [(*position.poses[screen][:2], SCREEN_HEIGHT_MM) for screen in screens]
        points += _goal(attempt.challenge) if _is_a_long_slide(attempt.challenge.plan) else []
        camera.frame_points(points, 9, _AIMING_PITCH_DEG, seconds, 3, lens=1.8)
    elif hand and rivals:
        # Side-on to the way that the tower must fall, since the cursor moves a piece sideways.
        top, target = framing.top_of(position, PLAYER), framing.top_of(position, rivals[0])
        points = framing.points_of_towers(position, [PLAYER, rivals[0]])
        camera.frame_points(points, heading_deg(top[:2], target[:2]) + 270, 15, seconds)
    elif hand:
        # Square on, so that the cursor moves it exactly along the seat's own width.
        goal_mm = max((z for _x, _y, z in _goal(attempt.challenge)), default=0)
        framing.frame_placing(camera, position, hand.piece, 0, seconds, goal_mm)


def sights(camera: CameraRig, attempt: Attempt, gesture: Gesture) -> list[Vec3]:
    """What no screen may hide. One that was moved is part of the puzzle, and mustn't fade."""
    position, aim = attempt.position, attempt.aim
    if not (aim and position):
        return [camera.view.target]
    if moved_screens(position):
        return [aim.shot.pose.position]
    return [
        *along_the_arrow(aim, gesture),
        *(position.imp_pose(n).position for n in (PLAYER, *_rivals(attempt))),
    ]


def _rivals(attempt: Attempt) -> list[int]:
    plan, targets = attempt.challenge.plan, attempt.stakes.targets
    return [] if plan.goal is Goal.STOP else sorted({piece.owner for piece in targets} - {PLAYER})


def _round_the_stops(attempt: Attempt) -> list[Vector]:
    plan, sides = attempt.challenge.plan, (-_AROUND_MM, _AROUND_MM)
    marks = [plan.ring.centre] * (plan.goal is Goal.STOP)
    marks += attempt.stops if attempt.is_over and is_about_stops(attempt.stakes) else []
    return [(x + a, y + b, 0) for x, y in marks for a in sides for b in sides]


def _goal(challenge: Challenge) -> list[Vector]:
    plan = challenge.plan
    if plan.goal is Goal.HEIGHT:
        highest_mm = max((star.reading for star in challenge.stars), default=plan.line)
        return _round(plan.ring) + _round(plan.ring, highest_mm + _SPARE_MM)
    if _is_a_long_slide(plan) and challenge.stars and challenge.solution:
        mm, yaw_deg = challenge.stars[-1].reading, challenge.solution[-1].yaw
        x, y = turned((0, mm), yaw_deg)
        return _round(Ring(plan.ring.x + x, plan.ring.y + y, _AROUND_MM))
    return _round(plan.ring) if plan.goal.has_ring else []


def _is_a_long_slide(plan: Plan) -> bool:
    return plan.goal is Goal.FAR and plan.has_shots and not plan.targets


def _round(ring: Ring, z_mm: float = 0.0) -> list[Vector]:
    ways = ((1, 0), (-1, 0), (0, 1), (0, -1))
    return [(ring.x + x * ring.radius, ring.y + y * ring.radius, z_mm) for x, y in ways]
