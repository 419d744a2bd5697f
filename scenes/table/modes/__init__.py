"""What a table can be in the middle of."""
