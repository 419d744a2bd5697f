"""What a player does to a piece: holding, pulling and flicking, with a sway."""
