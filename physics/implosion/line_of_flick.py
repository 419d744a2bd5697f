"""What lies in a flicked cube's way, as seen from above. No bounce is foreseen."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from physics.implosion.geometry import Outline, overlap
from physics.implosion.layout import Point, turned
from physics.implosion.pieces import BLOCKS, CUBE_MM, FULL_POWER_MM_S, TABLE_FRICTION
from physics.implosion.table import Position
from physics.tabletop import TABLE_RADIUS_MM
from physics.world import GRAVITY_MM_S2, Block, Pose
from rules.events import Kind, Piece

_HALF_MM = CUBE_MM / 2
_LONGEST_MM = 2 * TABLE_RADIUS_MM
# What the cube sweeps, with its way along +y.
_LANE = ((-_HALF_MM, 0.0), (_HALF_MM, 0.0), (_HALF_MM, _LONGEST_MM), (-_HALF_MM, _LONGEST_MM))


class LineEnd(NamedTuple):
    """How far the cube's middle gets, and the piece that it meets there, if it is a piece."""

    distance_mm: float
    piece: Piece | None = None


def slide_mm(power: float) -> float:
    """How far a cube goes over a bare table."""
    return (power * FULL_POWER_MM_S) ** 2 / (2 * TABLE_FRICTION * GRAVITY_MM_S2)


class Obstacles:
    def __init__(self, position: Position, furniture: Sequence[Block]) -> None:
        self._outlines: list[tuple[Piece | None, Outline]] = [
            (piece, _outline(block, pose))
            for piece, pose in position.poses.items()
            if piece.kind in (Kind.IMP, Kind.SCREEN)
            for block in BLOCKS[piece.kind]
        ]
        self._outlines += [(None, _outline(block, Pose(0, 0, 0))) for block in furniture]

    def end_of_line(self, spot: Point, heading_deg: float, most_mm: float = math.inf) -> LineEnd:
        """At the first thing in the way, at the table's rim, or after `most_mm`."""
        start, back = complex(*spot), complex(*turned((1, 0), -heading_deg))
        centre = -start * back
        rim_mm = centre.imag + math.sqrt(TABLE_RADIUS_MM**2 - centre.real**2)
        end = LineEnd(min(rim_mm, most_mm))
        for piece, outline in self._outlines:
            seen = [(complex(*corner) - start) * back for corner in outline]
            across = [corner.real for corner in seen]
            if min(across) < _HALF_MM and max(across) > -_HALF_MM:
                in_lane = overlap([(corner.real, corner.imag) for corner in seen], _LANE)
                distance_mm = min((y for _x, y in in_lane), default=math.inf) - _HALF_MM
                if distance_mm < end.distance_mm:
                    end = LineEnd(max(distance_mm, 0), piece)
        return end


def _outline(block: Block, pose: Pose) -> Outline:
    (width, depth, _), (x, y, _) = block.size_mm, block.centre_mm
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    own = (turned((a * width / 2, b * depth / 2), block.yaw_deg) for a, b in corners)
    placed = (turned((x + a, y + b), pose.rotation.get_hpr().x) for a, b in own)
    return [(pose.x + a, pose.y + b) for a, b in placed]
