"""How pointer and keys bring a piece over its own stack."""

from panda3d.core import Vec2

from assets.language import _
from match.table.moves import Act
from match.table.session import TableSession
from physics.implosion.hand import StackHand
from physics.pieces.forms import SIZE_MM
from physics.pieces.plane import turned
from scenes.engine.camera import CameraRig
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.table.handling.lowering import LoweringGesture
from scenes.table.handling.pointing import pixel_right_of, right_of_top_mm

_KEY_MM_S = 26.0
_FAR_OFF_MM = 6.0
# The piece starts this far clear of the stack, where a first press can cost nothing.
_CLEAR_MM = 14.0
_FOLLOWS_WITHIN_MM = 30.0
FINE_DEPTH_MM_A_UNIT = 0.06


class PlacingGesture(LoweringGesture):
    """The pointer moves the piece from side to side. Fine movement, or the keys, add depth."""

    can_be_coached = True
    _hand: StackHand

    def __init__(
        self, scene: Scene, session: TableSession, hand: StackHand, *, by_keys: bool
    ) -> None:
        super().__init__(scene, session, hand, by_keys=by_keys)
        # How far fine movement and the keys have left the piece from under the pointer.
        self._shift = Vec2(0, 0)
        aside_mm = SIZE_MM[hand.piece.kind][0] / 2 + _CLEAR_MM
        self._steer(Vec2(aside_mm, 0), self._view_deg)

    def usual_drag(self) -> tuple[Vec2, Vec2]:
        camera, hand = self.scene.camera, self._hand
        return Vec2(camera.to_screen((*hand.target, hand.pose.z))), pixel_for_offset(
            camera, hand, 0
        )

    def hint(self) -> str:
        scene, hand = self.scene, self._hand
        if (self.is_engaged or self._slipped or self._follows) and (way := self._way_back()):
            return way
        if self.is_engaged:
            if words := self._hint_while_lowering(wants_middle=not self.aims_freely):
                return words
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

    @property
    def _is_aimed(self) -> bool:
        return self._hand.is_aimed_at_stack

    def _note_pointer(self, pixel: Vec2) -> None:
        scale, before, rise = self.scene.ui.scale, self._pointed_mm(), self._pointer.y - pixel.y
        was_following = self._follows
        super()._note_pointer(pixel)
        if self.fineness < 1 and was_following:
            lag_mm = (before - self._pointed_mm()) * (1 - self.fineness)
            self._shift += Vec2(lag_mm, rise / scale * FINE_DEPTH_MM_A_UNIT)

    def _pointed_mm(self) -> float:
        right_mm = right_of_top_mm(self.scene.camera, self._hand.centre, self._pointer)
        return right_mm * self.scene.app.settings.pointer_sensitivity

    def _steer_by_keys(self, way: Vec2, seconds: float) -> None:
        step = way * _KEY_MM_S * seconds
        self._shift.y += step.y
        self._steer(Vec2(self._offset + step), self.scene.camera.view.heading_deg)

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


def pixel_for_offset(camera: CameraRig, hand: StackHand, right_mm: float) -> Vec2:
    return pixel_right_of(camera, (*hand.centre, hand.top.top_mm), right_mm)
