"""Moved to physics.table."""

from physics.table.stepping import TICK_S, TICKS_A_SECOND

__all__ = ["TICKS_A_SECOND", "TICK_S"]
