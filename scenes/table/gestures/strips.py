"""Flicking from a seat: the piece lies in one of two strips, and goes out over the table."""

import math
from collections.abc import Callable

from panda3d.core import Vec2

from assets.language import _
from match.table.flick_outlook import FlickOutlook, Prospect
from match.table.forecast import obstacles_for
from physics.hands.aim import Aim, StripAim
from physics.pieces.forms import CUBE_MM
from physics.pieces.line_of_flick import LineEnd, slide_mm
from physics.pieces.plane import Point, heading_deg
from physics.seats.marks import STRIP_MM, STRIP_OFFSET_MM, nearest_flick_spot
from physics.seats.table import Position
from rules.errors import IllegalMoveError, translatable
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.play.modes import Done
from scenes.table.drawing.aids import Aids
from scenes.table.drawing.arrangement import Poses
from scenes.table.gestures.flick import Flicking, FlickSite, Taken
from scenes.table.gestures.pointing import cube_pixel, down_to_foot

# A press this near a strip takes the piece: on the table, or as a share of a full pull.
_GRAB_MM = 45.0
_GRAB_SHARE = 0.42
# Seen from low down, the piece covers this much of the strip.
_ON_THE_CUBE_MM = 26.0


class StripSite(FlickSite):
    """With an `outlook`, the flick is at a rival. `reframe` brings the camera behind the piece."""

    aim: StripAim
    faces_away = True

    def __init__(
        self,
        scene: Scene,
        aim: StripAim,
        position: Position,
        let_go: Callable[[], bool],
        reframe: Done,
        outlook: FlickOutlook | None = None,
    ) -> None:
        self.aim, self.aims_at_imps = aim, outlook is not None
        self._scene, self._position, self._outlook = scene, position, outlook
        self._let_go, self._reframe = let_go, reframe
        self._framed_side = aim.side
        self._rivals = outlook.rivals if outlook else []
        self._obstacles = outlook.obstacles if outlook else obstacles_for(position.poses, aim.shot)

    def begin(self) -> None:
        self.aim.move_to(self._front_of_strip(self.aim.side))

    def take(self, cursor: Vec2) -> Taken:
        if not (spot := self.spot_taken_at(cursor)):
            raise IllegalMoveError(translatable("Press on the piece in the white ring, and drag"))
        self.aim.move_to(spot)
        return Taken((*self.aim.spot, CUBE_MM / 2))

    def spot_taken_at(self, cursor: Vec2) -> Point | None:
        """A press wants the piece further back in its strip, in the other, or where it is."""
        camera, aim = self._scene.camera, self.aim
        x, y, _z = camera.point_at(cursor.x, cursor.y, CUBE_MM / 2)
        spot = nearest_flick_spot(aim.place, (x, y))
        off_mm, off_px = math.dist((x, y), spot), (cursor - cube_pixel(camera, spot)).length()
        if off_mm >= _GRAB_MM and off_px >= _GRAB_SHARE * self.full_drag_px(self._scene):
            return None
        if (side := 1 if aim.place.local(spot)[0] > 0 else -1) != aim.side:
            return self._front_of_strip(side)
        is_elsewhere = off_mm < CUBE_MM / 2 and math.dist(spot, aim.spot) > _ON_THE_CUBE_MM
        return spot if is_elsewhere else aim.spot

    def let_fly(self) -> bool:
        return self._let_go()

    def meant(self, drag: Vec2) -> Vec2:
        camera, way = self._scene.camera, Vec2(drag)
        cube = cube_pixel(camera, self.aim.spot)
        for seat in self._rivals:
            way.y += down_to_foot(camera, self._position, seat, Vec2(cube + way))
        return way

    def plan(self, aim: Aim) -> None:
        """The arrow begins at the rival who is most nearly ahead."""
        ways = (heading_deg(aim.spot, at) for at in self._imps.values())
        turns = (math.remainder(way - aim.heading_deg, 360) for way in ways)
        aim.pull(aim.heading_deg + min(turns, key=abs, default=0), 0)

    def slide(self, aim: Aim, distance_mm: float) -> None:
        """Back along its strip."""
        x, y = self.aim.place.local(aim.spot)
        aim.move_to(self.aim.place.point(x, y - distance_mm))

    def on_action(self, action: KeyAction) -> bool:
        if action is KeyAction.NEXT:
            aim, (x, y) = self.aim, self.aim.place.local(self.aim.spot)
            aim.move_to(aim.place.point(-x, y))
            aim.pull(2 * aim.place.yaw_deg - aim.heading_deg, aim.power)
        return action is KeyAction.NEXT

    def follow(self, gesture: Flicking) -> None:
        """A click on the other strip only chooses it."""
        if self.aim.side != self._framed_side and (gesture.is_latched or not gesture.is_engaged):
            self._framed_side = self.aim.side
            gesture.cancel()
            self._reframe()

    def warning(self, power: float) -> str:
        return {
            Prospect.RIVAL: "",
            Prospect.TOO_WEAK: _("That won’t get there: it needs more power!"),
            Prospect.NOTHING: _("That would hit nobody!"),
            Prospect.OWN: _("That would hit your own things! Try the other white ring."),
            Prospect.TEAM_MATE: _("That is your team-mate!"),
            Prospect.AT_PEACE: _("A white flag! They would get the points, not you."),
        }[self._prospect(power)]

    def advice(self, power: float) -> str:
        met = self._end_of_line(self.aim.heading_deg, power).piece
        if any(met in self._position.loose[rival] for rival in self._rivals):
            return _("A wall is in the way! Flick hard, or try from your other side")
        return self.warning(power)

    def how_to_begin(self) -> str:
        if self.aims_at_imps:
            return _("Drag it toward a rival’s imp, or pull it back")
        return _("Drag from the ring, the way it should go")

    def usual_drag(self) -> tuple[Vec2, Vec2]:
        camera, imp = self._scene.camera, next(iter(self._imps.values()), (0.0, 0.0))
        return cube_pixel(camera, self.aim.spot), cube_pixel(camera, imp)

    def draw(self, aids: Aids, planned_power: float = 0.0) -> Poses:
        aim = self.aim
        if aids.aim(aim, planned_power):
            power = aim.power or planned_power
            # Where the right power is the puzzle, the line mustn't give it away.
            end = self._end_of_line(aim.swayed_heading_deg, power if self.aims_at_imps else 1)
            # Every drag begins too weak, and its short line shows that.
            wasted = self._prospect(power) not in (Prospect.RIVAL, Prospect.TOO_WEAK)
            aids.guides.show_aim(aim, power, end, self._imps, wasted=wasted)
        return {aim.piece: aim.shot.pose}

    @property
    def _imps(self) -> dict[int, Point]:
        return {seat: self._position.imp_pose(seat)[:2] for seat in self._rivals}

    def _prospect(self, power: float) -> Prospect:
        return self._outlook.prospect(power) if self._outlook else Prospect.RIVAL

    def _end_of_line(self, way_deg: float, power: float) -> LineEnd:
        most_mm = slide_mm(power, self.aim.piece.kind)
        return self._obstacles.end_of_line(self.aim.spot, way_deg, most_mm)

    def _front_of_strip(self, side: int) -> Point:
        """From there, the player's own screen is least in the way."""
        return self.aim.place.point(side * STRIP_OFFSET_MM, STRIP_MM[1] / 2)
