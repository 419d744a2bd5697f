"""Computer players for Imp Party."""
