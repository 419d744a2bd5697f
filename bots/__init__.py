"""Computer players. They see what a person sees, and use the same hand and moves."""
