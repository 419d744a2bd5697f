"""IMPlosion in the window."""
