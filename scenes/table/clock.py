"""The table's clock. When the physics can't keep up it slows; a tick is never made longer."""

import time
from collections.abc import Callable, Iterator, Mapping

from physics.engine.stepping import TICK_S
from physics.engine.worker import WORKER
from physics.table.table import Table
from physics.world import Pose
from rules.events import Piece
from scenes.background import is_real_time

_MOST_OWED_S = 0.4
# A frame spends this long on ticks, or this share of itself on a machine that draws slowly.
_WORK_A_FRAME_S, _WORK_SHARE = 0.006, 0.25
# Ticks that are ready are spread over this time, so that a slow one doesn't show as a jerk.
_SPREAD_S = 0.06
_BARE = Table({})


class TableClock:
    """Outside `real_time`, every tick that is due is run here, however long that takes."""

    def __init__(self) -> None:
        self._owed_s = 0.0
        self._is_prepared = False

    def between(self, before: Mapping[Piece, Pose], now: Mapping[Piece, Pose]) -> dict[Piece, Pose]:
        """As far from one tick's poses to the next's as the clock is from tick to tick."""
        share = min(self._owed_s / TICK_S, 1)
        moved = (piece for piece in before if piece in now)
        return {**now, **{piece: before[piece].toward(now[piece], share) for piece in moved}}

    def start_at_once(self) -> None:
        """The next tick is due now, however slowly the clock runs."""
        self._owed_s = max(self._owed_s, TICK_S)

    def ticks(
        self,
        dt_s: float,
        table: Callable[[], Table] = lambda: _BARE,
        *,
        speed: float = 1.0,
        hurry: bool = False,
        prepare: Callable[[], object] = lambda: None,
    ) -> Iterator[None]:
        """Yields once for each tick that is due and ready. In a hurry, all are due.

        `prepare` is called once before each, and before the table's hands are asked what they want.
        """
        deadline_s = time.perf_counter() + max(_WORK_A_FRAME_S, _WORK_SHARE * dt_s)
        if not table().hands:
            speed = min(speed, self._ticks_ready(table(), 0) * TICK_S / _SPREAD_S)
        self._owed_s = min(self._owed_s + dt_s * speed, _MOST_OWED_S)
        while hurry or self._owed_s >= TICK_S:
            if not self._is_prepared:
                self._is_prepared = True
                prepare()
            if is_ready := self._ticks_ready(table(), deadline_s):
                self._owed_s, self._is_prepared = max(self._owed_s - TICK_S, 0), False
                yield
            if not is_ready or ((is_real_time() or hurry) and time.perf_counter() > deadline_s):
                self._owed_s = min(self._owed_s, TICK_S)
                return
        if is_real_time() and table().hands and dt_s * speed > TICK_S and not self._is_prepared:
            # The engine works the next one out while this frame is drawn.
            self._is_prepared = True
            prepare()
            self._ticks_ready(table(), 0)

    def _ticks_ready(self, table: Table, until_s: float) -> int:
        if is_real_time():
            table.open_line = WORKER.open_line
        return table.ticks_ready(until_s)
