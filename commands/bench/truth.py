"""How true the game's own table is: the checks that need no peer."""

import math
from random import Random

from commands.bench.stacks import crooked_stack, nearly_straight
from match.implosion.coach import Coach
from physics.implosion.pieces import CUBE_MM
from physics.implosion.simulation import Moving
from physics.implosion.table import Position, Table
from physics.implosion.trial import Spot, Trial, TrialRun, with_stack
from physics.world import Pose
from rules.events import Kind, Piece

_NEW_CUBE = Piece(Kind.CUBE, 0, 0)


def worst_drift_mm(towers: int, seed: int, *, with_card: bool) -> float:
    """Of an imp and 20 nearly straight cubes, kept awake for 10 s."""
    chance, under = Random(seed), [Spot(Kind.CARD)] * with_card
    trials = (
        Trial([*under, *nearly_straight(chance)], seconds=10, awake=True) for _ in range(towers)
    )
    return max(TrialRun(trial).finish().drift_mm for trial in trials)


def coach_agreement(placements: int, seed: int) -> float:
    """The share of cubes, let go anywhere over a crooked stack, whose fate the coach foretold."""
    chance, agreed = Random(seed), 0
    for number in range(placements):
        position = with_stack(
            Position.opening(1), 0, crooked_stack(chance, 1 + number % 19, 0.3, 4)
        )
        top = position.poses[position.columns[0][-1]]
        x_mm, y_mm = (centre + chance.uniform(-9, 9) for centre in top[:2])
        pose = Pose.level(
            x_mm, y_mm, top.z + CUBE_MM + 0.5, chance.choice([0, chance.uniform(0, 90)])
        )
        table = Table(position)
        table.let_go([Moving(_NEW_CUBE, pose)], offered=[_NEW_CUBE])
        table.run_to_rest()
        agreed += Coach(position, 0).with_piece(_NEW_CUBE, pose).will_stand == (not table.fallen)
    return agreed / placements


def resumed_stacks(positions: int, seed: int) -> tuple[int, float]:
    """Of tall, leaning stacks that came to rest and were woken anew: falls, and furthest move."""
    chance, falls, furthest_mm = Random(seed), 0, 0.0
    for number in range(positions):
        rested = (
            TrialRun(Trial(crooked_stack(chance, 12 + number % 9, 0.5, 3))).finish().table.position
        )
        table = Table(rested)
        table.simulation.wake(rested.columns[0][0])
        table.let_go()
        table.run_to_rest()
        falls += bool(table.fallen)
        moves_mm = (
            math.dist(at[:3], rested.poses[p][:3]) for p, at in table.position.poses.items()
        )
        furthest_mm = max(furthest_mm, *moves_mm)
    return falls, furthest_mm
