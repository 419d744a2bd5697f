"""What a press, a drag and letting go do at the toy box's table."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

from panda3d.core import Vec2

from assets.language import _
from assets.sounds import Sound
from match.toybox.box import ToyBox
from match.toybox.forecast import obstacles_for
from match.toybox.rows import row_along
from match.toybox.survey import Sighted, Stance
from match.toybox.throw import Throw
from physics.table.geometry import bottom_mm
from physics.table.hand import HOVER_MM
from physics.table.line_of_flick import Obstacles
from physics.table.plane import Point, heading_deg
from physics.tabletop import TABLE_RADIUS_MM
from physics.world import Pose, Vector
from rules.events import Kind, Piece
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.table.drawing.arrangement import Poses
from scenes.table.handling.pointing import FULL_PULL_SHARE
from scenes.toybox.aids import Aids
from scenes.toybox.cursor import Cursor
from scenes.toybox.tray import Tray

MISSILE = Kind.STONE
_ROW_HOVERS_MM = 2.0
_NOWHERE = Pose(0, 0, 0)
# A longer drag than a game's, whose first half is gentle enough for a domino.
_FULL_DRAG_SHARE = 1.9 * FULL_PULL_SHARE
_POWER_CURVE = 1.5
# Within this of straight down the window, a drag at nothing is a pull back, as in the games.
_PULL_BACK_DEG = 55.0
# In the units that widgets use.
_SETTLES_IN_HAND, _NEW_DRAG, _RUBBING = 110, 30, 16
# A press that misses a small piece by this much still takes it.
_NEAR_MISSES = [Vec2(0, 0), Vec2(0, 9), Vec2(9, 0), Vec2(-9, 0), Vec2(0, -9)]


@dataclass
class Workplace:
    """What every tool works with."""

    scene: Scene
    box: ToyBox
    cursor: Cursor
    tray: Tray
    _asked: object = None
    _landing: Pose = _NOWHERE

    def pointed_at(self) -> Sighted | None:
        if self.cursor.is_on_a_panel:
            return None
        survey, scale = self.box.survey, self.scene.ui.scale
        seen = (survey.sighted(self.cursor.ray(Vec2(miss * scale))) for miss in _NEAR_MISSES)
        return next(filter(None, seen), None)

    def landing(self, offset: Vector = (0, 0, 0)) -> Pose:
        """Where the piece in hand would be set down."""
        ray, is_fine = (
            self.cursor.ray_to_hold_along().moved(offset),
            self.scene.held(KeyAction.FINE),
        )
        survey, stance = self.box.survey, self.tray.stance
        if (asked := (survey, stance, ray, is_fine)) != self._asked:
            spot = survey.spot_for(stance, ray, lines_up=not is_fine)
            self._asked, self._landing = asked, survey.landing(stance, spot)
        return self._landing


class Tool:
    """By itself, it does nothing. Any of these may raise an IllegalMoveError."""

    def __init__(self, at: Workplace) -> None:
        self._at = at
        # In the middle of a gesture: the camera keeps still, and Esc cancels.
        self.is_engaged = False

    @property
    def tray(self) -> Tray:
        """Which has the stance and the colour of the piece that it holds."""
        return self._at.tray

    @property
    def holds_a_piece(self) -> bool:
        """One that can be turned, tipped and painted."""
        return False

    def press(self) -> None:
        pass

    def move(self) -> None:
        """The pointer may have moved."""

    def release(self) -> None:
        pass

    def cancel(self) -> None:
        self.is_engaged = False
        self._at.box.cancel()

    def remove(self) -> None:
        """The key that takes away the piece that is held, or pointed at."""
        if not self.is_engaged and (seen := self._at.pointed_at()):
            self._at.box.take_away(seen.piece)
            self._at.scene.play(Sound.SLIDE, seen.point)

    def draw(self, aids: Aids) -> Poses:
        """Gives the pieces to be shown that aren't on the table."""
        seen = self._at.pointed_at()
        aids.point_out(seen and (seen.piece.kind, self._at.box.poses[seen.piece]))
        return {}

    def hint(self) -> str:
        return ""

    def _draw_held(self, aids: Aids, offset: Vector = (0, 0, 0)) -> Poses:
        at = self._at
        if hand := at.box.hand:
            aids.hold(hand.piece, hand.pose, hand.gap_mm, is_down=hand.can_let_go)
            return {}
        landing = at.landing(offset)
        piece, pose = (
            Piece(at.tray.kind, at.tray.colour, 0),
            landing._replace(z=landing.z + HOVER_MM),
        )
        aids.hold(piece, pose, HOVER_MM, is_down=False)
        return {piece: pose}


class Building(Tool):
    """Press to lower a piece, and let go. A drag lays a row."""

    def __init__(self, at: Workplace) -> None:
        super().__init__(at)
        self._path: list[Point] = []
        self._row: list[Pose] = []
        self._level_mm = 0.0
        # From under the pointer to where the first piece went.
        self._shift: Point = (0.0, 0.0)

    @property
    def holds_a_piece(self) -> bool:
        return True

    def press(self) -> None:
        at = self._at
        at.box.finish_setting()
        x, y = spot = at.landing()[:2]
        self._level_mm = bottom_mm(at.tray.kind, at.landing())
        at.box.lower(at.tray.stance, at.tray.colour, spot)
        under_x, under_y = at.cursor.ray().at_height(self._level_mm)
        self._path, self._row, self._shift = [spot], [], (x - under_x, y - under_y)
        self.is_engaged = True

    def move(self) -> None:
        at = self._at
        if not (self.is_engaged and at.cursor.has_dragged):
            return
        x, y = at.cursor.ray().at_height(self._level_mm)
        scale = TABLE_RADIUS_MM / max(math.hypot(x, y), TABLE_RADIUS_MM)
        point = (x * scale + self._shift[0], y * scale + self._shift[1])
        if math.dist(point, self._path[-1]) > 1:
            self._path.append(point)
            row = row_along(at.box.survey, at.tray.stance, self._path, at.box.room)
            if len(row) > max(len(self._row), 1):
                at.scene.play(Sound.TICK, row[-1][:3], 0.4)
            if self._row or len(row) > 1:
                at.box.cancel()
                self._row = row or self._row

    def release(self) -> None:
        at, row = self._at, self._row
        if row:
            # Something may have rolled into its way.
            row = row_along(at.box.survey, at.tray.stance, self._path, at.box.room)
        self.is_engaged, self._row = False, []
        at.box.open_hand()
        at.box.lay_row(at.tray.kind, at.tray.colour, row)
        if row:
            at.scene.play(Sound.KNOCK, row[-1][:3], 0.4)

    def cancel(self) -> None:
        super().cancel()
        self._row = []

    def draw(self, aids: Aids) -> Poses:
        if not self._row:
            return self._draw_held(aids)
        tray = self._at.tray
        row = {
            Piece(tray.kind, tray.colour, -number): pose._replace(z=pose.z + _ROW_HOVERS_MM)
            for number, pose in enumerate(self._row)
        }
        aids.hold(*next(reversed(row.items())), _ROW_HOVERS_MM, is_down=True)
        return row

    def hint(self) -> str:
        if self._row:
            return _("Let go to lay them · {cancel} cancels")
        if self._at.tray.kind is Kind.DOMINO:
            return _("Click to set it down · drag to lay a winding row")
        return _("Click to set it down · drag to lay a row")


class Moving(Tool):
    """Drag a piece, or click it and click again. One that lies under others is pulled out first."""

    def __init__(self, at: Workplace) -> None:
        # What it picks up mustn't repaint the player's own tray.
        super().__init__(replace(at, tray=Tray()))
        # From the fingers to the piece's underside, so that it doesn't jump when it is taken.
        self._grasp: Vector = (0, 0, 0)
        self._grip_mm = 0.0
        self._taken_at = Vec2(0, 0)

    @property
    def holds_a_piece(self) -> bool:
        return self._at.box.lifted is not None

    def press(self) -> None:
        at = self._at
        at.box.finish_setting()
        if at.box.lifted:
            self._lower()
            self.is_engaged = True
        elif seen := at.pointed_at():
            piece, pose = seen.piece, at.box.poses[seen.piece]
            at.tray.stance, at.tray.colour = Stance.nearest(piece.kind, pose), piece.owner
            x, y, z = seen.point
            self._grasp = (pose.x - x, pose.y - y, bottom_mm(piece.kind, pose) - z)
            self._grip_mm, self._taken_at, self.is_engaged = seen.point[2], at.cursor.pixel, True
            at.box.take_hold(*seen)
            at.scene.play(Sound.TICK, seen.point)

    def move(self) -> None:
        if (grip := self._at.box.grip) and self._at.cursor.has_dragged:
            grip.steer((*self._at.cursor.ray().at_height(self._grip_mm), self._grip_mm))

    def release(self) -> None:
        at, was_engaged, self.is_engaged = self._at, self.is_engaged, False
        if not was_engaged:
            return
        if at.box.grip and not at.cursor.has_dragged:
            at.box.cancel()
            at.scene.ui.toast(_("Something lies on it. Hold on, and drag it out!"))
        elif at.box.lifted and at.cursor.is_on_a_panel:
            self.remove()
        elif at.box.lifted and at.cursor.has_dragged and not at.box.hand:
            self._lower()
        at.box.release_grip()
        at.box.open_hand()

    def remove(self) -> None:
        if self._at.box.lifted:
            self._at.box.put_away()
            self._at.scene.play(Sound.SLIDE)
            self.is_engaged = False
        else:
            super().remove()

    def draw(self, aids: Aids) -> Poses:
        box = self._at.box
        if box.grip:
            aids.pull(box.grip.piece, box.grip.pose)
            return {}
        return self._draw_held(aids, self._offset) if box.lifted else super().draw(aids)

    def hint(self) -> str:
        if self._at.box.grip:
            return _("Pull it out, gently! · {cancel} cancels")
        if self._at.box.lifted:
            return _("Set it down, or drop it on the tray to put it away")
        return _("Drag a piece to move it, or to pull it out")

    @property
    def _offset(self) -> Vector:
        """It dies away as the piece is carried off, so that it goes where it is pointed."""
        gone = (self._at.cursor.pixel - self._taken_at).length() / self._at.scene.ui.scale
        x, y, z = (mm * max(1 - gone / _SETTLES_IN_HAND, 0) for mm in self._grasp)
        return x, y, z

    def _lower(self) -> None:
        at = self._at
        at.box.lower(at.tray.stance, at.tray.colour, at.landing(self._offset)[:2])


class _Taken(NamedTuple):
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
        self._afresh: _Taken | None = None

    def press(self) -> None:
        self._at.box.finish_setting()
        if self.aim:
            self._afresh = self._take()
        else:
            self._begin(self._take())

    def _take(self) -> _Taken | None:
        at = self._at
        if seen := at.pointed_at():
            return _Taken(at.box.aim(seen.piece), at.cursor.pixel, seen.point[2])
        point = self._bare_spot() if at.box.room or not self.aim else None
        return point and _Taken(at.box.aim_new(MISSILE, at.tray.colour, point), at.cursor.pixel, 0)

    def _begin(self, taken: _Taken | None) -> None:
        if taken:
            self.aim, self._from, self._height_mm = taken
            self.is_engaged, self._is_latched, self._afresh = True, False, None
            self._obstacles = obstacles_for(self._at.box.poses, self.aim.piece, self.aim.shot.pose)

    def move(self) -> None:
        at, afresh = self._at, self._afresh
        if afresh and (at.cursor.pixel - afresh.pixel).length() > _NEW_DRAG * at.scene.ui.scale:
            self._begin(afresh)
        aim = self.aim
        if not (aim and at.cursor.has_dragged):
            return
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
            if at.box.flick(aim):
                at.scene.play(Sound.KNOCK, aim.shot.pose[:3], 0.3 + 0.5 * aim.power)

    def cancel(self) -> None:
        super().cancel()
        self.aim = None

    def draw(self, aids: Aids) -> Poses:
        at = self._at
        if aim := self.aim:
            aids.aim(aim, self._obstacles.end_of_line(aim.spot, aim.heading_deg))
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


class Removing(Tool):
    """A drag rubs out what it passes over."""

    def __init__(self, at: Workplace) -> None:
        super().__init__(at)
        self._rubbed_at = Vec2(0, 0)

    def press(self) -> None:
        self._rubbed_at, self.is_engaged = self._at.cursor.pixel, False
        self.remove()
        self.is_engaged = True

    def move(self) -> None:
        gone_px = (self._at.cursor.pixel - self._rubbed_at).length()
        if self.is_engaged and gone_px > _RUBBING * self._at.scene.ui.scale:
            self.press()

    def release(self) -> None:
        self.is_engaged = False

    def hint(self) -> str:
        return _("Click a piece to take it away")
