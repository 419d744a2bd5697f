"""The lesson and the rules book."""
