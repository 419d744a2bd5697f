"""What a press, a drag and letting go do at the toy box's table."""
