"""Moved to physics.table."""

from physics.table.line_of_flick import LineEnd, Obstacles, slide_mm

__all__ = ["LineEnd", "Obstacles", "slide_mm"]
