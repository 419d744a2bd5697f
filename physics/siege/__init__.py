"""Imp Siege's table: yards, towers and walls."""
