"""Sets a described layout on the bare table, and sees what becomes of it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from physics.engine.motion import Moving
from physics.pieces.layout import Layout, poses_of
from physics.table.table import Table
from physics.world import Pose
from rules.events import Piece


@dataclass(frozen=True)
class LayoutTrial:
    layout: Layout
    # No piece may sleep for this long.
    awake_s: float = 0.0
    # Even what can't be shown to stand sleeps until it is disturbed, as on a saved table.
    asleep: bool = False


class Running:
    """Of any trial."""

    def __init__(self, table: Table, watched: Mapping[Piece, Pose]) -> None:
        self.table, self._watched = table, watched
        # The furthest that a watched piece has been from where it began.
        self.drift_mm = 0.0

    @property
    def is_over(self) -> bool:
        return self.table.is_at_rest

    @property
    def poses(self) -> dict[Piece, Pose]:
        """What has left the table is where it was last seen."""
        return self.table.poses | self.table.cleared

    def tick(self) -> None:
        table, moving = self.table, self.table.awake.keys() & self._watched.keys()
        table.tick()
        for piece in moving:
            pose = table.poses.get(piece) or table.cleared[piece]
            self.drift_mm = max(self.drift_mm, math.dist(self._watched[piece][:3], pose[:3]))

    def finish(self) -> Self:
        while not self.is_over:
            self.tick()
        return self


class LayoutRun(Running):
    def __init__(self, trial: LayoutTrial) -> None:
        self.start = poses_of(trial.layout)
        super().__init__(table := Table(self.start), self.start)
        if trial.awake_s:
            table.wake(self.start, trial.awake_s)
        elif not trial.asleep:
            table.wake_unproven()
        for piece, placed in zip(self.start, trial.layout, strict=True):
            if any(placed.velocity):
                table.launch(Moving(piece, placed.pose, placed.velocity))
