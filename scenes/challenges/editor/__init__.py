"""Makes a challenge of a toy box table."""
