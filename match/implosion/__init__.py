"""IMPlosion in progress: the rules joined to the table, and the record of both."""
