"""Fingers that pull a piece in a challenge. They are steered in steps, which a file can repeat."""

from match.challenge_plan import place_of
from match.challenges.challenge import MOST_POINTS, TICKS_A_POINT, Step
from physics.engine.stepping import TICK_S
from physics.hands.grip import Grip
from physics.hands.sway import Sway
from physics.pieces.plane import Point, within_circle
from physics.pieces.sizes import TABLE_RADIUS_MM


class SteppedPull:
    def __init__(self, grip: Grip, sway: Sway) -> None:
        self.piece, self._grip, self._sway = grip.piece, grip, sway
        self._start = grip.pose
        self.wanted: Point = grip.pose[:2]
        self.is_letting_go = False
        self._path: list[Point] = []
        self._ticks = 0

    @property
    def step(self) -> Step:
        return Step(*place_of(self._start), path=tuple(self._path))

    def tick(self) -> bool:
        """Says whether the fingers still hold on."""
        start = self._start
        if self._ticks % TICKS_A_POINT == 0:
            if self.is_letting_go or len(self._path) == MOST_POINTS:
                return False
            x, y = within_circle(self.wanted, start[:2], TABLE_RADIUS_MM)
            self._path.append((round(x - start.x, 1), round(y - start.y, 1)))
        (x, y), (sway_x, sway_y) = self._path[-1], self._sway.offset_mm(self._ticks * TICK_S)
        self._grip.steer((start.x + x + sway_x, start.y + y + sway_y))
        self._ticks += 1
        return True
