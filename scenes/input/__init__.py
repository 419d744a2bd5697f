"""Pointer and key events, and what the keys mean."""
