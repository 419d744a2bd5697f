"""The table's clock. When a frame can't keep up the clock slows; a tick is never made longer."""

import time
from collections.abc import Iterator, Mapping

from physics.engine.stepping import TICK_S
from physics.world import Pose
from rules.events import Piece

# So that the window keeps answering, whatever is falling.
_WORK_A_FRAME_S = 0.035
_MOST_OWED_S = 0.4


class TableClock:
    def __init__(self) -> None:
        self._owed_s = 0.0

    def between(self, before: Mapping[Piece, Pose], now: Mapping[Piece, Pose]) -> dict[Piece, Pose]:
        """As far from one tick's poses to the next's as the clock is from tick to tick."""
        share = min(self._owed_s / TICK_S, 1)
        return {
            piece: pose if before.get(piece, pose) == pose else before[piece].toward(pose, share)
            for piece, pose in now.items()
        }

    def ticks(self, dt_s: float, *, hurry: bool = False) -> Iterator[None]:
        """Yields once for each tick that is due. In a hurry, all are due that there is time for."""
        self._owed_s = min(self._owed_s + dt_s, _MOST_OWED_S)
        deadline = time.perf_counter() + _WORK_A_FRAME_S
        while hurry or self._owed_s >= TICK_S:
            self._owed_s = max(self._owed_s - TICK_S, 0)
            yield
            if time.perf_counter() > deadline:
                self._owed_s = 0.0
                return
