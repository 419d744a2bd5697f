"""Computer players for IMPlosion."""
