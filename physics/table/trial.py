"""Sets a described layout on the bare table, and sees what becomes of it."""

import math
from dataclasses import dataclass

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


class LayoutRun:
    def __init__(self, trial: LayoutTrial) -> None:
        self.start = poses_of(trial.layout)
        self.drift_mm = 0.0
        self._table = table = Table(self.start)
        self._forced_ticks = round(trial.awake_s * TICKS_A_SECOND)
        if self._forced_ticks:
            table.simulation.wake_all(list(self.start))
        elif not trial.asleep:
            table.wake_unproven()
        for piece, placed in zip(self.start, trial.layout, strict=True):
            if any(placed.velocity):
                table.launch(Moving(piece, placed.pose, placed.velocity))

    @property
    def is_over(self) -> bool:
        return self._table.is_at_rest

    @property
    def poses(self) -> dict[Piece, Pose]:
        """In the layout's order. One that fell off the table is where it was last seen."""
        poses = self._table.poses | self._table.cleared
        return {piece: poses[piece] for piece in self.start}

    def tick(self) -> None:
        simulation = self._table.simulation
        moving = list(simulation.awake)
        (simulation if simulation.ticks < self._forced_ticks else self._table).tick()
        for piece in moving:
            pose = simulation.poses.get(piece) or self._table.cleared[piece]
            self.drift_mm = max(self.drift_mm, math.dist(self.start[piece][:3], pose[:3]))

    def finish(self) -> "LayoutRun":
        while not self.is_over:
            self.tick()
        return self
