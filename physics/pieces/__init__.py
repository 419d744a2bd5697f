"""What the pieces are: their forms, their geometry, and layouts of them."""
