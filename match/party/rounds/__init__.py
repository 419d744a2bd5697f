"""Each kind of round in which everybody plays at once."""
