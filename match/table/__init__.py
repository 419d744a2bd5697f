"""What the games of imps, towers and flicks share: the round of hand and table, and its record."""
