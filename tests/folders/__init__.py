"""Builds a double-click folder, and checks it: `python -m tests.folders linux|macos|windows`."""
