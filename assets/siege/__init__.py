"""Imp Siege's cards, marks and pictures."""
