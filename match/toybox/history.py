"""The table as it was: for undo, for redo, and to put it back as it stood before a blow."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

from physics.table.simulation import Moving
from physics.table.tabletop import Tabletop
from physics.world import Pose
from rules.events import Piece

MOST_UNDOS = 500
MOST_PUT_BACKS = 4


@dataclass(frozen=True)
class Snapshot:
    poses: Mapping[Piece, Pose]
    moving: tuple[Moving, ...] = ()
    # It came from a file, and nobody has seen it stand.
    is_untried: bool = False

    @classmethod
    def of(cls, table: Tabletop) -> "Snapshot":
        return cls(dict(table.poses), table.simulation.in_motion())

    def set_up(self) -> Tabletop:
        table = Tabletop(self.poses)
        if self.is_untried:
            table.wake_unproven()
        for moving in self.moving:
            table.launch(moving)
        return table


@dataclass(frozen=True)
class Blows:
    """What Put back goes back to."""

    # The table before each run of blows, the latest last.
    before: tuple[Snapshot, ...] = ()
    # Nothing has been built since the latest, so that another blow only adds to it.
    is_ruined: bool = False

    def struck(self, table: Snapshot) -> "Blows":
        if self.is_ruined:
            return self
        # The first is kept: it is the castle, and the later ones may be only its ruins.
        kept = self.before[:1] + self.before[1:][2 - MOST_PUT_BACKS :]
        return Blows((*kept, table), is_ruined=True)


@dataclass(frozen=True)
class Step:
    table: Snapshot
    blows: Blows


class History:
    def __init__(self) -> None:
        self._done: deque[Step] = deque(maxlen=MOST_UNDOS)
        self._undone: list[Step] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def add(self, before: Step) -> None:
        self._done.append(before)
        self._undone.clear()

    def undo(self, now: Step) -> Step:
        self._undone.append(now)
        return self._done.pop()

    def redo(self, now: Step) -> Step:
        self._done.append(now)
        return self._undone.pop()
