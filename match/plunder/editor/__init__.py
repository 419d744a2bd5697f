"""A map that is being drawn."""
