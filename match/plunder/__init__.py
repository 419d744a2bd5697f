"""A game of Race for Plunder in progress, and its maps."""
