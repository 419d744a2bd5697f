"""What is seen on a table, and from where."""
