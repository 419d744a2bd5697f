"""A game of Imp Siege in progress."""
