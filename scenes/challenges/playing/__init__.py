"""A challenge on the table."""
