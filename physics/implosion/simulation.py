"""The simulation, under its promised names."""

from physics.table.simulation import OFF_THE_TABLE_MM, STILL, Impact, Moving, Simulation, Touch

__all__ = ["OFF_THE_TABLE_MM", "STILL", "Impact", "Moving", "Simulation", "Touch"]
