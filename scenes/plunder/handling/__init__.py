"""How pointer and keys add up to a move, or throw a die."""
