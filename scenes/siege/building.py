"""Imp Siege's site for placing: the tower, or the ground of the yard."""

import math

from panda3d.core import Vec2

from assets.language import _
from match.siege.game import SiegeMatch
from physics.engine.stepping import TICKS_A_SECOND
from physics.pieces.geometry import footprint
from physics.pieces.plane import Point, heading_deg, turned
from physics.siege.hand import Use, YardHand, level_top
from physics.siege.judge import summit
from physics.world import Pose
from rules.events import Kind
from scenes.engine.scene import Scene
from scenes.siege.aids import would_reach
from scenes.table.gestures.place import Placing, PlacingSite
from scenes.table.gestures.pointing import pixel_right_of, right_of_top_mm

# A cursor on the ground this far in front of the imp means a wall. Anywhere else means the tower.
_WALLS_BEGIN_MM = 22.0
_CLEAR_MM = 4.0
_AXES_MM_S, _QUICK_AXES_MM_S = 26.0, 85.0
_DOUBLE_CLICK_TICKS = TICKS_A_SECOND // 4
USUAL_WALL = (0.0, 100.0)


class YardSite(PlacingSite):
    """Over the tower the cursor moves the piece from side to side, and in the yard anywhere."""

    def __init__(self, scene: Scene, match: SiegeMatch, hand: YardHand) -> None:
        self.scene, self._hand = scene, hand
        self._match, self._top = match, summit(match.position, hand.piece.owner)
        # How far the piece has been turned for the player, so that a wall faces outward.
        self._faced_deg = 0.0
        self._is_at_detent = False
        # A lesson may show the way to a wall instead.
        self.shows_a_wall = False

    @property
    def hand(self) -> YardHand:
        return self._hand

    @property
    def is_aimed(self) -> bool:
        return self._hand.has_landing

    def begin(self) -> None:
        self._steer_beside_top(math.inf)

    def usual_drag(self) -> tuple[Vec2, Vec2]:
        camera, hand = self.scene.camera, self._hand
        start = Vec2(camera.to_screen((*hand.target, hand.pose.z)))
        if self.shows_a_wall:
            return start, Vec2(camera.to_screen((*hand.place.point(*USUAL_WALL), 0)))
        return start, pixel_right_of(camera, self._top, 0)

    def lower(self) -> bool:
        """A double click on the card is no press on the table."""
        return self._hand.ticks >= _DOUBLE_CLICK_TICKS and super().lower()

    def let_go(self) -> None:
        self._match.let_go()

    def words(self, gesture: Placing) -> str:
        scene, use = self.scene, self._hand.use
        self.wants_middle, is_busy = use is Use.TOWER, gesture.is_engaged or gesture.has_slipped
        if use is Use.NOTHING and is_busy:
            return _("Not there: bring it over your tower, or further out into your yard")
        if use is not Use.NOTHING and self._hand.would_tip_off:
            if use is Use.TOWER and self._match.liftable and not self._has_level_top:
                return _("Nothing will stand on that: take the top off first")
            return _("It would fall off there")
        if is_busy:
            return ""
        if gesture.controller.cursor is None:
            return _("Move it with {steering} · hold {confirm} to lower it · {tip} tips it over")
        if use is Use.NOTHING:
            return _("Drag it on to your tower to score, or into your yard to make a wall")
        how = _("click to lower it") if scene.app.settings.click_click else _("hold to lower it")
        if use is Use.WALL:
            return f"{_('A wall scores nothing, but it can stop a flick')} · {how}"
        return f"{self._sum_in_words()} · {how}"

    def _sum_in_words(self) -> str:
        state, (cubes, breadth) = self._match.state, would_reach(self._match, self._hand)
        tall, broad = state.points_for(cubes), state.points_for(0, breadth)
        if not broad:
            return _("Your tower would score {points}").format(points=tall)
        words = _("{tall} for height + {broad} for width = {points}")
        return words.format(tall=tall, broad=broad, points=tall + broad)

    @property
    def _has_level_top(self) -> bool:
        position, seat = self._match.position, self._hand.piece.owner
        return bool(level_top(position.columns[seat][-1].kind, position.top_pose(seat)))

    def follow(self, gesture: Placing, cursor: Vec2) -> None:
        camera = self.scene.camera
        x, y, _z = camera.point_at(*cursor)
        if turned((x - self._top[0], y - self._top[1]), -self._view_deg)[1] < -_WALLS_BEGIN_MM:
            self._steer((x, y))
        else:
            right_mm = right_of_top_mm(camera, self._top[:2], cursor)
            self._steer_beside_top(right_mm * self.scene.app.settings.pointer_sensitivity)

    def nudge(self, axes: Vec2, seconds: float) -> None:
        """On its way back from the yard, it stops when it is level with the tower."""
        if not (way := axes * seconds).length():
            self._is_at_detent = False
            return
        (x, y), view_deg = self._hand.target, self._view_deg
        across, away = turned((x - self._top[0], y - self._top[1]), -view_deg)
        step = way * (_AXES_MM_S if math.hypot(across, away) < 30 else _QUICK_AXES_MM_S)
        self._is_at_detent |= away < -0.01 <= away + step.y
        x, y = turned((across + step.x, 0 if self._is_at_detent else away + step.y), view_deg)
        self._steer((self._top[0] + x, self._top[1] + y))

    def _steer_beside_top(self, right_mm: float) -> None:
        """Never so far that it would be a wall by mistake."""
        position, hand = self._match.position, self._hand
        tower = position.columns[hand.piece.owner]
        most_mm = max(self._half_width_mm(p.kind, position.poses[p], self._top[:2]) for p in tower)
        most_mm += self._half_width_mm(hand.piece.kind, hand.meant_pose, hand.target) + _CLEAR_MM
        x, y = turned((min(max(right_mm, -most_mm), most_mm), 0), self._view_deg)
        self._steer((self._top[0] + x, self._top[1] + y))

    def _steer(self, point: Point) -> None:
        hand = self._hand
        hand.steer(point)
        imp = hand.place.local(self._match.position.imp_pose(hand.piece.owner)[:2])
        at = hand.place.local(hand.target)
        faced_deg = heading_deg(imp, at) if at[1] - imp[1] > _WALLS_BEGIN_MM else 0.0
        hand.yaw_deg += faced_deg - self._faced_deg
        self._faced_deg = faced_deg

    def _half_width_mm(self, kind: Kind, pose: Pose, middle: Point) -> float:
        offsets = ((x - middle[0], y - middle[1]) for x, y in footprint(kind, pose))
        return max(abs(turned(offset, -self._view_deg)[0]) for offset in offsets)

    @property
    def _view_deg(self) -> float:
        """The camera may still be on its way."""
        return self.scene.camera.goal.heading_deg
