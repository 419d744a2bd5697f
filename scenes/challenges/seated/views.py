"""Where the camera goes in a challenge, so that its goal is in the picture."""

from match.implosion.challenges.attempt import Attempt
from match.implosion.challenges.challenge import Measure
from match.implosion.practice import PLAYER
from physics.pieces.forms import SCREEN_HEIGHT_MM
from physics.pieces.plane import heading_deg
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.world import Vector
from rules.events import Kind
from scenes.engine.camera import CameraRig
from scenes.table.drawing import framing

_AROUND_MM = 90
_PULL_ROOM_MM = 130
_OF_STOPS = (Measure.FROM_SPOT, Measure.FROM_EDGE)
# Steeper than in a game, to see over screens and to judge a bounce.
_AIMING_PITCH_DEG = 40


def frame_move(camera: CameraRig, attempt: Attempt, seconds: float) -> None:
    position, rivals = attempt.position, attempt.rivals_of(PLAYER)
    if attempt.aim and (attempt.moved_screens or attempt.challenge.measure in _OF_STOPS):
        screens = (piece for piece in position.poses if piece.kind is Kind.SCREEN)
        points = framing.points_of_towers(position, range(len(position.columns)))
        points += [(*position.place(PLAYER).point(x, -_PULL_ROOM_MM), 0) for x in (-170, 170)]
        points += _round_the_marks(attempt)
        points += [(*position.poses[screen][:2], SCREEN_HEIGHT_MM) for screen in screens]
        if attempt.challenge.measure is Measure.FROM_EDGE:
            points.append((0, TABLE_RADIUS_MM, 0))
        camera.frame_points(points, 9, _AIMING_PITCH_DEG, seconds)
    elif attempt.hand and rivals:
        # Side-on to the way that the tower must fall, since the pointer moves a piece sideways.
        top, target = framing.top_of(position, PLAYER), framing.top_of(position, rivals[0])
        points = framing.points_of_towers(position, [PLAYER, rivals[0]])
        camera.frame_points(points, heading_deg(top[:2], target[:2]) + 270, 15, seconds)
    else:
        framing.frame_offer(camera, attempt, seconds, square_on=True)


def points_of_outcome(attempt: Attempt) -> list[Vector]:
    seats = attempt.challenge.targets or [PLAYER]
    return _round_the_marks(attempt) or framing.points_of_towers(attempt.position, seats)


def _round_the_marks(attempt: Attempt) -> list[Vector]:
    challenge, sides = attempt.challenge, (-_AROUND_MM, _AROUND_MM)
    marks = [challenge.spot] if challenge.measure is Measure.FROM_SPOT else []
    if attempt.is_over and challenge.measure in _OF_STOPS:
        marks += attempt.stops
    return [(x + a, y + b, 0) for x, y in marks for a in sides for b in sides]
