"""Challenges of every kind: their files, the shelf, making one, and a round of turns."""
