"""How true the game's own table is: the checks that need no peer."""

import math
from collections.abc import Sequence
from random import Random

from commands.bench.stacks import crooked_stack, margin_mm, nearly_straight
from match.implosion.coach import Coach
from physics.engine.columns.statics import Balance, least_margin_mm, weakest
from physics.engine.motion import Moving
from physics.engine.stepping import TICKS_A_SECOND
from physics.hands.hand import LOWERED_MM
from physics.implosion.judge import STACKS
from physics.implosion.trial import Spot, Trial, TrialRun, with_stack
from physics.pieces.forms import CUBE_MM
from physics.seats.table import Position, SeatedTable
from physics.world import Pose
from rules.events import Kind, Piece

_NEW_CUBE = Piece(Kind.CUBE, 0, 0)


def statics_agreement(stacks: Sequence[Sequence[Spot]], *, awake_s: float = 0.0) -> float:
    runs = (TrialRun(Trial(stack, seconds=awake_s, awake=True)).finish() for stack in stacks)
    return share_true(stacks, [not run.table.fallen for run in runs])


def share_true(stacks: Sequence[Sequence[Spot]], stood: Sequence[bool]) -> float:
    pairs = zip(stacks, stood, strict=True)
    return sum((margin_mm(stack) > 0) == stands for stack, stands in pairs) / len(stacks)


def twisted_agreement(count: int, seed: int) -> float:
    """Of crooked stacks of cubes turned at random, that stand or fall by 1 to 2 mm."""
    chance, verdicts = Random(seed), list[bool]()
    while len(verdicts) < count:
        square = crooked_stack(chance, 2 + len(verdicts) % 19, -4, 4)
        run = TrialRun(Trial([cube._replace(yaw_deg=chance.uniform(0, 90)) for cube in square]))
        spare_mm = weakest(Balance(run.start.columns[0], run.start.poses).layers()).margin_mm
        if 1 <= spare_mm * (-1) ** len(verdicts) <= 2:
            verdicts.append((spare_mm > 0) == (not run.finish().table.fallen))
    return sum(verdicts) / count


def worst_drift_mm(towers: int, seed: int, *, with_card: bool) -> float:
    """Of an imp and 20 nearly straight cubes, kept awake for 10 s."""
    chance, under = Random(seed), [Spot(Kind.CARD)] * with_card
    trials = (
        Trial([*under, *nearly_straight(chance)], seconds=10, awake=True) for _ in range(towers)
    )
    return max(TrialRun(trial).finish().drift_mm for trial in trials)


def left_alone(seats: int, seconds: float, seed: int) -> dict[str, float]:
    """Crooked stacks of 12 cubes, that stand by 1 to 3 mm, kept awake all that time."""
    position, chance = Position.opening(seats), Random(seed)
    for seat in range(seats):
        position = with_stack(position, seat, crooked_stack(chance, 12, 1, 3))
    table = SeatedTable(position, STACKS)
    table.wake((column[0] for column in position.columns), seconds)
    for _ in range(round(seconds * TICKS_A_SECOND)):
        table.tick()
    awake = len(table.awake)
    table.let_go()
    table.run_to_rest()
    moves = [(position.poses[piece], pose) for piece, pose in table.position.poses.items()]
    return {
        "seconds": seconds,
        "pieces_awake": awake,
        "pieces_fallen": len(table.fallen),
        "drift_mm": max(math.dist(before[:3], after[:3]) for before, after in moves),
        "margin_lost_mm": max(
            least_margin_mm(column, position.poses) - least_margin_mm(left, table.position.poses)
            for column, left in zip(position.columns, table.columns, strict=True)
        ),
    }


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
            x_mm, y_mm, top.z + CUBE_MM + LOWERED_MM, chance.choice([0, chance.uniform(0, 90)])
        )
        table = SeatedTable(position, STACKS)
        table.let_go([Moving(_NEW_CUBE, pose)], offered=[_NEW_CUBE])
        table.run_to_rest()
        agreed += Coach(position, 0).with_piece(_NEW_CUBE, pose).will_stand == (not table.fallen)
    return agreed / placements
