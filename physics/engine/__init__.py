"""Bullet, made true: steps, bodies, friction, rest, and the two shortcuts."""
