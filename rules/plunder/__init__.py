"""Race for Plunder, by Lukc: its rules as plain Python."""
