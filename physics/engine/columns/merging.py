"""Which joints of a column may be moved as one body: only those that real joints would hold.

This is adaptive merging. A tower of separate cubes is soft in Bullet, and dear; a few rigid runs
are neither. Every merged joint is checked after every tick, and a tick in which one would have
given way doesn't count: it is run again with that joint free.
"""

import math
from collections.abc import Container, Iterator, Sequence
from itertools import takewhile

from physics.engine.columns.joints import Joint, Load, closed_joint
from physics.engine.columns.merged_body import Run
from physics.engine.columns.neighbours import neighbours
from physics.engine.columns.statics import least_margin_mm
from physics.engine.motion import States
from physics.pieces.forms import SIZE_MM
from physics.pieces.geometry import upness
from physics.world import Block
from rules.events import Piece

# A joint with this much to spare is merged at once.
_SURE_MM = 1.0
# A doubtful one is left to Bullet, until it has lain closed and still for so many looks running.
_SETTLED_MM = 0.2
_LOOKS_TO_SETTLE = 3
_TICKS_BETWEEN_LOOKS = 16
# A blow parts many joints for only a moment, and separate pieces are dear.
_TICKS_AFTER_PARTING = 5
_FEW_BODIES = 6
# Further over, the middle of a run might meet the table, and nothing here would know.
_UPRIGHT = math.cos(math.radians(12))
_SEATED_MM = 3.0


def seated(column: Sequence[Piece], now: States) -> tuple[Piece, ...]:
    """Those that stand nearly upright, each on or just over the one before."""
    below_mm = None
    for count, piece in enumerate(column):
        if piece not in now or upness(pose := now[piece].pose) < _UPRIGHT:
            return tuple(column[:count])
        half_mm = SIZE_MM[piece.kind][2] / 2
        if below_mm is not None and abs(pose.z - half_mm - below_mm) > _SEATED_MM:
            return tuple(column[:count])
        below_mm = pose.z + half_mm
    return tuple(column)


class ColumnMerger:
    """One column's pieces, foot first, with any that is about to land on it."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        self._held: Container[Piece] = ()
        # By how little the column stood, or fell, when it was last looked at.
        self.margin_mm = math.inf
        self._pieces = tuple(pieces)
        # The part that is still a column. Each joint is known by its upper piece.
        self._chain: tuple[Piece, ...] = ()
        self._merged: dict[Piece, Joint] = {}
        self._toes: dict[Piece, tuple[Block, ...]] = {}
        self._still_looks: dict[Piece, int] = {}
        self._ticks_to_look = 0

    def runs(self) -> Iterator[Run]:
        """Each stretch that is not simply one piece's own body."""
        starts = [n for n, piece in enumerate(self._chain) if piece not in self._merged]
        for start, end in zip(starts, [*starts[1:], len(self._chain)], strict=False):
            toes = self._toes.get(self._chain[start], ())
            if end - start > 1 or toes:
                yield Run(self._chain[start:end], toes)

    def plan(self, last: States, now: States, held: Container[Piece], *, merging: bool) -> bool:
        """Before a tick, given the one before it. True if the runs may have changed."""
        self._held = held
        self._ticks_to_look -= 1
        looking = self._ticks_to_look <= 0
        if not (looking or self._merged):
            return False
        chain = seated([*takewhile(lambda p: p not in self._held, self._pieces)], now)
        if chain == self._chain and not looking:
            return False
        self._chain = chain
        self._merged = {piece: self._merged[piece] for piece in chain if piece in self._merged}
        self.margin_mm = least_margin_mm(chain, {piece: now[piece].pose for piece in chain})
        if looking:
            self._ticks_to_look = _TICKS_BETWEEN_LOOKS
            if merging and chain:
                self._merge_what_holds(last if now.keys() <= last.keys() else now, now)
                if len(chain) - len(self._merged) > _FEW_BODIES:
                    self._ticks_to_look = _TICKS_AFTER_PARTING
        return True

    def part_what_gave_way(self, before: States, after: States) -> bool:
        """After a tick. True if a merged joint might not have held, and so the tick was false."""
        if not self._merged:
            return False
        held = {
            piece: joint
            for _, piece, load in self._known_loads(before, after)
            if (joint := self._merged.get(piece)) and joint.holds(load, after[piece].pose)
        }
        if len(held) == len(self._merged):
            return False
        for piece, joint in self._merged.items():
            if piece not in held:
                self._toes[piece] = tuple(joint.toes())
        self._merged, self._ticks_to_look = held, min(self._ticks_to_look, _TICKS_AFTER_PARTING)
        return True

    def _known_loads(self, before: States, after: States) -> Iterator[tuple[Piece, Piece, Load]]:
        """From the top down, the two pieces of each joint, and all that the joint carried.

        It is left out where a neighbour may have pushed on either side of it, or pushed above it
        with a force that can't be told.
        """
        chain, load = self._chain, Load()
        near = list(neighbours(chain, before, after, self._held))
        floor = max((neighbour.highest for neighbour in near if not neighbour.is_aloft), default=0)
        unknown = {n + 1 for neighbour in near for n in range(neighbour.lowest, neighbour.highest)}
        for index in range(len(chain) - 1, floor, -1):
            piece = chain[index]
            for rider, lowest, _, _ in near:
                if lowest == index:
                    load.add(rider.kind, before[rider], after[rider])
            load.add(piece.kind, before[piece], after[piece])
            if index not in unknown:
                yield chain[index - 1], piece, load

    def _merge_what_holds(self, before: States, now: States) -> None:
        still_looks = {}
        for lower, piece, load in self._known_loads(before, now):
            if piece not in self._merged and (joint := closed_joint(lower, piece, now)):
                spare_mm = joint.spare_mm(load, now[piece].pose)
                if spare_mm > _SETTLED_MM:
                    still_looks[piece] = self._still_looks.get(piece, 0) + 1
                if spare_mm > _SURE_MM or still_looks.get(piece) == _LOOKS_TO_SETTLE:
                    self._merged[piece] = joint
                elif not self._toes.get(piece):
                    self._toes[piece] = tuple(joint.toes())
        self._still_looks = still_looks
