"""Bullet: the table, pieces, hand and settling. Knows no scores and opens no window."""
