"""A bot pulls back, and lets go when the aim seems right."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count
from random import Random

from bots.table.reflexes import Reflexes
from bots.table.skill import Skill
from physics.engine.stepping import TICK_S
from physics.hands.aim import Aim, StripAim
from physics.pieces.plane import Point

_TAKING_AIM_S = 0.5
_PULL_S = 0.35


@dataclass(frozen=True)
class FlickPlan:
    spot: Point
    heading_deg: float
    power: float
    range_mm: float


def shoot(aim: StripAim, plan: FlickPlan, skill: Skill, chance: Random) -> Iterator[None]:
    """Works the aim, yielding once a tick. It ends at the moment to let go."""
    aim.move_to(plan.spot)
    yield from draw_back(aim, plan.heading_deg, plan.power, skill, chance)


def draw_back(
    aim: Aim, heading_deg: float, power: float, skill: Skill, chance: Random
) -> Iterator[None]:
    """As `shoot`, from where the piece lies."""
    heading, reflexes = chance.gauss(heading_deg, skill.eye_error_deg), Reflexes(skill, chance)
    for _ in range(round(_TAKING_AIM_S / TICK_S)):
        yield
    for tick in count(1):
        pulled = min(tick * TICK_S / _PULL_S, 1)
        aim.pull(heading + reflexes.correction().real, power * pulled)
        # As it will be at the full pull, since a harder pull shakes more.
        swayed_deg = aim.swayed_heading_deg - aim.heading_deg
        reflexes.watch(swayed_deg * aim.shake_at(power) / aim.shake_at(aim.power))
        if pulled == 1 and reflexes.lets_go(aim.usual_sway_deg):
            return
        yield
