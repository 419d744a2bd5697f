"""The challenges in the window: their shelf, their tables, their editor, and rounds."""
