"""How a modelled player works the hand and the aim, in any game."""
