"""What a flicked cube does when it touches nothing: to a tower that it passes, and to itself."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from commands.bench.stacks import close_calls
from physics.hands.aim import flicked
from physics.implosion.judge import STACKS
from physics.implosion.trial import MISSILE, Spot, with_stack
from physics.pieces.forms import CUBE_MM, FULL_POWER_MM_S, IMP_MM, TABLE_FRICTION
from physics.pieces.plane import Point, heading_deg, turned
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.seats.table import Position, SeatedTable
from physics.world import GRAVITY_MM_S2
from rules.events import Kind, Piece

_BRAKING_MM_S2 = TABLE_FRICTION * GRAVITY_MM_S2
_RUN_UP_MM = 200.0
_SHORTEST_SLIDE_MM = 10.0


@dataclass
class NearMisses:
    """A cube that comes back at the stack, or drives the screen into it, is shot again."""

    towers: int
    woken: int = 0
    fell: int = 0


@dataclass(frozen=True)
class Slides:
    slides: int
    within_5_percent: int
    worst_error: float
    worst_veer_mm: float


def near_misses(count: int, seed: int) -> NearMisses:
    """Flicks that pass 5 to 15 mm clear of sleeping towers that stand by 0.3 to 1.2 mm."""
    chance, figures = Random(seed), NearMisses(count)
    for stack in close_calls(count, seed, all_stand=True):
        table = _flick_past(stack, chance)
        while table is None:
            table = _flick_past(stack, chance)
        imp = table.start.columns[0][0]
        figures.woken += table.position.poses[imp] != table.start.poses[imp]
        figures.fell += bool(table.fallen)
    return figures


def slides(count: int, seed: int) -> Slides:
    """From anywhere on a bare table to anywhere else, against v²/2μg."""
    chance, errors, veers_mm = Random(seed), list[float](), list[float]()
    while len(errors) < count:
        start, end = _anywhere(chance), _anywhere(chance)
        if (length_mm := math.dist(start, end)) < _SHORTEST_SLIDE_MM:
            continue
        heading = heading_deg(start, end)
        table = SeatedTable(Position({}, ()), STACKS)
        speed_mm_s = math.sqrt(2 * _BRAKING_MM_S2 * length_mm)
        table.let_go(shot=flicked(MISSILE, start, heading, speed_mm_s))
        table.run_to_rest()
        x, y = table.cleared[MISSILE][:2]
        aside_mm, along_mm = turned((x - start[0], y - start[1]), -heading)
        errors.append(abs(along_mm / length_mm - 1))
        veers_mm.append(abs(aside_mm))
    return Slides(count, sum(error <= 0.05 for error in errors), max(errors), max(veers_mm))


def _flick_past(stack: Sequence[Spot], chance: Random) -> SeatedTable | None:
    """From the open side of the screen. The slowest stop beside the imp. None if it is no miss."""
    table = SeatedTable(with_stack(Position.opening(1), 0, stack), STACKS)
    heading = 180 + chance.uniform(-35, 35)
    imp_half_mm = sum(map(abs, turned((IMP_MM[0] / 2, 0), heading)))
    aside_mm = chance.choice((-1, 1)) * (imp_half_mm + CUBE_MM / 2 + chance.uniform(5, 15))
    spot = table.start.place(0).point(*turned((aside_mm, -_RUN_UP_MM), heading))
    speed_mm_s = chance.uniform(math.sqrt(2 * _BRAKING_MM_S2 * _RUN_UP_MM), FULL_POWER_MM_S)
    table.let_go(shot=flicked(MISSILE, spot, heading, speed_mm_s))
    screen, column = Piece(Kind.SCREEN, 0), table.columns[0]
    while not table.is_at_rest:
        table.tick()
        if screen in table.awake and not {*column}.isdisjoint(table.touching(screen)):
            return None
    return table if all(touch.piece == screen for touch in table.touches) else None


def _anywhere(chance: Random) -> Point:
    """Where a cube lies wholly on the table."""
    radius_mm = (TABLE_RADIUS_MM - CUBE_MM / math.sqrt(2)) * math.sqrt(chance.random())
    return turned((radius_mm, 0), chance.uniform(0, 360))
