"""The table as it was at one moment, from which it can go on."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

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

    def at_rest(self) -> "Snapshot":
        """As it would have ended, left alone."""
        if not self.moving:
            return self
        table = replace(self, is_untried=True).set_up()
        table.run_to_rest()
        return Snapshot(dict(table.poses))
