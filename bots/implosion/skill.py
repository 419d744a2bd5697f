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
    # Measured at the target.
    aim_error_mm: float
    power_error: float
    # How often the finger comes off before the pull is finished.
    slip_odds: float
    rehearsals: int


SKILLS = {
    Level.EASY: Skill(0.34, 1.8, 0.0, 0.0, 4.0, 35.0, 0.25, 0.3, 0),
    Level.NORMAL: Skill(0.28, 1.0, 0.0, 0.66, 3.0, 13.0, 0.15, 0.2, 2),
    Level.HARD: Skill(0.2, 0.6, 0.15, 1.0, 2.0, 7.0, 0.07, 0.08, 6),
}
