"""Put back: what fell stands again, and what has been built since stays."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from match.layouts import overlapping
from match.toybox.snapshot import Snapshot
from physics.engine.engine import Line, SetUp
from physics.pieces.geometry import way_mm
from physics.pieces.layout import MOST_PIECES
from physics.table.table import Table
from physics.world import Pose
from rules.events import Piece

Poses = Mapping[Piece, Pose]

MOST_PUT_BACKS = 4
_SAME_PLACE_MM = 0.5
_IN_THE_WAY_MM = 0.25


class Restoration(NamedTuple):
    table: Snapshot
    # These were built since, and are left out: they are in the way, or stand on the ruins.
    clashing: frozenset[Piece] = frozenset()


@dataclass(frozen=True)
class Knockdown:
    """A run of blows, with no building between them."""

    stood: Snapshot
    built_since: frozenset[Piece] = frozenset()

    def restored(self, table: Table) -> Restoration:
        stood, now = self.stood.poses, table.poses
        moved = [piece for piece in now if not _twin(piece, now[piece], stood)]
        new = {piece: now[piece] for piece in moved if piece in self.built_since}
        if not new:
            return Restoration(self.stood)
        going = {piece for piece in moved if piece not in new}
        for pair in overlapping({**stood, **new}, _IN_THE_WAY_MM):
            going.update(piece for piece in pair if piece in new and not new.keys() >= {*pair})
        going.update(list(new)[MOST_PIECES - len(stood) :])
        for piece in sorted(new, key=lambda piece: new[piece].z):
            if not going.isdisjoint(table.carriers_of(piece)):
                going.add(piece)
        kept = {piece: pose for piece, pose in new.items() if piece not in going}
        both = Snapshot({**stood, **kept}, is_untried=True)
        return Restoration(both, frozenset(new.keys() - kept.keys()))

    def without(self, taken: Poses, now: Poses) -> "Knockdown":
        """A piece that the hand took from where it stood stays gone, unless the fallen need it."""
        stood = self.stood.poses
        gone = {twin for piece, pose in taken.items() if (twin := _twin(piece, pose, stood))}
        if not gone:
            return self
        then = Table(stood)
        gone -= {
            piece
            for piece in gone
            if any(p not in gone and not _twin(p, stood[p], now) for p in then.carried_by(piece))
        }
        poses = {piece: pose for piece, pose in stood.items() if piece not in gone}
        moving = tuple(each for each in self.stood.moving if each.piece not in gone)
        return replace(self, stood=Snapshot(poses, moving, is_untried=True))


@dataclass(frozen=True)
class Knockdowns:
    # The latest is last.
    all: tuple[Knockdown, ...] = ()
    # Nothing has been built since the latest, so that another blow only adds to it.
    is_ruined: bool = False
    # What is knocked over meanwhile is put down to the latest, and not to whoever is building.
    is_falling: bool = False

    def struck(self, table: Snapshot) -> "Knockdowns":
        # The first is kept: it is the castle, and the later ones may be only its ruins.
        kept = self.all[:1] + self.all[1:][2 - MOST_PUT_BACKS :]
        return Knockdowns(self.all if self.is_ruined else (*kept, Knockdown(table)), True, True)

    def built(self, set_down: Collection[Piece], taken: Poses, now: Poses) -> "Knockdowns":
        # In mid-fall, what still stands may be about to go.
        standing = {} if self.is_falling else now
        later = (
            replace(each.without(taken, standing), built_since=each.built_since.union(set_down))
            for each in self.all
        )
        return Knockdowns(tuple(later), False, self.is_falling)

    @property
    def are_still(self) -> bool:
        """False if a blow came while pieces were moving, until `at_rest` has seen where they go."""
        return not any(each.stood.moving for each in self.all)

    def at_rest(self, open_line: Callable[[SetUp], Line]) -> "Knockdowns":
        still = (replace(each, stood=each.stood.at_rest(open_line)) for each in self.all)
        return Knockdowns(tuple(still), self.is_ruined)

    def knows(self, piece: Piece) -> bool:
        return any(piece in each.stood.poses or piece in each.built_since for each in self.all)


def _twin(piece: Piece, pose: Pose, others: Poses) -> Piece | None:
    """The one that is just like it, and lies just there. A file doesn't say which is which."""
    if others.get(piece) == pose:
        return piece
    near = (
        p for p, at in others.items() if abs(at.x - pose.x) < _SAME_PLACE_MM and p[:2] == piece[:2]
    )
    return next((p for p in near if way_mm(piece.kind, others[p], pose) < _SAME_PLACE_MM), None)
