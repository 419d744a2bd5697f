"""The table's clock. When a frame can't keep up the clock slows; a tick is never made longer."""

import time
from collections.abc import Iterator

from physics.implosion.stepping import TICK_S

# So that the window keeps answering, whatever is falling.
_WORK_A_FRAME_S = 0.035
_MOST_OWED_S = 0.4


class TableClock:
    def __init__(self) -> None:
        self._owed_s = 0.0

    @property
    def share_of_a_tick(self) -> float:
        """How far it is from the last tick to the next."""
        return min(self._owed_s / TICK_S, 1)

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
