"""The hand's sway, under its promised names."""

from physics.table.sway import Amount, Sway, carried_on, swing_mm

__all__ = ["Amount", "Sway", "carried_on", "swing_mm"]
