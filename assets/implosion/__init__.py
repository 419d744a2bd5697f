"""IMPlosion’s toys and printed matter."""
