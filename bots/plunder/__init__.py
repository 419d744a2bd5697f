"""Computer players for Race for Plunder."""
