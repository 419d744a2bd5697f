"""A table that is being set out by code, as a hand would set it out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, cycle

from match.toybox.groups import whole_toy
from match.toybox.rows import row_along
from match.toybox.runs import run_along
from match.toybox.survey import Stance, Survey
from physics.pieces.geometry import resting_pose, top_mm
from physics.pieces.layout import MOST_PIECES, Placed, poses_of
from physics.pieces.plane import Point, turned
from physics.pieces.track import TURNS_DEG
from rules.events import Kind

RED, BLUE, YELLOW, GREEN, PURPLE, WHITE, WOOD = range(7)
RAINBOW = (RED, YELLOW, GREEN, BLUE, PURPLE)
# Ways up.
ON_END = ON_ITS_FEET = 1
FLAT = 2
# Between neighbours, as fingers would leave it.
GAP_MM = 0.4


class Plot:
    """Pieces that are being set down, from a centre and a turn that may be changed on the way."""

    def __init__(self) -> None:
        self.pieces: list[Placed] = []
        self.centre: Point = (0.0, 0.0)
        self.turn_deg = 0.0

    def put(
        self,
        kind: Kind,
        colour: int,
        x: float,
        y: float,
        z: float = 0,
        yaw: float = 0,
        way: int = 0,
    ) -> float:
        """On a floor at `z`. Gives the height of its top."""
        x, y = turned((x, y), self.turn_deg)
        pose = resting_pose(
            kind, self.centre[0] + x, self.centre[1] + y, z, self.turn_deg + yaw, way
        )
        self.pieces += whole_toy(kind, colour, pose)
        return top_mm(kind, pose)

    def run(self, path: Sequence[Point]) -> None:
        """Of track, from a gate. Its path is on the table, whatever the centre and the turn."""
        run = run_along(Survey(poses_of(self.pieces)), Kind.GATE, RED, path, MOST_PIECES)
        paints = cycle(RAINBOW)
        self.pieces += [replace(p, colour=next(paints)) if p.piece in TURNS_DEG else p for p in run]

    def dominoes(self, path: Sequence[Point]) -> None:
        row = row_along(Survey(poses_of(self.pieces)), Stance(Kind.DOMINO), path, MOST_PIECES)
        paints = (RAINBOW[n // 3 % len(RAINBOW)] for n in count())
        self.pieces += [Placed(Kind.DOMINO, pose, colour=next(paints)) for pose in row]

    def imp(self, colour: int, x: float, y: float, z: float = 0) -> None:
        self.put(Kind.IMP, colour, x, y, z, 180 - self.turn_deg, ON_ITS_FEET)

    def crosswise(
        self,
        kind: Kind,
        colours: list[int],
        x: float,
        y: float,
        offsets: tuple[float, ...],
        z: float = 0.0,
    ) -> float:
        """A layer for each colour, each across the last. Gives the height of the top."""
        for layer, colour in enumerate(colours):
            yaw = 90 * (layer % 2)
            spots = (turned((0, offset), yaw) for offset in offsets)
            z = max([self.put(kind, colour, x + a, y + b, z, yaw) for a, b in spots])
        return z
