"""A table with seats: marks, screens, piles, and one move at it."""
