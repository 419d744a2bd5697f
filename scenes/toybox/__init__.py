"""The toy box in the window."""
