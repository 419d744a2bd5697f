"""Race for Plunder on the table."""
