"""The hand's sway, under its promised names."""

from physics.table.sway import Sway, carried_on, swing_mm

__all__ = ["Sway", "carried_on", "swing_mm"]
