"""Imp Party's yards, and the hand that keeps to one."""
