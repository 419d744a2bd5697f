"""A table with any pieces on it, anywhere. They sleep until something disturbs them."""

import math
from collections.abc import Iterable, Mapping, Sequence

from physics.table.buildings.structure import Structure
from physics.table.geometry import Bounds, bounds, top_within_mm
from physics.table.plane import Outline
from physics.table.settling import Settling
from physics.table.simulation import Moving, Simulation
from physics.world import Block, Pose
from rules.events import Piece

_TOUCHING_MM = -0.06


class Tabletop:
    def __init__(self, poses: Mapping[Piece, Pose], furniture: Sequence[Block] = ()) -> None:
        self.simulation = Simulation(poses, (), furniture)
        # Where each piece lay when it was taken away, or when it had fallen off the table.
        self.cleared: dict[Piece, Pose] = {}
        self._settling = Settling(self.simulation)

    @property
    def poses(self) -> dict[Piece, Pose]:
        """Of all that is on the table."""
        return self.simulation.poses

    @property
    def is_at_rest(self) -> bool:
        """A piece in a hand doesn't count."""
        simulation = self.simulation
        return len(simulation.awake) == (simulation.held in simulation.awake)

    def tick(self, hand_velocity_mm_s: tuple[float, float, float] = (0.0, 0.0, 0.0)) -> None:
        simulation = self.simulation
        simulation.tick(hand_velocity_mm_s)
        while simulation.gone_over:
            self.take_away(simulation.gone_over.pop())
        self._settling.note_tick()

    def run_to_rest(self) -> None:
        while not self.is_at_rest:
            self.tick()

    def launch(self, moving: Moving) -> None:
        """Puts a piece on the table, or moves one that is there."""
        self.cleared.pop(moving.piece, None)
        self._settling.forget(moving.piece)
        self.simulation.launch(moving)

    def flick(self, moving: Moving) -> None:
        """As `launch`, and the simulation's `touches` are then this piece's."""
        self.launch(moving)
        self.simulation.missile = moving.piece
        self.simulation.touches.clear()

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
        self, outline: Outline, ignoring: Piece | None = None, below_mm: float = math.inf
    ) -> float:
        """The highest point within an outline, of the table and the pieces that begin that low."""
        xs, ys = zip(*outline, strict=True)
        near = self._near((min(xs), min(ys), 0.0, max(xs), max(ys), below_mm))
        floor_mm = 0.0
        for piece in sorted(near, key=lambda piece: -near[piece][5]):
            if near[piece][5] <= floor_mm:
                break
            if piece != ignoring:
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

    def margin_with(self, piece: Piece, pose: Pose) -> float:
        """By how much it and all under it would stand, if it lay there. -inf if that is unknown."""
        structure = self.simulation.structure
        under = structure.cluster_round(bounds(piece.kind, pose))
        trial = Structure({**{p: structure.poses[p] for p in under if p != piece}, piece: pose})
        return trial.margin_mm(piece)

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


def at_rest(poses: Mapping[Piece, Pose], launched: Iterable[Moving] = ()) -> Tabletop:
    """Lets pieces that were only described come to rest."""
    table = Tabletop(poses)
    table.wake_unproven()
    for moving in launched:
        table.launch(moving)
    table.run_to_rest()
    return table
