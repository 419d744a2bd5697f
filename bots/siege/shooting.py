"""Sizes up a flick by eye: whom at, from which strip, and how hard. Nothing is rehearsed."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from bots.siege.view import View
from bots.siege.worth import GROWTH, danger_to, tower_worth
from bots.table.flicking import FlickPlan
from match.siege.lines import Line, lines_between, walls_of
from physics.pieces.forms import FULL_POWER_MM_S, GRAMS, IMP_MM, SIZE_MM, TABLE_FRICTION
from physics.pieces.plane import heading_deg
from physics.world import GRAVITY_MM_S2
from rules.events import Kind

# Enough for a cube to take an imp from under its tower. A harder pull would only shake more.
_ARRIVAL_MM_S = 1000.0
_ARRIVAL_MM_S_A_GRAM = 30.0
_THROUGH_A_WALL = 1.5
# A flick goes off by about this much, with a Normal hand.
_SWAY_LEFT_DEG = 2.0
# Of the missile's width, this much fells a tower. Its rim only grazes.
_TELLING_SHARE = 0.8


@dataclass(frozen=True)
class Shot:
    rival: int
    plan: FlickPlan
    # In points: the loot, and what the rival's loss is worth to the player.
    worth: float


def shots(view: View, missile: Kind, *, goes_round: bool) -> Iterator[Shot]:
    """From the nearer strip at each rival; with `goes_round`, from the further too."""
    for rival in view.rivals:
        walls = walls_of(view.position, [rival, view.seat])
        lines = lines_between(view.position, view.seat, rival)
        for line in lines if goes_round else lines[:1]:
            through = line.gets_through(walls, missile)
            plan = _plan(view, rival, line, missile, is_walled=goes_round and through < 1)
            yield Shot(
                rival, plan, through * _chance_to_hit(view, line, missile) * _prize(view, rival)
            )


def _plan(view: View, rival: int, line: Line, missile: Kind, *, is_walled: bool) -> FlickPlan:
    grams = sum(GRAMS[piece.kind] for piece in view.state.towers[rival])
    arrival_mm_s = (_ARRIVAL_MM_S + _ARRIVAL_MM_S_A_GRAM * grams) * (
        _THROUGH_A_WALL if is_walled else 1
    )
    arrival_mm_s *= math.sqrt(GRAMS[Kind.CUBE] / GRAMS[missile])
    speed_mm_s = math.sqrt(2 * TABLE_FRICTION * GRAVITY_MM_S2 * line.range_mm + arrival_mm_s**2)
    power = min(speed_mm_s / FULL_POWER_MM_S, 1)
    return FlickPlan(line.spot, heading_deg(line.spot, line.imp), power, line.range_mm)


def _chance_to_hit(view: View, line: Line, missile: Kind) -> float:
    error_deg = math.hypot(view.skill.eye_error_deg, _SWAY_LEFT_DEG * view.sway)
    window_mm = (IMP_MM[0] + _TELLING_SHARE * SIZE_MM[missile][0]) / 2
    return math.erf(window_mm / (line.range_mm * math.radians(error_deg)) / math.sqrt(2))


def _prize(view: View, rival: int) -> float:
    state = view.state
    if state.is_at_peace(rival):
        # It never breaks a peace if it can help it.
        return -state.prize(rival) - 1
    turns, line, danger = state.turns_left(rival), state.terms.line_cubes, danger_to(view)
    grown = min(state.heights[rival] + GROWTH, line)
    setback = tower_worth(grown, turns, line, danger, GROWTH)
    setback -= tower_worth(GROWTH, turns, line, danger, GROWTH)
    # Only the loss of a rival who may win is a gain.
    threats = {
        each: (state.standings[each] + 2 * state.heights[each] + 1) ** 2 for each in view.rivals
    }
    return state.prize(rival) + setback * threats[rival] / sum(threats.values())
