"""Goblinopolis: its parchment, houses, figures and tokens."""
