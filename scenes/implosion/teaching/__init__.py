"""The lesson, the practice tables and the rules book."""
