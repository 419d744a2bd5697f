"""Placing: point, hold and let go; or drag the piece on to the stack, and drop it."""

from panda3d.core import Vec2

from assets.language import _
from match.table.moves import Act
from match.table.session import TableSession
from physics.implosion.hand import LOWERED_MM, Hand
from physics.implosion.layout import turned
from physics.implosion.pieces import SIZE_MM
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer, PointerPhase
from scenes.table.handling.gesture import Gesture
from scenes.table.handling.pointing import right_of_top_mm

_KEY_MM_S = 26.0
_TURN_DEG_S = 80.0
_FAR_OFF_MM = 6.0
# The piece starts this far clear of the stack, where a first press can cost nothing.
_CLEAR_MM = 14.0
_FOLLOWS_WITHIN_MM = 30.0
# A press that moves less than this, in the units that widgets use, is a tap and not a drag.
_SHORTEST_DRAG = 14
FINE_DEPTH_MM_A_UNIT = 0.06
_LONGEST_DROP_S = 1.5


class PlacingGesture(Gesture):
    """The pointer moves the piece from side to side. Fine movement, or the keys, add depth."""

    can_be_coached = True

    def __init__(self, scene: Scene, session: TableSession, hand: Hand, *, by_keys: bool) -> None:
        super().__init__(scene, session)
        self.by_keys = by_keys
        self._hand = hand
        self._pointer = Vec2(*scene.app.pointer)
        self._pressed_at = self._pointer
        self._pointer_has_moved = self._is_drag = self._slipped = False
        # How far fine movement and the keys have left the piece from under the pointer.
        self._shift = Vec2(0, 0)
        # While a piece that was dropped early is still on its way down.
        self._dropping_s: float | None = None
        aside_mm = SIZE_MM[hand.piece.kind][0] / 2 + _CLEAR_MM
        self._steer(Vec2(aside_mm, 0), self._view_deg)

    def on_pointer(self, event: Pointer) -> None:
        if event.phase is PointerPhase.MOVE:
            self._follow(Vec2(event.x, event.y))
        elif event.secondary or event.phase is PointerPhase.CANCEL:
            self.cancel()
        else:
            self._pressed_at = self._pointer
            self._button(down=event.phase is PointerPhase.PRESS)

    def on_action(self, action: KeyAction) -> None:
        if action is KeyAction.CONFIRM:
            self._button(down=True)

    def on_action_end(self, action: KeyAction) -> None:
        if action is KeyAction.CONFIRM:
            self._button(down=False)

    def update(self, dt_s: float) -> bool:
        scene, hand = self.scene, self._hand
        if self._dropping_s is not None:
            self._dropping_s += dt_s
            is_down = hand.can_let_go and hand.gap_mm < 2 * LOWERED_MM
            if is_down or self._dropping_s > _LONGEST_DROP_S:
                self._let_go()
            return True
        way = Vec2(
            scene.axis(KeyAction.LEFT, KeyAction.RIGHT), scene.axis(KeyAction.DOWN, KeyAction.UP)
        )
        turn = scene.axis(KeyAction.TURN_RIGHT, KeyAction.TURN_LEFT)
        hand.yaw_deg += turn * _TURN_DEG_S * self.fineness * dt_s
        if way.length():
            self.by_keys = True
            step = way * _KEY_MM_S * scene.app.settings.pointer_sensitivity * self.fineness * dt_s
            self._shift.y += step.y
            self._steer(Vec2(self._offset + step), scene.camera.view.heading_deg)
        elif self._follows:
            self._steer_to_pointer()
        return bool(way.length() or turn)

    def cancel(self) -> None:
        self.is_engaged = self._hand.lowering = False
        self._dropping_s = None

    def hint(self) -> str:
        scene, hand = self.scene, self._hand
        if (self.is_engaged or self._slipped or self._follows) and (way := self._way_back()):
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
        if self._slipped and not hand.is_aimed_at_stack:
            return _("Bring it over your stack first: point there, or use the arrow keys")
        if self._slipped:
            return _("Nothing is lost. Hold until it is right down on your stack")
        if self.by_keys:
            words = _("Arrow keys move it · hold {confirm} to lower it")
        elif scene.app.settings.click_click:
            words = _("Move it over your stack · click to lower it")
        else:
            words = _("Drag it on to your stack, and let go")
        extras = _("{left} {right} turn · {fine} slows").format(
            left=scene.key(KeyAction.TURN_LEFT),
            right=scene.key(KeyAction.TURN_RIGHT),
            fine=scene.key(KeyAction.FINE),
        )
        return f"{words.format(confirm=scene.key(KeyAction.CONFIRM))} · {extras}"

    @property
    def _view_deg(self) -> float:
        """The camera may still be on its way."""
        return self.scene.camera.goal.heading_deg

    @property
    def _offset(self) -> Vec2:
        """Where the piece is asked to be: to the right of the stack's top, and behind it."""
        (x, y), (centre_x, centre_y) = self._hand.target, self._hand.centre
        return Vec2(*turned((x - centre_x, y - centre_y), -self.scene.camera.view.heading_deg))

    @property
    def _follows(self) -> bool:
        """A pointer that was left lying far off isn't asking for anything."""
        if self.by_keys:
            return False
        return self._pointer_has_moved or abs(self._pointed_mm()) < _FOLLOWS_WITHIN_MM

    def _follow(self, pixel: Vec2) -> None:
        scale, before, rise = self.scene.ui.scale, self._pointed_mm(), self._pointer.y - pixel.y
        was_following = self._follows
        self._pointer, self.by_keys, self._pointer_has_moved = pixel, False, True
        if self.fineness < 1 and was_following:
            lag_mm = (before - self._pointed_mm()) * (1 - self.fineness)
            self._shift += Vec2(lag_mm, rise / scale * FINE_DEPTH_MM_A_UNIT)
        self._is_drag |= (pixel - self._pressed_at).length() > _SHORTEST_DRAG * scale
        if self._dropping_s is None:
            self._steer_to_pointer()

    def _pointed_mm(self) -> float:
        right_mm = right_of_top_mm(self.scene.camera, self._hand, self._pointer)
        return right_mm * self.scene.app.settings.pointer_sensitivity

    def _steer_to_pointer(self) -> None:
        offset = Vec2(self._pointed_mm() + self._shift.x, self._shift.y)
        self._steer(offset, self.scene.camera.view.heading_deg)

    def _steer(self, offset: Vec2, view_deg: float) -> None:
        (x, y), centre = turned((offset.x, offset.y), view_deg), self._hand.centre
        self._hand.steer((centre[0] + x, centre[1] + y))

    def _way_back(self) -> str:
        (across, away), key = self._offset, self.scene.key
        is_over = self._hand.is_aimed_at_stack
        # Only depth is hard to see.
        if abs(away) < max(abs(across), _FAR_OFF_MM) or (is_over and self.aims_freely):
            return _("Bring it over your stack") if self.is_engaged and not is_over else ""
        if away > 0:
            return _("It is too far back: press {key}").format(key=key(KeyAction.DOWN))
        return _("It is too near: press {key}").format(key=key(KeyAction.UP))

    def _button(self, *, down: bool) -> None:
        hand, click_click = self._hand, self.scene.app.settings.click_click
        if self._dropping_s is not None:
            return
        if self.is_engaged and down == click_click:
            if self._is_drag and hand.is_aimed_at_stack and not hand.can_let_go:
                self._dropping_s = 0.0
            else:
                self._let_go()
        elif down:
            self.is_engaged = hand.lowering = True
            self._is_drag = False

    def _let_go(self) -> None:
        self.is_engaged, self._dropping_s = False, None
        self._slipped = not self.session.let_go()
