"""The three modelled players. Their delays and errors are fixed: it is the hand that is tuned."""

import math
from dataclasses import dataclass
from random import Random

from match.setup import Level

# The share by which its power is off, for each degree by which its aim is.
_POWER_A_DEGREE = 0.03


@dataclass(frozen=True)
class Skill:
    """Errors are standard deviations."""

    sees_late_s: float
    # The share of that delay over which it carries the seen motion forward.
    foresight: float
    timing_error_s: float
    eye_error_mm: float
    eye_error_deg: float
    # The share of a stack's lean that it tries to undo with each piece.
    lean_correction: float
    chooses_target: bool
    # Whether it steers against the sway. The others wait for the sway to pass the middle.
    counter_steers: bool
    # How near the middle it must seem, as a share of the usual swing. This is what serves it best.
    fussiness: float = math.inf
    # A cube is wider from corner to corner, so a turned one forgives more of the swing.
    turn_deg: float = 0.0


SKILLS = {
    # A child, a casual adult and a patient adult.
    Level.EASY: Skill(0.35, 0.0, 0.12, 1.5, 2.0, 0.0, False, False, 0.7),
    Level.NORMAL: Skill(0.28, 0.5, 0.08, 1.0, 1.2, 0.66, True, False, 0.5),
    Level.HARD: Skill(0.2, 1.0, 0.05, 0.6, 0.5, 1.0, True, True, turn_deg=45),
}


def as_judged(power: float, skill: Skill, chance: Random) -> float:
    """How hard it flicks, when just that power is needed."""
    return min(max(power * chance.gauss(1, _POWER_A_DEGREE * skill.eye_error_deg), 0.06), 1)
