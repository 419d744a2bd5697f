"""Takes the manual's pictures from the running game: `python -m commands.manual`."""
