"""A game in progress, with no window: joins rules to physics, and keeps its record."""
