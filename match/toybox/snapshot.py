"""The table as it was at one moment, from which it can go on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from physics.engine.engine import Line, SetUp
from physics.engine.motion import Moving
from physics.table.table import Table
from physics.world import Pose
from rules.events import Piece


@dataclass(frozen=True)
class Snapshot:
    poses: Mapping[Piece, Pose]
    moving: tuple[Moving, ...] = ()
    # It came from a file, and nobody has seen it stand.
    is_untried: bool = False

    def set_up(self) -> Table:
        table = Table(self.poses)
        if self.is_untried:
            table.wake_unproven()
        for moving in self.moving:
            table.launch(moving)
        return table

    def at_rest(self, open_line: Callable[[SetUp], Line]) -> "Snapshot":
        """As it would have ended, left alone; or as it is, while that is being worked out."""
        if not self.moving:
            return self
        table = self._left_alone
        table.open_line = open_line
        while not table.is_at_rest and table.ticks_ready():
            table.tick()
        return Snapshot(dict(table.poses)) if table.is_at_rest else self

    @cached_property
    def _left_alone(self) -> Table:
        return self.set_up()
