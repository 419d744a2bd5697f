"""Challenges at an IMPlosion table, with seats: their judging, and their stored solutions."""
