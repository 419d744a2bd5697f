"""Moved to match.table."""

from match.table.flick_outlook import FlickOutlook, Prospect

__all__ = ["FlickOutlook", "Prospect"]
