"""The challenges that are played at an IMPlosion table."""
