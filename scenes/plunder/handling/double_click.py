"""Keeps the second half of a double click from making the next player's move."""

import math

from scenes.engine.scene import Scene

DOUBLE_CLICK_S = 0.4
SAME_PLACE_UNITS = 10


class DoubleClickGuard:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._left_s = 0.0
        self._pointer = scene.app.controllers.mouse.place

    def note_move(self) -> None:
        self._left_s, self._pointer = DOUBLE_CLICK_S, self._scene.app.controllers.mouse.place

    def advance(self, dt_s: float) -> None:
        self._left_s -= dt_s

    @property
    def is_up(self) -> bool:
        """Whether a click now would only be an echo of the one that made the last move."""
        moved_units = (
            math.dist(self._pointer, self._scene.app.controllers.mouse.place) / self._scene.ui.scale
        )
        return self._left_s > 0 and moved_units < SAME_PLACE_UNITS
