"""Where the player is pointing: with the mouse, or with a dot that the arrow keys move."""

from panda3d.core import Vec2

from match.toybox.survey import Ray
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.table.drawing.drag_cue import ScreenMark
from scenes.table.handling.gesture import FINE_SHARE

# In the units that widgets use. It starts slowly, so that a tap of a key is a small step.
_UNITS_S = (70.0, 420.0)
_SPEEDING_UP_S = 0.9
_SHORTEST_DRAG = 14
_SWEEP_PX = 3


class Cursor:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._dot = ScreenMark(scene)
        self.by_keys = False
        self._pixel = self._middle
        self._pressed_at = self._pixel
        self._moving_s = 0.0
        self.has_dragged = False

    @property
    def is_on_a_panel(self) -> bool:
        return not self.by_keys and self._scene.ui.covers(*self._scene.app.pointer)

    @property
    def pixel(self) -> Vec2:
        return self._pixel if self.by_keys else Vec2(*self._scene.app.pointer)

    def ray(self, offset: Vec2 | None = None) -> Ray:
        return self._ray(Vec2(self.pixel + (offset or Vec2(0, 0))))

    def rays_since(self, start: Vec2) -> list[Ray]:
        """All along the way from that pixel, however quickly the pointer came."""
        way = self.pixel - start
        steps = int(way.length() / _SWEEP_PX) + 1
        return [self._ray(Vec2(start + way * (step / steps))) for step in range(1, steps + 1)]

    def ray_to_hold_along(self) -> Ray:
        """While the pointer is at the buttons, the piece waits in the middle, to be seen."""
        return self._ray(self._middle) if self.is_on_a_panel else self.ray()

    def take_up_keys(self) -> None:
        """From the pointer, unless that was left somewhere out of the way."""
        if not self.by_keys:
            off = self.pixel - self._middle
            is_near = off.length() < min(self._scene.app.window.size) * 0.4
            self._pixel = self.pixel if is_near and not self.is_on_a_panel else self._middle
            self.by_keys = True

    def note_press(self) -> None:
        self._pressed_at, self.has_dragged = self.pixel, False

    def note_move(self) -> None:
        shortest_px = _SHORTEST_DRAG * self._scene.ui.scale
        self.has_dragged |= (self.pixel - self._pressed_at).length() > shortest_px

    def advance(self, dt_s: float) -> None:
        scene = self._scene
        way = Vec2(
            scene.axis(KeyAction.LEFT, KeyAction.RIGHT), scene.axis(KeyAction.UP, KeyAction.DOWN)
        )
        self._moving_s = self._moving_s + dt_s if way.length() else 0
        if way.length():
            self.take_up_keys()
            (slow, fast), (width, height) = _UNITS_S, scene.app.window.size
            speed = slow + (fast - slow) * min(self._moving_s / _SPEEDING_UP_S, 1)
            speed *= scene.ui.scale * (FINE_SHARE if scene.held(KeyAction.FINE) else 1)
            x, y = self._pixel + way * speed * dt_s
            self._pixel = Vec2(min(max(x, 0), width), min(max(y, 0), height))
            self.note_move()
        self._dot.show(self._pixel if self.by_keys else None)

    @property
    def _middle(self) -> Vec2:
        return Vec2(self._scene.camera.to_screen(self._scene.camera.view.target))

    def _ray(self, pixel: Vec2) -> Ray:
        start, way = self._scene.camera.ray(*pixel)
        return Ray((start.x, start.y, start.z), (way.x, way.y, way.z))
