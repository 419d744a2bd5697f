"""Builds the archives that a family unpacks and double-clicks: `python3 run.py folder SYSTEM`."""
