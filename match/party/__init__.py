"""A game of Imp Party, in which everybody plays at once."""
