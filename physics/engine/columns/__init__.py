"""Shortcuts for one thin column of level boxes: its statics, its sleep, and merging its joints."""
