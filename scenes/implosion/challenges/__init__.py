"""The challenges in the window: the table, the list to choose from, and the result."""
