"""A challenge's rings, as sites for placing and flicking. At a seat, the sites are IMPlosion's."""

import math

from panda3d.core import Vec2

from assets.language import _
from match.challenge_plan import Goal, Use
from match.challenges.attempt import Attempt, RingThrow
from match.toybox.survey import Ray, Sighted, Stance, Survey
from physics.hands.aim import Aim
from physics.pieces.geometry import bottom_mm
from physics.pieces.layout import Layout, Placed
from physics.pieces.plane import Point, heading_deg
from physics.world import Vector
from rules.events import Kind
from scenes.input.actions import KeyAction
from scenes.table.gestures.flick import Flicking, Taken
from scenes.table.gestures.place import Placing
from scenes.toybox.tools.building import OpenSite
from scenes.toybox.tools.flicking import AnywhereSite
from scenes.toybox.worker import Worker

USUAL_THROW = 0.6
POWER_STEP, LEAST_THROW = 0.02, 0.2
# Whoever drags to a piece means to hit it, however near it is.
_LEAST_KNOCK = 0.1
# A cursor this near the ring brings the piece to it.
_REACH_MM = 14.0
_IN_THE_PLANE_MM, _EDGE_ON = 4.0, 0.2


class BuildingRing(OpenSite):
    """Depth can't be seen, so where the solution needs none, the cursor gives none."""

    is_scored = True

    def __init__(self, worker: Worker, attempt: Attempt) -> None:
        super().__init__(worker, worker.tray)
        self._attempt, challenge = attempt, attempt.challenge
        used = zip(challenge.solution, challenge.plan.handed, strict=False)
        set_down = [(step, handed.piece) for step, handed in used if handed.use is Use.SET]
        survey, plan = Survey(challenge.poses), challenge.plan
        # Everything is built left and right of the ring's middle; or else it stands on the table.
        self._is_in_a_plane = plan.goal is Goal.HEIGHT and bool(set_down)
        self._is_on_the_table = plan.goal is not Goal.HEIGHT and bool(set_down)
        for step, kind in set_down:
            outline = Stance(kind, step.yaw, step.way_up).outline((step.x, step.y))
            self._is_in_a_plane &= abs(step.y - plan.ring.y) < _IN_THE_PLANE_MM
            self._is_on_the_table &= not survey.floor_mm(outline)

    def point_for(self, spot: Point) -> Vector:
        """What to point at, to bring the piece there."""
        stance = self._tray.stance
        pose = self._hands.box.survey.landing(stance, spot)
        is_held_at_its_middle = self._is_in_a_plane or self._is_on_the_table
        return (*spot, pose.z if is_held_at_its_middle else bottom_mm(stance.kind, pose))

    def _fitted(self, survey: Survey, ray: Ray) -> Layout:
        stance, plan = self._tray.stance, self._attempt.challenge.plan
        if self._is_in_a_plane and abs(ray.way[1]) > _EDGE_ON:
            spot = ray.at((plan.ring.y - ray.start[1]) / ray.way[1])[:2]
        elif self._is_on_the_table:
            spot = survey.beside(stance, ray.at_height(stance.pose((0, 0)).z), 0)
        else:
            spot = survey.spot_for(stance, ray, lines_up=False)
        pose = survey.landing(stance, plan.build_in.nearest(spot))
        return (Placed(stance.kind, pose, colour=self._tray.colour),)

    def lower(self) -> bool:
        if may := bool(self._attempt.offer):
            self._attempt.lower(self._tray.stance, self.offered()[0].pose[:2])
        return may

    def follow(self, gesture: Placing, cursor: Vec2) -> None:
        if gesture.is_engaged:
            self._attempt.steer(self.offered()[0].pose[:2])

    def let_go(self) -> None:
        self._attempt.let_go()

    def lift(self) -> None:
        self._attempt.cancel()


class FlickingRing(AnywhereSite):
    """The piece waits in its ring. Drag it, or point at where it should go."""

    aim: RingThrow

    def __init__(
        self, worker: Worker, attempt: Attempt, aim: RingThrow, throw_power: float
    ) -> None:
        super().__init__(worker)
        self._attempt = attempt
        self._take_up(aim)
        # A throw's cursor says what it is aimed at, so it can't also say how hard.
        self.needs_cursor, self.throw_power = aim.can_fly, throw_power

    def set_throw(self, power: float) -> None:
        self.throw_power = min(max(power, LEAST_THROW), 1)

    def take(self, cursor: Vec2) -> Taken:
        spot = self._pointed_spot(cursor)
        self.aim.move_to(spot or self.aim.spot)
        self._take_up(self.aim)
        return Taken(self.aim.shot.pose[:3], not spot)

    def refine(self, aim: Aim, cursor: Vec2) -> None:
        super().refine(aim, cursor)
        if aim.target and aim.power:
            aim.power = self.throw_power
        elif aim.power and (seen := self._seen_outside(cursor)):
            aim.pull(heading_deg(aim.spot, seen.point[:2]), max(aim.power, _LEAST_KNOCK))

    def on_action(self, action: KeyAction) -> bool:
        steps = {KeyAction.TURN_LEFT: -1, KeyAction.TURN_RIGHT: 1}.get(action, 0)
        self.set_throw(self.throw_power + steps * POWER_STEP)
        return False

    def follow(self, gesture: Flicking) -> None:
        cursor = gesture.controller.cursor
        if cursor is not None and not gesture.is_engaged and (spot := self._pointed_spot(cursor)):
            self.aim.move_to(spot)

    def let_fly(self) -> bool:
        return self._attempt.let_go()

    def put_down(self) -> None:
        self.aim.power, self.aim.target = 0.0, None

    def how_to_begin(self) -> str:
        if self.aim.can_fly:
            return _("Drag from the ring to what you want to hit")
        return _("Drag from the ring, the way it should go")

    def _pointed_spot(self, cursor: Vec2) -> Point | None:
        """The ring may be on top of something, and the piece is tall."""
        ring = self.aim.ring
        if self._gaze.is_on_a_panel or self._seen_outside(cursor):
            return None
        floor_mm = self._box.survey.floor_mm(Stance(Kind.CUBE).outline(ring.centre))
        for z_mm in (floor_mm, floor_mm + _REACH_MM, 0):
            point = self._gaze.ray(cursor).at_height(z_mm)
            if math.dist(point, ring.centre) < ring.radius + _REACH_MM:
                return ring.nearest(point)
        return None

    def _seen_outside(self, cursor: Vec2) -> Sighted | None:
        """The piece that is pointed at, unless it is in the ring."""
        seen = self._box.survey.sighted(self._gaze.ray(cursor))
        return seen if seen and not self.aim.ring.holds(self._box.poses[seen.piece][:2]) else None
