"""A round for several players: who plays, their goes, and the podium."""
