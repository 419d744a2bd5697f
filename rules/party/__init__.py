"""Imp Party's points, and which round may come next."""
