"""A bot picks a target by eye."""

import math
from random import Random

from bots.table.flicking import FlickPlan
from bots.table.skill import Skill
from bots.table.view import SeatView
from physics.hands.aim import StripAim as Aim
from physics.pieces.forms import FULL_POWER_MM_S, TABLE_FRICTION
from physics.pieces.plane import Point, heading_deg
from physics.seats.marks import STRIP_MM, STRIP_OFFSET_MM
from physics.world import GRAVITY_MM_S2

# Enough to take an imp from under its stack. A harder pull would only shake more.
_ARRIVAL_MM_S = 1100.0
_ARRIVAL_MM_S_A_PIECE = 120.0


def choose(aim: Aim, view: SeatView, skill: Skill, chance: Random) -> FlickPlan:
    plans = {rival: _plan_against(rival, aim, view) for rival in view.rivals}
    if not skill.chooses_target:
        return plans[chance.choice(view.rivals)]

    def promise(rival: int) -> float:
        """A near target is hit more often, and the leader's pieces are worth the most."""
        threat = (view.standings[rival] + 1) / (max(view.standings) + 1)
        return (len(view.position.stacks[rival]) * threat + 0.1) / plans[rival].range_mm

    return plans[max(view.rivals, key=promise)]


def _plan_against(rival: int, aim: Aim, view: SeatView) -> FlickPlan:
    """From the front of whichever strip has a clear line past the rival's wings, or is nearer."""
    imp, theirs = (
        view.position.poses[view.position.columns[rival][0]][:2],
        view.position.place(rival),
    )

    def awkwardness(spot: Point) -> float:
        aside_mm, ahead_mm = theirs.local(spot)
        return math.dist(spot, imp) * (2 if ahead_mm < abs(aside_mm) / 4 else 1)

    strips = (aim.place.point(side * STRIP_OFFSET_MM, STRIP_MM[1] / 3) for side in (1, -1))
    spot = min(strips, key=awkwardness)
    range_mm = math.dist(spot, imp)
    arrival_mm_s = _ARRIVAL_MM_S + _ARRIVAL_MM_S_A_PIECE * len(view.position.stacks[rival])
    speed_mm_s = math.sqrt(2 * TABLE_FRICTION * GRAVITY_MM_S2 * range_mm + arrival_mm_s**2)
    return FlickPlan(spot, heading_deg(spot, imp), min(speed_mm_s / FULL_POWER_MM_S, 1), range_mm)
