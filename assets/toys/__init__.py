"""The pieces that any table may hold, and the hand that works them."""
