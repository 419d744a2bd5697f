"""The challenges that were built in the toy box."""
