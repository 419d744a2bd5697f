"""Placing: the piece follows the pointer; hold to lower it, and let go to set it down."""

import math

from panda3d.core import Vec2

from assets.language import _
from match.implosion.moves import Act
from match.implosion.session import BaseSession
from physics.implosion.hand import REACH_MM, Hand
from physics.implosion.layout import turned
from physics.implosion.pieces import CUBE_MM
from scenes.engine.scene import Scene
from scenes.implosion.handling.gesture import Gesture
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer, PointerPhase

_KEY_MM_S = 26.0
_TURN_DEG_S = 80.0
_FAR_OFF_MM = 6.0


class PlacingGesture(Gesture):
    can_be_coached = True

    def __init__(self, scene: Scene, session: BaseSession, hand: Hand, *, by_keys: bool) -> None:
        super().__init__(scene, session)
        self.by_keys = by_keys
        self._hand = hand
        self._pointer = scene.app.pointer
        self._pointer_has_moved = False
        # How far fine movement has left the piece from under the pointer.
        self._lag = Vec2(0, 0)
        self._slipped = False

    def on_pointer(self, event: Pointer) -> None:
        if event.phase is PointerPhase.MOVE:
            before, self._pointer = self._under_pointer(), (event.x, event.y)
            self._lag += (self._under_pointer() - before) * (1 - self.fineness)
            self.by_keys, self._pointer_has_moved = False, True
        elif event.secondary or event.phase is PointerPhase.CANCEL:
            self.cancel()
        else:
            self._button(down=event.phase is PointerPhase.PRESS)

    def on_action(self, action: KeyAction) -> None:
        if action is KeyAction.CONFIRM:
            self._button(down=True)

    def on_action_end(self, action: KeyAction) -> None:
        if action is KeyAction.CONFIRM:
            self._button(down=False)

    def update(self, dt_s: float) -> bool:
        scene, hand = self.scene, self._hand
        across, away = (
            scene.axis(KeyAction.LEFT, KeyAction.RIGHT),
            scene.axis(KeyAction.DOWN, KeyAction.UP),
        )
        turn = scene.axis(KeyAction.TURN_RIGHT, KeyAction.TURN_LEFT)
        hand.yaw_deg += turn * _TURN_DEG_S * self.fineness * dt_s
        if across or away:
            self.by_keys = True
            step_mm = _KEY_MM_S * scene.app.settings.pointer_sensitivity * self.fineness * dt_s
            x, y = turned((across * step_mm, away * step_mm), scene.camera.view.heading_deg)
            hand.steer((hand.target[0] + x, hand.target[1] + y))
        elif self._follows and not self.by_keys:
            goal = self._under_pointer() - self._lag
            hand.steer((goal.x, goal.y))
        return bool(across or away or turn)

    def cancel(self) -> None:
        self.is_engaged = self._hand.lowering = False

    def hint(self) -> str:
        scene, hand = self.scene, self._hand
        is_steered = self.is_engaged or self._slipped or (self._follows and not self.by_keys)
        if is_steered and (way := self._way_back()):
            return way
        if self.is_engaged:
            if self.is_tired:
                return _("Your hand is tiring, and sways more. Let go soon!")
            if scene.app.settings.click_click:
                return _("Click again to set it down")
            if hand.sway.strength and self.aims_freely:
                return _("Let go as it swings to where you want it")
            if hand.sway.strength:
                return _("Let go as it swings to the middle")
            commits = self.session.offer and self.session.offer.act is Act.COMMIT
            return _("Let go to fix it in the air") if commits else _("Let go to set it down")
        if self._slipped:
            return _("Nothing is lost. Hold until it is right down on your stack")
        if self.by_keys:
            words = _("Arrow keys move it · hold {confirm} to lower it")
        elif scene.app.settings.click_click:
            words = _("Move it over your stack · click to lower it")
        else:
            words = _("Move it over your stack · hold the mouse button to lower it")
        extras = _("{left} {right} turn · {fine} slows").format(
            left=scene.key(KeyAction.TURN_LEFT),
            right=scene.key(KeyAction.TURN_RIGHT),
            fine=scene.key(KeyAction.FINE),
        )
        return f"{words.format(confirm=scene.key(KeyAction.CONFIRM))} · {extras}"

    @property
    def _follows(self) -> bool:
        """A pointer that was left lying far off isn't asking for anything."""
        return (
            self._pointer_has_moved
            or math.dist(self._under_pointer(), self._hand.centre) < 2 * REACH_MM
        )

    def _way_back(self) -> str:
        hand = self._hand
        x, y = hand.target[0] - hand.centre[0], hand.target[1] - hand.centre[1]
        across, away = turned((x, y), -self.scene.camera.view.heading_deg)
        if hand.is_over_stack or math.hypot(x, y) < CUBE_MM * 0.75:
            # Only depth is hard to see.
            if self.aims_freely or abs(away) < max(abs(across), _FAR_OFF_MM):
                return ""
            if away > 0:
                return _("It is too far back: bring it toward you")
            return _("It is too near: move it away from you")
        if abs(across) > abs(away):
            return _("Careful: you are not over your stack")
        if away > 0:
            return _("It is behind, not over your stack: bring it toward you")
        return _("It is in front, not over your stack: move it away from you")

    def _button(self, *, down: bool) -> None:
        lets_go = down if self.scene.app.settings.click_click else not down
        if self.is_engaged and lets_go:
            self.is_engaged = False
            self._slipped = not self.session.let_go()
        elif down:
            self.is_engaged = self._hand.lowering = True

    def _under_pointer(self) -> Vec2:
        point = self.scene.camera.point_at(*self._pointer, self._hand.top.top_mm).xy
        centre = Vec2(*self._hand.centre)
        return Vec2(centre + (point - centre) * self.scene.app.settings.pointer_sensitivity)
