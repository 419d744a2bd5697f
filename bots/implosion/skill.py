"""What sets the levels apart: eyes, reflexes and forethought. The hand is the same for all."""

from dataclasses import dataclass

from match.setup import Level


@dataclass(frozen=True)
class Skill:
    reaction_s: float
    eye_error_mm: float
    # The share of the sway, as last seen, that it steers against.
    counter_steering: float
    # The share of a stack's lean that it tries to undo with each piece.
    lean_correction: float
    # How near its mark the piece must look before it lets go.
    fussiness_mm: float
    aim_error_deg: float
    power_error: float
    rehearsals: int


SKILLS = {
    Level.EASY: Skill(0.34, 1.7, 0.0, 0.0, 4.0, 7.0, 0.25, 0),
    Level.NORMAL: Skill(0.26, 1.1, 0.15, 0.5, 2.5, 4.0, 0.15, 2),
    Level.HARD: Skill(0.17, 0.6, 0.3, 1.0, 1.5, 1.5, 0.07, 6),
}
