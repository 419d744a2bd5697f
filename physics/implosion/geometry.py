"""Moved to physics.table."""

from physics.table.columns.slabs import Slab, half_height_mm, slab, tilt_rad
from physics.table.geometry import axes, distance_mm, upness
from physics.table.plane import Outline, depth_inside, overlap

__all__ = [
    "Outline",
    "Slab",
    "axes",
    "depth_inside",
    "distance_mm",
    "half_height_mm",
    "overlap",
    "slab",
    "tilt_rad",
    "upness",
]
