"""The aim of a flick, under its promised names."""

from physics.table.aim import StripAim as Aim
from physics.table.aim import flicked

__all__ = ["Aim", "flicked"]
