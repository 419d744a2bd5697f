"""How mouse and keys reach the piece in hand."""
