"""The saved games as a collection: the index, import and export, and the family record."""
