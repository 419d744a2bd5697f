"""The one table of every game. It ticks, and any number of hands push the pieces on it."""

import math
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import Protocol

from physics.engine.rest import RestWatch
from physics.engine.simulation import Hold, Impact, Moving, Simulation
from physics.engine.touches import Touch
from physics.pieces.forms import Form
from physics.pieces.geometry import Bounds, bounds, top_within_mm
from physics.pieces.plane import Outline
from physics.world import Block, Pose
from rules.events import Piece

_TOUCHING_MM = -0.06


class Holder(Protocol):
    """Any kind of hand."""

    piece: Piece

    def push(self) -> Hold:
        """Puts this tick's force on its piece."""


class Table:
    """Pieces sleep until something disturbs them."""

    def __init__(
        self,
        poses: Mapping[Piece, Pose],
        furniture: Sequence[Block] = (),
        *,
        columns: Iterable[Sequence[Piece]] = (),
        merging: bool = True,
        forms: Mapping[Piece, Form] | None = None,
    ) -> None:
        """See `Simulation` for `columns`, `merging` and `forms`."""
        self.simulation = Simulation(poses, columns, furniture, merging=merging, forms=forms)
        # Where each piece lay when it was taken away, or when it had fallen off the table.
        self.cleared: dict[Piece, Pose] = {}
        self._hands: list[Holder] = []
        self._rest = RestWatch(self.simulation)

    @property
    def poses(self) -> dict[Piece, Pose]:
        """Of all that is on the table."""
        return self.simulation.poses

    @property
    def is_at_rest(self) -> bool:
        """Pieces in hands don't count."""
        return len(self.simulation.awake) == len(self._hands)

    def add_hand(self, hand: Holder) -> None:
        """Its piece must be awake."""
        self._hands.append(hand)
        self.simulation.held[hand.piece] = Hold()

    def remove_hand(self, hand: Holder) -> None:
        self._hands.remove(hand)
        del self.simulation.held[hand.piece]

    def take_impacts(self) -> list[Impact]:
        impacts, self.simulation.impacts = self.simulation.impacts, []
        return impacts

    def tick(self) -> None:
        simulation = self.simulation
        for hand in self._hands:
            simulation.held[hand.piece] = hand.push()
        simulation.tick()
        while simulation.gone_over:
            self.take_away(simulation.gone_over.pop())
        self._rest.note_tick()

    def run_to_rest(self) -> None:
        while not self.is_at_rest:
            self.tick()

    def launch(self, moving: Moving) -> None:
        """Puts a piece on the table, or moves one that is there."""
        self.cleared.pop(moving.piece, None)
        self._rest.forget(moving.piece)
        self.simulation.launch(moving)

    def flick(self, moving: Moving) -> list[Touch]:
        """As `launch`. The list grows with what the piece touches."""
        simulation = self.simulation
        simulation.touches = {p: t for p, t in simulation.touches.items() if p in simulation.awake}
        self.launch(moving)
        touches = simulation.touches[moving.piece] = []
        return touches

    def take_away(self, piece: Piece) -> None:
        if piece in self.poses:
            self.cleared[piece] = self.poses[piece]
            self.simulation.take_away(piece)

    def wake_unproven(self) -> None:
        """For pieces that were never seen at rest: what can't be shown to stand must try."""
        structure = self.simulation.structure
        structure.study(structure.poses)
        self.simulation.wake_all(sorted(structure.unproven))

    def floor_under(
        self, outline: Outline, ignoring: Container[Piece] = (), below_mm: float = math.inf
    ) -> float:
        """The highest point within an outline, of the table and the pieces that begin that low."""
        xs, ys = zip(*outline, strict=True)
        near = self._near((min(xs), min(ys), 0.0, max(xs), max(ys), below_mm))
        floor_mm = 0.0
        for piece in sorted(near, key=lambda piece: -near[piece][5]):
            if near[piece][5] <= floor_mm:
                break
            if piece not in ignoring:
                top_mm = top_within_mm(piece.kind, self.poses[piece], outline)
                floor_mm = max(floor_mm, top_mm if top_mm <= below_mm else 0.0)
        return floor_mm

    def touching(self, piece: Piece) -> list[Piece]:
        near = self._near(bounds(piece.kind, self.poses[piece]))
        overlap_mm = self.simulation.overlap_mm
        return [p for p in near if p != piece and overlap_mm(piece, p) > _TOUCHING_MM]

    def carriers_of(self, piece: Piece) -> list[Piece]:
        """Those that it lies or leans on."""
        return [lower for lower in self.touching(piece) if self._is_on(piece, lower)]

    def carried_by(self, piece: Piece) -> list[Piece]:
        """All that lies or leans on it, or on something that does."""
        found = [piece]
        for lower in found:
            above = [p for p in self.touching(lower) if self._is_on(p, lower)]
            found += [upper for upper in above if upper not in found]
        return found[1:]

    def _is_on(self, upper: Piece, lower: Piece) -> bool:
        pose, base_mm = self.poses[upper], bounds(lower.kind, self.poses[lower])[2]
        return pose.z > self.poses[lower].z and bounds(upper.kind, pose)[2] > base_mm + 0.1

    def _near(self, box: Bounds) -> dict[Piece, Bounds]:
        boxes = self.simulation.structure.boxes
        near = {piece: boxes.of[piece] for piece in boxes.meeting([box])}
        for piece in self.simulation.awake:
            other = bounds(piece.kind, self.poses[piece])
            if all(other[n] - 0.2 < box[n + 3] and box[n] < other[n + 3] + 0.2 for n in range(3)):
                near[piece] = other
        return near
