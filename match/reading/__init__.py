"""The steps of `match.files`: bytes to text, text to JSON, and JSON to what was meant."""
