"""`toppletop bench`."""
