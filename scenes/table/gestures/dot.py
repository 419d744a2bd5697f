"""A cursor for the keyboard: a dot that its axes move."""

from panda3d.core import Vec2

from scenes.engine.scene import Scene
from scenes.table.drawing.drag_cue import ScreenMark
from scenes.table.gestures.gaze import middle_of_view

# In the units that widgets use. It starts slowly, so that a tap of a key is a small step.
_UNITS_S = (70.0, 420.0)
_SPEEDING_UP_S = 0.9


class Dot:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._mark = scene, ScreenMark(scene)
        self._controllers = scene.app.controllers
        self._moving_s = 0.0
        self._left_at: Vec2 | None = None

    def lend(self, *, is_wanted: bool) -> None:
        """It is where it was left, or at first at the mouse, unless that is out of the way."""
        scene, controllers = self._scene, self._controllers
        if controllers.keyboard.cursor is not None:
            self._left_at = controllers.keyboard.cursor
        if not is_wanted or self._left_at is not None:
            controllers.keyboard.cursor = self._left_at if is_wanted else None
        else:
            mouse, middle = controllers.mouse.cursor, middle_of_view(scene)
            is_near = (mouse - middle).length() < min(scene.app.window.size) * 0.4
            controllers.keyboard.cursor = (
                mouse if is_near and not scene.ui.covers(*mouse) else middle
            )
        controllers.share()

    def advance(self, dt_s: float) -> bool:
        """Says whether it moved."""
        scene, keyboard = self._scene, self._controllers.keyboard
        way = Vec2(keyboard.axes.x, -keyboard.axes.y)
        self._moving_s = self._moving_s + dt_s if way.length() else 0
        if keyboard.cursor is not None and way.length():
            (slow, fast), (width, height) = _UNITS_S, scene.app.window.size
            speed = slow + (fast - slow) * min(self._moving_s / _SPEEDING_UP_S, 1)
            x, y = keyboard.cursor + way * speed * scene.ui.scale * keyboard.fineness * dt_s
            keyboard.cursor = Vec2(min(max(x, 0), width), min(max(y, 0), height))
            self._controllers.share()
        self._mark.show(keyboard.cursor)
        return keyboard.cursor is not None and bool(way.length())
