"""Imp Party in the window."""
