"""Watching a saved game."""
