"""What follows from one thing that the player did, watched until the table is calm again."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from match.table.clip import Film, Recorder
from physics.engine.motion import Impact, Moving
from physics.engine.stepping import TICK_S
from physics.table.table import Table
from physics.world import Pose
from rules.events import Piece

# A piece that has gone this far was knocked, and didn't only settle.
_KNOCKED_MM = 8.0
_CALM_MM_S, _CALM_S = 30.0, 1.0


@dataclass(frozen=True)
class Collapse:
    """All that is needed to show it again."""

    first_poses: dict[Piece, Pose]
    film: Callable[[], Film]
    knocked: tuple[Piece, ...]
    shot: Moving | None
    blow: Impact | None
    # Of a machine.
    is_a_run: bool = False


def is_knocked(before: Pose, now: Pose | None) -> bool:
    return now is None or math.dist(before[:3], now[:3]) > _KNOCKED_MM


class Aftermath:
    def __init__(
        self, table: Table, own: set[Piece], shot: Moving | None = None, *, is_a_run: bool = False
    ) -> None:
        """`own` are the pieces that the player moved. `shot` is the flick, if it was one."""
        self.first_poses = dict(table.poses)
        self.shot, self.is_a_run = shot, is_a_run
        self.knocked: set[Piece] = set()
        self._table, self._own = table, own
        self._first_tick = table.ticks
        self._recorder = Recorder(table)
        self._quick_at_s = 0.0

    @property
    def elapsed_s(self) -> float:
        return (self._table.ticks - self._first_tick) * TICK_S

    @property
    def is_calm(self) -> bool:
        return self.elapsed_s > self._quick_at_s + _CALM_S

    def note_tick(self) -> None:
        table = self._table
        if table.fastest_mm_s > _CALM_MM_S or table.hands:
            self._quick_at_s = self.elapsed_s
        self._recorder.note_tick()
        poses, first = self._table.poses, self.first_poses
        for piece in table.awake.keys() - self.knocked - self._own - table.hands.keys():
            if is_knocked(first.setdefault(piece, poses[piece]), poses[piece]):
                self.knocked.add(piece)

    def collapse(self) -> Collapse | None:
        if not self.knocked:
            return None
        blow = None
        if self.shot and (touches := self._table.touched_by.get(self.shot.piece)):
            blow = Impact(self.shot.piece, touches[0].point, math.hypot(*self.shot.velocity_mm_s))
        film = self._recorder.stop()
        return Collapse(
            self.first_poses, film, tuple(sorted(self.knocked)), self.shot, blow, self.is_a_run
        )
