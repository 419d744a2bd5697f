"""Computer players for Imp Siege."""
