"""Whether merging changes anything: the same moves with it, and with every piece its own body."""

from dataclasses import dataclass
from random import Random

from commands.bench.stacks import crooked_stack, margin_mm
from physics.engine.motion import Moving
from physics.hands.hand import LOWERED_MM
from physics.implosion.judge import STACKS
from physics.implosion.trial import Shot, Spot, Trial, TrialRun, with_stack
from physics.pieces.forms import FULL_POWER_MM_S
from physics.seats.table import Position, SeatedTable
from rules.events import Kind

_CLEAR_MM = 2.0
# Nearer than this, the bump of the landing decides, and statics can't.
_BUMP_MM = 0.5


@dataclass
class Tallied:
    moves: int = 0
    fell: int = 0
    agreed: int = 0

    def note(self, *, fell: bool, agreed: bool) -> None:
        self.moves += 1
        self.fell += fell
        self.agreed += agreed


def placements(count: int, seed: int) -> dict[str, Tallied]:
    """Clear by 2 mm, a stack must stand or fall as it does unmerged. Closer, as statics says."""
    chance, clear, close = Random(seed), Tallied(), Tallied()
    while clear.moves + close.moves < count:
        number = clear.moves + close.moves
        stack = crooked_stack(chance, 19 - 7 * number % 19, 0.5, 8, twisted=number % 2 == 1)
        top = stack[-1]
        x_mm, y_mm = (at + chance.uniform(-11, 11) for at in (top.x_mm, top.y_mm))
        stack.append(Spot(top.kind, x_mm, y_mm, chance.uniform(0, 90)))
        spare_mm = margin_mm(stack)
        # In turn: stands clearly, falls clearly, stands closely, falls closely.
        wanted = (number % 4 < 2, number % 2 == number // 4 % 2)
        if abs(spare_mm) < _BUMP_MM or (abs(spare_mm) > _CLEAR_MM, spare_mm > 0) != wanted:
            continue
        fell = _placing_fells(stack, merging=True)
        if abs(spare_mm) > _CLEAR_MM:
            clear.note(fell=fell, agreed=fell == _placing_fells(stack, merging=False))
        else:
            close.note(fell=fell, agreed=fell == (spare_mm < 0))
    return {"clear_as_unmerged": clear, "close_as_statics": close}


def flicks(count: int, seed: int) -> dict[str, Tallied]:
    """At sleeping stacks that stand by 2 mm or more: the same first touch, and the same fate.

    A blow can be a close call too, so it is told apart if, unmerged, its result changes when it
    is a tenth softer or harder.
    """
    chance, clear, close = Random(seed), Tallied(), Tallied()
    for number in range(count):
        stack = crooked_stack(chance, 20 - 7 * number % 19, _CLEAR_MM, 8, twisted=number % 2 == 1)
        speed_mm_s, aim_deg = chance.uniform(1300, FULL_POWER_MM_S), chance.uniform(-5, 5)
        merged = _flick(stack, Shot(speed_mm_s, aim_deg), merging=True)
        separate = [
            _flick(stack, Shot(speed_mm_s * share, aim_deg), merging=False)
            for share in (1, 0.9, 1.1)
        ]
        tally = clear if len(set(separate)) == 1 else close
        tally.note(fell=merged[1], agreed=merged == separate[0])
    return {"clear_as_unmerged": clear, "close_as_unmerged": close}


def _flick(stack: list[Spot], shot: Shot, *, merging: bool) -> tuple[Kind | None, bool]:
    """What the cube touched first, and whether anything fell."""
    run = TrialRun(Trial(stack, shot=shot, asleep=True), merging=merging).finish()
    return run.first_hit, bool(run.table.fallen)


def _placing_fells(stack: list[Spot], *, merging: bool) -> bool:
    """The top cube is let go as a careful hand lets it go."""
    built = with_stack(Position.opening(1), 0, stack)
    cube = built.columns[0][-1]
    pose = built.poses[cube]
    table = SeatedTable(with_stack(Position.opening(1), 0, stack[:-1]), STACKS, merging=merging)
    table.let_go([Moving(cube, pose._replace(z=pose.z + LOWERED_MM))], offered=[cube])
    table.run_to_rest()
    return bool(table.fallen)
