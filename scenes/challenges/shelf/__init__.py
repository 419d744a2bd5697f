"""The shelf of pictures that a challenge is chosen from."""
