"""Moved to match.table."""

from match.table.clip import Film

__all__ = ["Film"]
