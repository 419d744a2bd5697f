"""Sets a described layout on the bare table, and sees what becomes of it."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from physics.engine.simulation import Moving
from physics.engine.stepping import TICKS_A_SECOND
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
    """Of any trial. No piece may sleep for `awake_s`."""

    def __init__(self, table: Table, watched: Mapping[Piece, Pose], awake_s: float) -> None:
        self._table, self._watched = table, watched
        self._forced_ticks = round(awake_s * TICKS_A_SECOND)
        # The furthest that a watched piece has been from where it began.
        self.drift_mm = 0.0

    @property
    def is_over(self) -> bool:
        return self._table.is_at_rest

    @property
    def poses(self) -> dict[Piece, Pose]:
        """What has left the table is where it was last seen."""
        return self._table.poses | self._table.cleared

    def tick(self) -> None:
        table, simulation = self._table, self._table.simulation
        moving = simulation.awake.keys() & self._watched.keys()
        (simulation if simulation.ticks < self._forced_ticks else table).tick()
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
        super().__init__(table := Table(self.start), self.start, trial.awake_s)
        if self._forced_ticks:
            table.simulation.wake_all(list(self.start))
        elif not trial.asleep:
            table.wake_unproven()
        for piece, placed in zip(self.start, trial.layout, strict=True):
            if any(placed.velocity):
                table.launch(Moving(piece, placed.pose, placed.velocity))
