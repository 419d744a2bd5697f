"""Flicking any piece from where it lies."""

import math

from panda3d.core import Vec2

from assets.language import _
from match.table.forecast import obstacles_for
from match.toybox.survey import Stance
from physics.hands.aim import Aim
from physics.pieces.line_of_flick import Obstacles
from physics.pieces.plane import Point
from physics.pieces.sizes import TABLE_RADIUS_MM
from rules.events import Kind, Piece
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.gestures.flick import Flicking, FlickSite, Taken
from scenes.table.gestures.gesture import Gesture
from scenes.toybox.worker import Worker

MISSILE = Kind.STONE


class AnywhereSite(FlickSite):
    """A piece that can fly is thrown at whatever the cursor ends on."""

    needs_cursor = True

    def __init__(self, worker: Worker) -> None:
        self._worker, self._gaze, self._box = worker, worker.gaze, worker.hands.box
        self._obstacles = Obstacles({})

    def take(self, cursor: Vec2) -> Taken | None:
        """On the bare table, a stone comes to hand."""
        hands = self._worker.hands
        hands.finish_setting()
        if seen := self._gaze.pointed_at(cursor):
            self._take_up(hands.aim(seen.piece))
            return Taken(seen.point)
        if spot := self._bare_spot(cursor):
            self._take_up(hands.aim_new(MISSILE, self._worker.tray.colour, spot))
            return Taken((*self._gaze.ray(cursor).at_height(0), 0))
        return None

    def is_at_nothing(self, heading_deg: float) -> bool:
        return not (self.aim and self._obstacles.end_of_line(self.aim.spot, heading_deg).piece)

    def refine(self, aim: Aim, cursor: Vec2) -> None:
        seen = self._box.survey.sighted(self._gaze.ray())
        aim.point_at(seen and seen.point)

    def let_fly(self) -> bool:
        aim, self.aim = self.aim, None
        return bool(aim and self._worker.hands.flick(aim))

    def put_down(self) -> None:
        self.aim = None

    def draw(self, aids: Aids, planned_power: float = 0.0) -> Poses:
        if aim := self.aim:
            aids.aim_anywhere(aim, planned_power, self._obstacles)
            return {} if aim.piece in self._box.poses else {aim.piece: aim.shot.pose}
        self._gaze.point_out(aids, seen := self._gaze.pointed_at())
        if seen or self._box.aftermath or not (spot := self._bare_spot(self._gaze.cursor)):
            return {}
        stone = Piece(MISSILE, self._worker.tray.colour, 0)
        return {stone: self._box.survey.landing(Stance(MISSILE), spot)}

    def how_to_begin(self) -> str:
        return _("Drag a piece to flick it · drag from the table to a building to throw a stone")

    def _take_up(self, aim: Aim) -> None:
        self.aim, self._obstacles = aim, obstacles_for(self._box.poses, aim.shot)

    def _bare_spot(self, cursor: Vec2) -> Point | None:
        ray = self._gaze.ray(cursor)
        if self._gaze.is_on_a_panel or math.hypot(*ray.at_height(0)) > TABLE_RADIUS_MM:
            return None
        return self._box.survey.spot_for(Stance(MISSILE), ray)


def flicking(worker: Worker) -> Gesture:
    return Flicking(worker.scene, worker.controller, AnywhereSite(worker))
