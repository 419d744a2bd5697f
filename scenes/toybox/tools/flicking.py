"""Flicking any piece from where it lies."""

import math
from typing import NamedTuple

from panda3d.core import Vec2

from assets.language import _
from assets.sounds import Sound
from match.toybox.forecast import obstacles_for
from match.toybox.survey import Stance
from match.toybox.throw import Throw
from physics.pieces.line_of_flick import Obstacles
from physics.pieces.plane import Point, heading_deg
from physics.pieces.sizes import TABLE_RADIUS_MM
from rules.events import Kind, Piece
from scenes.table.drawing.arrangement import Poses
from scenes.table.handling.pointing import FULL_PULL_SHARE
from scenes.toybox.aids import Aids
from scenes.toybox.tools.tool import Tool, Workplace

MISSILE = Kind.STONE
# A longer drag than a game's, whose first half is gentle enough for a domino.
_FULL_DRAG_SHARE = 1.9 * FULL_PULL_SHARE
_POWER_CURVE = 1.5
# Within this of straight down the window, a drag at nothing is a pull back, as in the games.
_PULL_BACK_DEG = 55.0
# In the units that widgets use.
_NEW_DRAG = 30


class Taken(NamedTuple):
    aim: Throw
    pixel: Vec2
    height_mm: float


class Flicking(Tool):
    """Drag a piece the way it should go. On the bare table, a stone comes to hand."""

    def __init__(self, at: Workplace) -> None:
        super().__init__(at)
        self.aim: Throw | None = None
        self._from = Vec2(0, 0)
        self._height_mm = 0.0
        self._obstacles = Obstacles({})
        self._is_latched = False
        # After a click has taken a piece, a press that turns into a drag is a new flick.
        self._afresh: Taken | None = None

    def press(self) -> None:
        self._at.box.finish_setting()
        if self.aim:
            self._afresh = self._take()
        else:
            self._begin(self._take())

    def _take(self) -> Taken | None:
        at = self._at
        if seen := at.pointed_at():
            return Taken(at.box.aim(seen.piece), at.cursor.pixel, seen.point[2])
        point = self._bare_spot() if at.box.room or not self.aim else None
        return point and Taken(at.box.aim_new(MISSILE, at.tray.colour, point), at.cursor.pixel, 0)

    def _begin(self, taken: Taken | None) -> None:
        if taken:
            self.aim, self._from, self._height_mm = taken
            self.is_engaged, self._is_latched, self._afresh = True, False, None
            self._obstacles = obstacles_for(self._at.box.poses, self.aim.piece, self.aim.shot.pose)

    def move(self) -> None:
        at, afresh = self._at, self._afresh
        if afresh and (at.cursor.pixel - afresh.pixel).length() > _NEW_DRAG * at.scene.ui.scale:
            self._begin(afresh)
        aim = self.aim
        if aim and at.cursor.has_dragged:
            self._draw_back(aim)

    def _draw_back(self, aim: Throw) -> None:
        at = self._at
        drag, window = Vec2(at.cursor.pixel - self._from), at.scene.app.window
        share = drag.length() * at.scene.app.settings.pointer_sensitivity
        share /= _FULL_DRAG_SHARE * min(window.size)
        seen = at.box.survey.sighted(at.cursor.ray())
        heading = aim.heading_deg if aim.point_at(seen and seen.point) else self._heading_of(drag)
        aim.pull(heading, min(share, 1) ** _POWER_CURVE)

    def release(self) -> None:
        at, aim = self._at, self.aim
        if aim and not (at.cursor.has_dragged or self._is_latched):
            self._is_latched = True
        elif aim:
            self.aim, self.is_engaged = None, False
            if self._let_fly(aim):
                at.scene.play(Sound.KNOCK, aim.shot.pose[:3], 0.3 + 0.5 * aim.power)

    def _let_fly(self, aim: Throw) -> bool:
        return self._at.box.flick(aim)

    def cancel(self) -> None:
        super().cancel()
        self.aim = None

    def draw(self, aids: Aids) -> Poses:
        at = self._at
        if aim := self.aim:
            aids.aim(aim, self._obstacles.end_of_line(aim.spot, aim.swayed_heading_deg))
            return {} if aim.piece in at.box.poses else {aim.piece: aim.shot.pose}
        if at.pointed_at() or not (point := self._bare_spot()) or not at.box.is_calm:
            return super().draw(aids)
        aids.point_out(None)
        return {Piece(MISSILE, at.tray.colour, 0): at.box.survey.landing(Stance(MISSILE), point)}

    def hint(self) -> str:
        if not self.aim:
            return _("Drag any piece to flick it, or drag on the table to flick a stone")
        if self._is_latched:
            return _("Click when the arrow is just right · {cancel} cancels")
        return _("Let go when the arrow is just right · {cancel} cancels")

    def _bare_spot(self) -> Point | None:
        at = self._at
        ray = at.cursor.ray()
        if at.cursor.is_on_a_panel or math.hypot(*ray.at_height(0)) > TABLE_RADIUS_MM:
            return None
        return at.box.survey.spot_for(Stance(MISSILE), ray)

    def _heading_of(self, drag: Vec2) -> float:
        assert self.aim
        # A short step, since a long one may pass the horizon.
        pixels = (self._from, self._from + drag.normalized() * 8)
        start, end = (self._at.scene.camera.point_at(x, y, self._height_mm) for x, y in pixels)
        heading = heading_deg((start.x, start.y), (end.x, end.y))
        is_downward = drag.y > drag.length() * math.cos(math.radians(_PULL_BACK_DEG))
        is_at_nothing = not self._obstacles.end_of_line(self.aim.spot, heading).piece
        return heading + 180 if is_downward and is_at_nothing else heading
