"""Yards stand side by side across the table, with a pane of glass between each two."""

from typing import NamedTuple

from physics.pieces.plane import Outline, Point
from physics.world import Block

# From middle to middle. Six just fit on the table.
PITCH_MM = 140.0
GLASS_MM = 4.0
HALF_WIDTH_MM = (PITCH_MM - GLASS_MM) / 2


class Yard(NamedTuple):
    """Where a hand may take its piece. With no depth, that is only left and right."""

    x: float
    y: float = 0.0
    half_width_mm: float = HALF_WIDTH_MM
    half_depth_mm: float = 0.0

    def nearest(self, point: Point, inset_mm: float = 0.0) -> Point:
        across_mm, depth_mm = max(self.half_width_mm - inset_mm, 0), self.half_depth_mm
        x = min(max(point[0], self.x - across_mm), self.x + across_mm)
        return x, min(max(point[1], self.y - depth_mm), self.y + depth_mm)

    def strip(self, half_depth_mm: float) -> Outline:
        corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        return [(self.x + a * self.half_width_mm, self.y + b * half_depth_mm) for a, b in corners]


def middle_mm(seat: float, seats: int) -> float:
    return (seat - (seats - 1) / 2) * PITCH_MM


def panes(seats: int, depth_mm: float, height_mm: float) -> list[Block]:
    """The outer yards have one outside too, so that all are alike."""
    size_mm = (GLASS_MM, depth_mm, height_mm)
    return [Block(size_mm, (middle_mm(n - 0.5, seats), 0, height_mm / 2)) for n in range(seats + 1)]
