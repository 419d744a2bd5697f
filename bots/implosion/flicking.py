"""A bot picks a target, tries a few flicks in a copy of the physics, and then takes its shot."""

import math
from collections import deque
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from bots.implosion.skill import Skill
from bots.implosion.view import SeatView
from match.implosion.moves import Act, Release
from physics.implosion.aim import Aim, flicked
from physics.implosion.layout import STRIP_MM, STRIP_OFFSET_MM, Point, heading_deg
from physics.implosion.pieces import FULL_POWER_MM_S, TABLE_FRICTION
from physics.implosion.statics import Balance, weakest
from physics.implosion.stepping import TICK_S
from physics.implosion.table import Phase, Table
from physics.world import GRAVITY_MM_S2
from rules.events import Kind

_ARRIVAL_MM_S = 1700.0
_PULL_S = 0.6
_SLIPPED_PULL = (0.3, 0.6)
_PATIENCE_S = 1.5
_FUSSINESS_DEG_A_MM = 0.4
# Long enough to see whether a tower is going over.
_REHEARSAL_TICKS = 66
# Awake pieces × ticks: counted, not timed, so that a seed repeats.
_MOST_EFFORT = 4000
_TOPPLING_MM = 4.0


@dataclass(frozen=True)
class Plan:
    spot: Point
    heading_deg: float
    speed_mm_s: float
    range_mm: float


def choose(aim: Aim, view: SeatView, skill: Skill, chance: Random) -> Generator[None, None, Plan]:
    """Yields between slices of thought, during which the table's clock stands still."""
    rivals = [seat for seat in range(len(view.scores)) if seat != view.seat]
    if not skill.rehearsals:
        return chance.choice(_plans_against(chance.choice(rivals), aim, view))
    ranked = sorted(rivals, key=lambda seat: -_promise(seat, view))
    plans = [plan for seat in ranked for plan in _plans_against(seat, aim, view)]
    while len(plans) < skill.rehearsals:
        plans += [replace(p, speed_mm_s=min(p.speed_mm_s * 1.2, FULL_POWER_MM_S)) for p in plans]
    worths, effort = [], 0
    for plan in plans[: skill.rehearsals]:
        shot = flicked(aim.piece, plan.spot, plan.heading_deg, plan.speed_mm_s)
        table = view.rehearse(Release(Act.FLICK, shot))
        while table.phase is Phase.MOVING and table.simulation.ticks < _REHEARSAL_TICKS:
            table.tick()
            effort += len(table.simulation.awake)
            yield
        worths.append(_worth(table, view))
        if effort > _MOST_EFFORT:
            break
    return plans[worths.index(max(worths))]


def shoot(aim: Aim, plan: Plan, skill: Skill, chance: Random) -> Iterator[None]:
    """Works the aim, yielding once a tick. It ends at the moment to let go."""
    heading = chance.gauss(plan.heading_deg, math.degrees(skill.aim_error_mm / plan.range_mm))
    power = max(plan.speed_mm_s / FULL_POWER_MM_S * chance.gauss(1, skill.power_error), 0.1)
    if chance.random() < skill.slip_odds:
        power = max(power * chance.uniform(*_SLIPPED_PULL), 0.1)
    aim.move_to(plan.spot)
    pull_ticks = round(_PULL_S / TICK_S)
    seen: deque[float] = deque(maxlen=round(skill.reaction_s * chance.uniform(0.85, 1.15) / TICK_S))
    for tick in count():
        aim.pull(heading, power * min((tick + 1) / pull_ticks, 1))
        seen.append(aim.swayed_heading_deg - heading)
        waited_s = (tick - pull_ticks) * TICK_S
        allowed_deg = skill.fussiness_mm * _FUSSINESS_DEG_A_MM * 2 ** (waited_s / _PATIENCE_S) / 2
        if waited_s > 0 and abs(seen[0]) < allowed_deg:
            return
        yield


def _plans_against(rival: int, aim: Aim, view: SeatView) -> list[Plan]:
    imp = view.position.poses[view.position.columns[rival][0]][:2]
    spots = [aim.place.point(side * STRIP_OFFSET_MM, STRIP_MM[1] / 4) for side in (1, -1)]
    plans = []
    for spot in sorted(spots, key=lambda spot: math.dist(spot, imp)):
        range_mm = math.dist(spot, imp)
        speed_mm_s = math.sqrt(2 * TABLE_FRICTION * GRAVITY_MM_S2 * range_mm + _ARRIVAL_MM_S**2)
        plans.append(Plan(spot, heading_deg(spot, imp), speed_mm_s, range_mm))
    return plans


def _threat(rival: int, view: SeatView) -> float:
    """A piece knocked from the leader is worth more than one from a straggler."""
    return (view.scores[rival] + 1) / (max(view.scores) + 1)


def _miss_cost(view: SeatView) -> float:
    """A miss means laying the card, which risks the stack, the more so the weaker it is."""
    column = view.position.columns[view.seat]
    margin_mm = weakest(Balance(column, view.position.poses).layers()).margin_mm
    return view.scores[view.seat] * 0.5 / max(margin_mm, 1) - 0.5


def _promise(rival: int, view: SeatView) -> float:
    """A rough guess, to choose what to rehearse: a near target is missed less often."""
    marks = [view.position.place(seat).point() for seat in (rival, view.seat)]
    miss_odds = math.dist(*marks) / 2000
    gain = view.scores[rival] * _threat(rival, view)
    return gain * (1 - miss_odds) - _miss_cost(view) * miss_odds


def _worth(table: Table, view: SeatView) -> float:
    before, now = view.position.poses, table.simulation.poses
    worth = 0.0
    for seat, stack in enumerate(view.position.stacks):
        going = sum(math.dist(before[p][:3], now[p][:3]) > _TOPPLING_MM for p in stack if p in now)
        worth += going * (-1 if seat == view.seat else _threat(seat, view))
    rivals = [touch.piece for touch in table.simulation.touches if touch.piece.owner != view.seat]
    if not rivals:
        return worth - _miss_cost(view)
    return worth + 0.1 * any(piece.kind is not Kind.SCREEN for piece in rivals)
