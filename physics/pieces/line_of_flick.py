"""What lies in a flicked piece's way, as seen from above. No bounce is foreseen."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from physics.pieces.convex import box
from physics.pieces.forms import (
    BALLS,
    BLOCKS,
    CUBE_MM,
    FULL_POWER_MM_S,
    RADIUS_MM,
    ROLLING_ARM_MM,
    TABLE_FRICTION,
)
from physics.pieces.geometry import bottom_mm, corners, top_mm
from physics.pieces.plane import Point, outline_round, overlap, turned
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.world import GRAVITY_MM_S2, Block, Pose, Vector
from rules.events import Kind, Piece

_LONGEST_MM = 2 * TABLE_RADIUS_MM
# What only touches the top or the underside of a flicked piece isn't in its way.
_GRAZING_MM = 0.2


class LineEnd(NamedTuple):
    """How far its middle gets, and the piece that it meets there, if it is a piece."""

    distance_mm: float
    piece: Piece | None = None


def slide_mm(power: float, kind: Kind = Kind.CUBE) -> float:
    """How far a piece goes over a bare table."""
    rise_mm = (power * FULL_POWER_MM_S) ** 2 / (2 * GRAVITY_MM_S2)
    if kind not in BALLS:
        return rise_mm / TABLE_FRICTION
    # A ball slides until it has 5/7 of its speed, and rolls from there.
    return rise_mm * (24 / 49 / TABLE_FRICTION + 5 / 7 * RADIUS_MM[kind] / ROLLING_ARM_MM)


class Obstacles:
    """Those of `poses` that a missile would meet, if it is that wide and spans those heights."""

    def __init__(
        self,
        poses: Mapping[Piece, Pose],
        furniture: Sequence[Block] = (),
        width_mm: float = CUBE_MM,
        heights_mm: tuple[float, float] = (0.0, CUBE_MM),
    ) -> None:
        self._half_mm = half = width_mm / 2
        # What the missile sweeps, with its way along +y.
        self._lane = ((-half, 0.0), (half, 0.0), (half, _LONGEST_MM), (-half, _LONGEST_MM))
        low_mm, high_mm = heights_mm[0] + _GRAZING_MM, heights_mm[1] - _GRAZING_MM
        solids: list[tuple[Piece | None, Sequence[Vector]]] = [
            (piece, solid)
            for piece, pose in poses.items()
            if bottom_mm(piece.kind, pose) < high_mm and top_mm(piece.kind, pose) > low_mm
            for solid in _convex_parts(piece.kind, pose)
        ]
        solids += [(None, box(block).corners) for block in furniture]
        self._outlines = [(p, outline_round(c[:2] for c in solid)) for p, solid in solids]

    def end_of_line(self, spot: Point, heading_deg: float, most_mm: float = math.inf) -> LineEnd:
        """At the first thing in the way, at the table's rim, or after `most_mm`."""
        start, back = complex(*spot), complex(*turned((1, 0), -heading_deg))
        centre = -start * back
        rim_mm = centre.imag + math.sqrt(max(TABLE_RADIUS_MM**2 - centre.real**2, 0))
        end = LineEnd(min(rim_mm, most_mm))
        for piece, outline in self._outlines:
            seen = [(complex(*corner) - start) * back for corner in outline]
            across = [corner.real for corner in seen]
            if min(across) < self._half_mm and max(across) > -self._half_mm:
                in_lane = overlap([(corner.real, corner.imag) for corner in seen], self._lane)
                distance_mm = min((y for _x, y in in_lane), default=math.inf) - self._half_mm
                if distance_mm < end.distance_mm:
                    end = LineEnd(max(distance_mm, 0), piece)
        return end


def _convex_parts(kind: Kind, pose: Pose) -> list[list[Vector]]:
    points = corners(kind, pose)
    each = len(points) // len(BLOCKS[kind])
    return [points[first : first + each] for first in range(0, len(points), each)]
