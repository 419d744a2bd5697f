"""Computer players for the challenges."""
