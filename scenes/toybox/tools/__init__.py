"""The toy box's sites for the three gestures, and its one other tool."""
