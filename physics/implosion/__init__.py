"""IMPlosion’s table: its pieces, the hand, and the judge of what stands."""
