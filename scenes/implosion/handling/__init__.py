"""How pointer and keys work the piece on offer."""
