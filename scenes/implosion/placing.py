"""IMPlosion's site for placing: the top of the player's own stack."""

from panda3d.core import Vec2

from assets.language import _
from physics.implosion.hand import StackHand
from physics.pieces.forms import SIZE_MM
from physics.pieces.plane import turned
from scenes.engine.camera import CameraRig
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.play.modes import Done
from scenes.table.gestures.place import Placing, PlacingSite
from scenes.table.gestures.pointing import pixel_right_of, right_of_top_mm

_AXES_MM_S = 26.0
_FAR_OFF_MM = 6.0
# The piece starts this far clear of the stack, where a first press can cost nothing.
_CLEAR_MM = 14.0
_FOLLOWS_WITHIN_MM = 30.0
FINE_DEPTH_MM_A_UNIT = 0.06


class StackSite(PlacingSite):
    """The cursor moves the piece from side to side. Fine movement, or the axes, add depth."""

    def __init__(
        self, scene: Scene, hand: StackHand, let_go: Done, *, wants_middle: bool = True
    ) -> None:
        self._scene, self._hand, self._let_go = scene, hand, let_go
        self.wants_middle = wants_middle
        # How far fine movement and the axes have left the piece from under the cursor.
        self._shift = Vec2(0, 0)
        self._cursor: Vec2 | None = None

    @property
    def hand(self) -> StackHand:
        return self._hand

    @property
    def is_aimed(self) -> bool:
        return self._hand.is_aimed_at_stack

    def begin(self) -> None:
        # The camera may still be on its way.
        aside_mm = SIZE_MM[self._hand.piece.kind][0] / 2 + _CLEAR_MM
        self._steer(Vec2(aside_mm, 0), self._scene.camera.goal.heading_deg)

    def is_pointed_at(self, cursor: Vec2) -> bool:
        return abs(self._pointed_mm(cursor)) < _FOLLOWS_WITHIN_MM

    def follow(self, gesture: Placing, cursor: Vec2) -> None:
        before, self._cursor, controller = self._cursor, cursor, gesture.controller
        if controller.is_fine and before is not None:
            lag_mm = (self._pointed_mm(before) - self._pointed_mm(cursor)) * (
                1 - controller.fineness
            )
            rise = (before.y - cursor.y) / self._scene.ui.scale
            self._shift += Vec2(lag_mm, rise * FINE_DEPTH_MM_A_UNIT)
        offset = Vec2(self._pointed_mm(cursor) + self._shift.x, self._shift.y)
        self._steer(offset, self._scene.camera.view.heading_deg)

    def nudge(self, axes: Vec2, seconds: float) -> None:
        if (way := axes * seconds).length():
            self._shift.y += way.y * _AXES_MM_S
            self._steer(Vec2(self._offset + way * _AXES_MM_S), self._scene.camera.view.heading_deg)

    def let_go(self) -> None:
        self._let_go()

    def usual_drag(self) -> tuple[Vec2, Vec2]:
        camera, hand = self._scene.camera, self._hand
        start = Vec2(camera.to_screen((*hand.target, hand.pose.z)))
        return start, pixel_for_offset(camera, hand, 0)

    def words(self, gesture: Placing) -> str:
        (across, away), key = self._offset, self._scene.key
        is_in_use = gesture.is_engaged or gesture.has_slipped or gesture.follows
        # Only depth is hard to see.
        is_deep = abs(away) >= max(abs(across), _FAR_OFF_MM)
        if is_in_use and is_deep and (self.wants_middle or not self.is_aimed):
            if away > 0:
                return _("It is too far back: press {key}").format(key=key(KeyAction.DOWN))
            return _("It is too near: press {key}").format(key=key(KeyAction.UP))
        if self.is_aimed:
            return ""
        if gesture.is_engaged:
            return _("Bring it over your stack")
        if gesture.has_slipped:
            return _("Bring it over your stack first: point there, or use {steering}")
        return (
            "" if gesture.controller.cursor is None else _("Drag it on to your stack, and let go")
        )

    @property
    def _offset(self) -> Vec2:
        """Where the piece is asked to be: to the right of the stack's top, and behind it."""
        (x, y), (centre_x, centre_y) = self._hand.target, self._hand.centre
        return Vec2(*turned((x - centre_x, y - centre_y), -self._scene.camera.view.heading_deg))

    def _pointed_mm(self, cursor: Vec2) -> float:
        right_mm = right_of_top_mm(self._scene.camera, self._hand.centre, cursor)
        return right_mm * self._scene.app.settings.pointer_sensitivity

    def _steer(self, offset: Vec2, view_deg: float) -> None:
        (x, y), centre = turned((offset.x, offset.y), view_deg), self._hand.centre
        self._hand.steer((centre[0] + x, centre[1] + y))


def pixel_for_offset(camera: CameraRig, hand: StackHand, right_mm: float) -> Vec2:
    return pixel_right_of(camera, (*hand.centre, hand.top.top_mm), right_mm)
