"""Which joints of a column may be moved as one body: only those that real joints would hold.

Adaptive merging, after Coevoet, Andrews and Kry. A tower of separate cubes is soft in Bullet, and
dear; a few rigid runs are neither. Every merged joint is checked after every tick, and a tick in
which one would have given way doesn't count: it is run again with that joint free.
"""

import math
from collections.abc import Iterator, Mapping, Sequence

from physics.implosion.geometry import distance_mm, upness
from physics.implosion.joints import Joint, closed_joint, wrenches
from physics.implosion.merged_body import Run
from physics.implosion.motion import Kinetics
from physics.implosion.pieces import RADIUS_MM, height_mm
from physics.implosion.statics import Balance, weakest
from physics.world import Block
from rules.events import Kind, Piece

States = Mapping[Piece, Kinetics]

# A joint with this much to spare is merged at once.
_SURE_MM = 1.0
# A doubtful one is left to Bullet, until it has lain closed and still for so many looks running.
_SETTLED_MM = 0.2
_LOOKS_TO_SETTLE = 3
_PARTING_MM = 0.05
# Further over, the middle of a run might meet the table, or a piece that it stood on.
_UPRIGHT = math.cos(math.radians(12))
_SEATED_MM = 3.0
_TICKS_BETWEEN_LOOKS = 16


class ColumnMerger:
    """One column's pieces, foot first, with any that is about to land on it."""

    def __init__(self, pieces: Sequence[Piece], *, merging: bool = True) -> None:
        # By how little the column stood, or fell, when it was last looked at.
        self.margin_mm = math.inf
        self._merging = merging
        self._pieces = tuple(pieces)
        # The part that is still a column, and in it each merged joint by its upper piece.
        self._chain: tuple[Piece, ...] = ()
        self._merged: dict[Piece, Joint] = {}
        self._toes: dict[Piece, tuple[Block, ...]] = {}
        self._still_looks: dict[Piece, int] = {}
        self._ticks_to_look = 0
        # How much further anything may travel before the gaps need measuring again.
        self._clearance_mm = 0.0
        self._company = 0

    def runs(self) -> Iterator[Run]:
        """Each stretch of two or more pieces that moves as one."""
        starts = [n for n, piece in enumerate(self._chain) if piece not in self._merged]
        for start, end in zip(starts, [*starts[1:], len(self._chain)], strict=False):
            toes = self._toes.get(self._chain[start], ())
            if end - start > 1 or toes:
                yield Run(self._chain[start:end], toes)

    def plan(self, before: States, now: States, reach_mm: float) -> bool:
        """Before a tick in which nothing travels further than that. True if the runs changed."""
        self._ticks_to_look -= 1
        looking = self._ticks_to_look <= 0
        if not (looking or self._merged):
            return False
        runs = list(self.runs())
        chain = self._seated(now)
        if chain != self._chain or len(now) != self._company or looking:
            self._chain, self._company, self._clearance_mm = chain, len(now), 0.0
        # The joint above a piece that may be touched stays free too, so the run's wrenches add up.
        sheltered = chain[self._exposed_count(now, reach_mm) + 1 :]
        self._merged = {piece: self._merged[piece] for piece in sheltered if piece in self._merged}
        if looking:
            self._ticks_to_look = _TICKS_BETWEEN_LOOKS
            poses = {piece: now[piece].pose for piece in chain}
            self.margin_mm = (
                weakest(Balance(chain, poses).layers()).margin_mm if chain else math.inf
            )
            if self._merging:
                self._merge_what_holds(len(chain) - len(sheltered), before, now)
        return runs != list(self.runs())

    def part_what_gave_way(self, before: States, after: States) -> bool:
        """After a tick. True if a merged joint would not have held, and so the tick was false."""
        if not self._merged:
            return False
        loads = zip(reversed(self._chain), wrenches(self._chain, before, after), strict=True)
        failed = [
            piece
            for piece, wrench in loads
            if (joint := self._merged.get(piece)) and not joint.holds(wrench, _PARTING_MM)
        ]
        for piece in failed:
            self._toes[piece] = tuple(self._merged.pop(piece).toes())
            self._ticks_to_look = _TICKS_BETWEEN_LOOKS
        return bool(failed)

    def _seated(self, now: States) -> tuple[Piece, ...]:
        """Those that stand nearly upright, each on or just over the one before."""
        below_mm = None
        for count, piece in enumerate(self._pieces):
            if piece not in now or upness(pose := now[piece].pose) < _UPRIGHT:
                return self._pieces[:count]
            half_mm = height_mm(piece.kind) / 2
            if below_mm is not None and abs(pose.z - half_mm - below_mm) > _SEATED_MM:
                return self._pieces[:count]
            below_mm = pose.z + half_mm
        return self._pieces

    def _exposed_count(self, now: States, reach_mm: float) -> int:
        """How many pieces there are up to the highest that a stranger might touch in this tick."""
        self._clearance_mm -= 2 * reach_mm
        if self._clearance_mm > 0:
            return 0
        self._clearance_mm = math.inf
        strangers = [(p.kind, state.pose) for p, state in now.items() if p not in self._chain]
        for count in range(len(self._chain), 0, -1) if strangers else ():
            piece = self._chain[count - 1]
            centre = now[piece].pose[:3]
            nearest_mm = min(
                distance_mm(kind, pose, centre)
                if kind is Kind.SCREEN
                else math.dist(pose[:3], centre) - RADIUS_MM[kind]
                for kind, pose in strangers
            )
            gap_mm = nearest_mm - RADIUS_MM[piece.kind] - reach_mm
            self._clearance_mm = min(self._clearance_mm, gap_mm)
            if gap_mm <= 0:
                return count
        return 0

    def _merge_what_holds(self, lowest: int, before: States, now: States) -> None:
        chain = self._chain
        known = before if all(piece in before for piece in chain) else now
        merged, still_looks = {}, {}
        indices = range(len(chain) - 1, lowest - 1, -1)
        for index, wrench in zip(indices, wrenches(chain, known, now), strict=False):
            piece = chain[index]
            if piece in self._merged:
                merged[piece] = self._merged[piece]
            elif joint := closed_joint(chain[index - 1], piece, now):
                spare_mm = joint.spare_mm(wrench)
                if spare_mm > _SETTLED_MM:
                    still_looks[piece] = self._still_looks.get(piece, 0) + 1
                if spare_mm > _SURE_MM or still_looks.get(piece) == _LOOKS_TO_SETTLE:
                    merged[piece] = joint
                elif not self._toes.get(piece):
                    self._toes[piece] = tuple(joint.toes())
        self._merged, self._still_looks = merged, still_looks
