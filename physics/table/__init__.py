"""One table for any pieces: what they are, how they move and sleep, and the hands on them."""
