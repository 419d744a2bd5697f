"""How well a modelled player repeats the strength of a flick that it has watched."""

from random import Random

from bots.table.skill import Skill

# The share by which its power is off, for each degree by which its aim is.
_POWER_A_DEGREE = 0.03


def as_judged(power: float, skill: Skill, chance: Random) -> float:
    return min(max(power * chance.gauss(1, _POWER_A_DEGREE * skill.eye_error_deg), 0.06), 1)
