"""Setting a piece down: point, hold and let go; or drag it there, and drop it."""

from abc import abstractmethod

from panda3d.core import Vec2

from assets.language import _
from match.table.session import TableSession
from physics.hands.hand import LOWERED_MM, Hand
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer, PointerPhase
from scenes.table.handling.gesture import Gesture

_TURN_DEG_S = 80.0
# A press that moves less than this, in the units that widgets use, is a tap and not a drag.
_SHORTEST_DRAG = 14
_LONGEST_DROP_S = 1.5


class LoweringGesture(Gesture):
    """A game says where the pointer and the arrow keys take the piece."""

    def __init__(self, scene: Scene, session: TableSession, hand: Hand, *, by_keys: bool) -> None:
        super().__init__(scene, session)
        self.by_keys = by_keys
        self._hand = hand
        self._pointer = self._pressed_at = Vec2(*scene.app.pointer)
        self._pointer_has_moved = self._is_drag = self._slipped = False
        # While a piece that was dropped early is still on its way down.
        self._dropping_s: float | None = None

    @property
    @abstractmethod
    def _is_aimed(self) -> bool:
        """Whether the piece can come down where it is asked to be."""

    @abstractmethod
    def _steer_to_pointer(self) -> None: ...

    @abstractmethod
    def _steer_by_keys(self, way: Vec2, seconds: float) -> None:
        """`way` is to the right and away, as the camera sees it."""

    @property
    def _follows(self) -> bool:
        """A pointer that was left lying somewhere isn't asking for anything."""
        return self._pointer_has_moved and not self.by_keys

    def on_pointer(self, event: Pointer) -> None:
        if event.phase is PointerPhase.MOVE:
            self._note_pointer(Vec2(event.x, event.y))
            if self._dropping_s is None:
                self._steer_to_pointer()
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
            self._steer_by_keys(way, scene.app.settings.pointer_sensitivity * self.fineness * dt_s)
        elif self._follows:
            self._steer_to_pointer()
        return bool(way.length() or turn)

    def cancel(self) -> None:
        self.is_engaged = self._hand.lowering = False
        self._dropping_s = None

    def _hint_while_lowering(self, *, wants_middle: bool) -> str:
        if self.is_tired:
            return _("Your hand is tiring, and sways more. Let go soon!")
        if self.scene.app.settings.click_click:
            return _("Click again to set it down")
        if not self._hand.sway.strength:
            return ""
        if wants_middle:
            return _("Let go as it swings to the middle")
        return _("Let go as it swings to where you want it")

    def _note_pointer(self, pixel: Vec2) -> None:
        self._pointer, self.by_keys, self._pointer_has_moved = pixel, False, True
        self._is_drag |= (pixel - self._pressed_at).length() > _SHORTEST_DRAG * self.scene.ui.scale

    def _button(self, *, down: bool) -> None:
        hand, click_click = self._hand, self.scene.app.settings.click_click
        if self._dropping_s is not None:
            return
        if self.is_engaged and down == click_click:
            if self._is_drag and self._is_aimed and not hand.can_let_go:
                self._dropping_s = 0.0
            else:
                self._let_go()
        elif down:
            self.is_engaged = hand.lowering = True
            self._is_drag = False

    def _let_go(self) -> None:
        self.is_engaged, self._dropping_s = False, None
        self._slipped = not self.session.let_go()
