"""How pointer and keys take a piece to the tower, or to the ground of the yard."""

import math
from dataclasses import replace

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
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer, PointerPhase
from scenes.siege.aids import would_score
from scenes.table.handling.lowering import LoweringGesture
from scenes.table.handling.pointing import pixel_right_of, right_of_top_mm

# A pointer on the ground this far in front of the imp means a wall. Anywhere else means the tower.
_WALLS_BEGIN_MM = 22.0
_CLEAR_MM = 4.0
_KEY_MM_S, _QUICK_KEY_MM_S = 26.0, 85.0
# A pointer that has moved less than this, in the units that widgets use, hasn't been moved.
_JIGGLE = 40
_DOUBLE_CLICK_TICKS = TICKS_A_SECOND // 4
USUAL_WALL = (0.0, 100.0)


class BuildingGesture(LoweringGesture):
    """Over the tower the pointer moves the piece from side to side, and in the yard anywhere."""

    _hand: YardHand

    def __init__(self, scene: Scene, match: SiegeMatch, hand: YardHand, *, by_keys: bool) -> None:
        super().__init__(scene, match, hand, by_keys=by_keys)
        self._match, self._top = match, summit(match.position, hand.piece.owner)
        # How far the piece has been turned for the player, so that a wall faces outward.
        self._faced_deg = 0.0
        self._is_at_detent = False
        # A lesson may show the way to a wall instead.
        self.shows_a_wall = False
        self._steer_beside_top(math.inf)

    def usual_drag(self) -> tuple[Vec2, Vec2]:
        camera, hand = self.scene.camera, self._hand
        start = Vec2(camera.to_screen((*hand.target, hand.pose.z)))
        if self.shows_a_wall:
            return start, Vec2(camera.to_screen((*hand.place.point(*USUAL_WALL), 0)))
        return start, pixel_right_of(camera, self._top, 0)

    def on_pointer(self, event: Pointer) -> None:
        """The click that took the card left the pointer over the yard, where it means nothing."""
        if event.is_click:
            if self._hand.ticks < _DOUBLE_CLICK_TICKS:
                return
            super().on_pointer(replace(event, phase=PointerPhase.MOVE))
        elif event.phase is PointerPhase.MOVE and not self._pointer_has_moved:
            strayed_px = (Vec2(event.x, event.y) - self._pointer).length()
            if strayed_px < _JIGGLE * self.scene.ui.scale:
                return
        super().on_pointer(event)

    def on_action_end(self, action: KeyAction) -> None:
        self._is_at_detent = False
        super().on_action_end(action)

    def hint(self) -> str:
        scene, use = self.scene, self._hand.use
        if use is Use.NOTHING and (self.is_engaged or self._slipped):
            return _("Not there: bring it over your tower, or further out into your yard")
        if use is not Use.NOTHING and self._hand.would_tip_off:
            if use is Use.TOWER and self._match.liftable and not self._has_level_top:
                return _("Nothing will stand on that: take the top off first")
            return _("It would fall off there")
        if self.is_engaged:
            words = self._hint_while_lowering(wants_middle=use is Use.TOWER)
            return words or _("Let go to set it down")
        if self._slipped:
            return _("Nothing is lost. Hold until it is right down")
        if self.by_keys:
            words = _("Arrow keys move it · hold {confirm} to lower it · {tip} tips it over")
            return words.format(confirm=scene.key(KeyAction.CONFIRM), tip=scene.key(KeyAction.TIP))
        if use is Use.NOTHING:
            return _("Drag it on to your tower to score, or into your yard to make a wall")
        how = _("click to lower it") if scene.app.settings.click_click else _("hold to lower it")
        if use is Use.WALL:
            return f"{_('A wall scores nothing, but it can stop a flick')} · {how}"
        words = _("Your tower would score {points} each turn")
        return f"{words.format(points=would_score(self._match, self._hand))} · {how}"

    @property
    def _has_level_top(self) -> bool:
        position, seat = self._match.position, self._hand.piece.owner
        return bool(level_top(position.columns[seat][-1].kind, position.top_pose(seat)))

    @property
    def _is_aimed(self) -> bool:
        return self._hand.has_landing

    def _note_pointer(self, pixel: Vec2) -> None:
        self._slipped = self._slipped and (pixel - self._pressed_at).length() < _JIGGLE
        super()._note_pointer(pixel)

    def _steer_to_pointer(self) -> None:
        camera = self.scene.camera
        x, y, _z = camera.point_at(*self._pointer)
        if turned((x - self._top[0], y - self._top[1]), -self._view_deg)[1] < -_WALLS_BEGIN_MM:
            self._steer((x, y))
        else:
            right_mm = right_of_top_mm(camera, self._top[:2], self._pointer)
            self._steer_beside_top(right_mm * self.scene.app.settings.pointer_sensitivity)

    def _steer_by_keys(self, way: Vec2, seconds: float) -> None:
        """On its way back from the yard, it stops when it is level with the tower."""
        (x, y), view_deg = self._hand.target, self._view_deg
        across, away = turned((x - self._top[0], y - self._top[1]), -view_deg)
        step = way * seconds * (_KEY_MM_S if math.hypot(across, away) < 30 else _QUICK_KEY_MM_S)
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
