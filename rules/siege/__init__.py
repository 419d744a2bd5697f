"""The rules of Imp Siege: our own game, inspired by Shane Stewart's IMPlosion."""
