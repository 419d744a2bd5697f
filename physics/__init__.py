"""Bullet: the table, pieces, hand and settling. Knows no scores and opens no window."""

# The hidden flag by which a frozen program is told to be the second process.
SERVE_FLAG = "--serve-physics"
