"""A cursor for a set of keys or a pad: a dot that its axes move."""

from panda3d.core import Vec2

from match.setup import Colour
from scenes.engine.scene import Scene
from scenes.input.controllers import Buttons
from scenes.table.drawing.drag_cue import ScreenMark
from scenes.table.gestures.gaze import middle_of_view

# In the units that widgets use. It starts slowly, so that a tap of a key is a small step.
_UNITS_S = (70.0, 420.0)
_SPEEDING_UP_S = 0.9
# From where one player's begins to the next's.
_APART = 150


class Dot:
    def __init__(self, scene: Scene, device: Buttons, colour: Colour | None = None) -> None:
        self._scene, self._device, self._mark = scene, device, ScreenMark(scene, colour)
        self._controllers = scene.app.controllers
        self._moving_s = 0.0
        self._left_at: Vec2 | None = None

    def lend(self, *, is_wanted: bool) -> None:
        """It is where it was left. The keyboard's begins at the mouse, unless that is far off."""
        scene, controllers, device = self._scene, self._controllers, self._device
        if device.cursor is not None:
            self._left_at = device.cursor
        if not is_wanted or self._left_at is not None:
            device.cursor = self._left_at if is_wanted else None
        else:
            mouse, middle = controllers.mouse.cursor, middle_of_view(scene)
            is_near = (mouse - middle).length() < min(scene.app.window.size) * 0.4
            others = sum(each.cursor is not None for each in controllers.with_buttons)
            aside = Vec2(
                middle + Vec2((-1) ** others * ((others + 1) // 2) * _APART * scene.ui.scale, 0)
            )
            is_at_mouse = device is controllers.keyboard and is_near and not scene.ui.covers(*mouse)
            device.cursor = mouse if is_at_mouse else aside
        controllers.share()

    def advance(self, dt_s: float) -> bool:
        """Says whether it moved."""
        scene, device = self._scene, self._device
        way = Vec2(device.axes.x, -device.axes.y)
        self._moving_s = self._moving_s + dt_s if way.length() > 0.9 else 0
        if device.cursor is not None and way.length():
            (slow, fast), (width, height) = _UNITS_S, scene.app.window.size
            speed = slow + (fast - slow) * min(self._moving_s / _SPEEDING_UP_S, 1)
            x, y = device.cursor + way * speed * scene.ui.scale * device.fineness * dt_s
            device.cursor = Vec2(min(max(x, 0), width), min(max(y, 0), height))
            self._controllers.share()
        self._mark.show(device.cursor)
        return device.cursor is not None and bool(way.length())
