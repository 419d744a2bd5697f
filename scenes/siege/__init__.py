"""Imp Siege in the window."""
