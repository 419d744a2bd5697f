"""The click or the drag that makes a step of a challenge's solution, for a cue to show."""

import math

from panda3d.core import Vec2, Vec3

from match.challenge_plan import Goal, piece_at
from match.challenges.attempt import Attempt
from match.challenges.challenge import Step
from match.challenges.misses import step_to_copy
from match.toybox.survey import Stance
from physics.implosion.hand import StackHand
from physics.pieces.forms import CUBE_MM
from physics.pieces.geometry import bottom_mm, corners, ways_up
from physics.pieces.plane import turned
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.seats.marks import nearest_flick_spot
from physics.world import Vector
from scenes.challenges.playing.sites import LEAST_THROW, POWER_STEP, BuildingRing, FlickingRing
from scenes.engine.scene import Scene
from scenes.implosion.placing import pixel_for_offset
from scenes.table.drawing.drag_cue import Drag
from scenes.table.gestures.flick import Flicking
from scenes.table.gestures.place import TURN_DEG, Placing
from scenes.table.gestures.pointing import whole
from scenes.table.gestures.strips import StripSite
from scenes.toybox.worker import Worker


def hint_for(step: Step, attempt: Attempt, worker: Worker) -> Drag | None:
    gesture, scene = worker.gesture, worker.scene
    if isinstance(gesture, Flicking):
        return _flick(step, attempt, worker, gesture)
    if isinstance(hand := attempt.hand, StackHand):
        offset = (step.x - hand.centre[0], step.y - hand.centre[1])
        right_mm = turned(offset, -scene.camera.view.heading_deg)[0]
        return _from_beside(scene, pixel_for_offset(scene.camera, hand, right_mm))
    if isinstance(gesture, Placing) and isinstance(gesture.site, BuildingRing):
        return _set_down(step, worker, gesture.site)
    return _pull(step, attempt, worker) if step.path else None


def mark_to_drag_to(attempt: Attempt) -> tuple[Vector, float] | None:
    """Where a flick must be gentle, a child's drag right up to the goal is about hard enough."""
    plan, poses, step = attempt.challenge.plan, attempt.box.poses, step_to_copy(attempt)
    if plan.goal not in (Goal.STOP, Goal.FAR, Goal.SHAVE) or not step or step.at or not step.power:
        return None
    if target := next((piece for piece in attempt.stakes.targets if piece in poses), None):
        return (*poses[target][:2], 0), step.power
    x, y = plan.ring.centre if plan.goal is Goal.STOP else (step.x, TABLE_RADIUS_MM)
    return (x, y, 0), step.power


def _pixel(scene: Scene, point: Vector) -> Vec2:
    return whole(Vec2(scene.camera.to_screen(point)))


def _click(scene: Scene, control: str, share: float = 0.5) -> Drag | None:
    box = scene.ui.box_of(control)
    pixel = Vec2(box.x + share * box.width, box.centre[1]) if box else None
    return None if pixel is None else Drag(pixel, pixel)


def _from_beside(scene: Scene, end: Vec2) -> Drag:
    return Drag(Vec2(end + Vec2(110, -30) * scene.ui.scale), end)


def _set_down(step: Step, worker: Worker, site: BuildingRing) -> Drag | None:
    stance, scene = worker.tray.stance, worker.scene
    if stance.way_up != step.way_up % len(ways_up(stance.kind)):
        return _click(scene, "tip")
    if abs(math.remainder(step.yaw - stance.yaw_deg, 180)) > TURN_DEG / 2:
        return _click(scene, "turn")
    return _from_beside(scene, _pixel(scene, site.point_for((step.x, step.y))))


def _flick(step: Step, attempt: Attempt, worker: Worker, gesture: Flicking) -> Drag | None:
    site, scene, survey = gesture.site, worker.scene, attempt.box.survey
    if isinstance(site, StripSite):
        spot = nearest_flick_spot(site.aim.place, (step.x, step.y))
        spot = site.spot_taken_at(_pixel(scene, (*spot, CUBE_MM / 2))) or spot
        start = _pixel(scene, middle := (*spot, CUBE_MM / 2))
        return Drag(start, gesture.end_of_drag(start, middle, step.yaw, step.power))
    assert isinstance(site, FlickingRing)
    pose = survey.landing(Stance(site.aim.piece.kind), site.aim.ring.nearest((step.x, step.y)))
    start = _pixel(scene, (pose.x, pose.y, bottom_mm(site.aim.piece.kind, pose)))
    if step.at and abs(site.throw_power - step.power) > POWER_STEP:
        return _click(scene, "power", (step.power - LEAST_THROW) / (1 - LEAST_THROW))
    if step.at:
        return Drag(start, _pixel(scene, step.at))
    end = gesture.end_of_drag(start, pose[:3], step.yaw, step.power)
    return Drag(start, end)


def _pull(step: Step, attempt: Attempt, worker: Worker) -> Drag | None:
    """From the part of the piece that is nearest to where it goes, and can be seen."""
    box, way = attempt.box, Vec3(*step.path[-1], 0)
    if not (piece := piece_at((step.x, step.y, step.z), box.poses)):
        return None
    pose = box.poses[piece]
    ends = sorted((Vec3(*each) for each in corners(piece.kind, pose)), key=way.dot, reverse=True)
    for point in (sum(ends[:4], Vec3()) / 4, pose.position, *ends):
        start = _pixel(worker.scene, (point.x, point.y, point.z))
        if (seen := box.survey.sighted(worker.gaze.ray(start))) and seen.piece == piece:
            x, y, z = Vec3(*seen.point) + way
            return Drag(start, _pixel(worker.scene, (x, y, z)))
    return None
