"""A bot sets a piece down: it sees late, misjudges a little, and lets go when it dares."""

import math
from collections.abc import Callable, Iterator
from itertools import count
from random import Random

from bots.table.reflexes import Reflexes
from bots.table.skill import Skill
from physics.engine.stepping import TICK_S
from physics.hands.hand import LAG_S, Hand
from physics.pieces.plane import Point

_APPROACH_S = 0.6
_MOST_MM_A_TICK = 1.1


def set_down(
    hand: Hand,
    spot: Point,
    skill: Skill,
    chance: Random,
    unstuck: Callable[[complex, float], complex],
    steer: Callable[[complex], None] | None = None,
) -> Iterator[None]:
    """Works the hand, yielding once a tick. It ends at the moment to let go.

    `unstuck` takes the goal and how long it has been lowering, and gives the goal from then on.
    `steer` takes the hand toward a point, in place of a pointer.
    """
    goal = complex(*(chance.gauss(mm, skill.eye_error_mm) for mm in spot))
    start, reflexes = complex(*hand.target), Reflexes(skill, chance)
    # Where the piece would be with no sway. The rest of what it sees is the sway.
    followed, swayed = start, 0j
    for tick in count(1):
        lowered_s = tick * TICK_S - _APPROACH_S
        asked = start + (goal - start) * math.sin(min(tick * TICK_S / _APPROACH_S, 1) * math.pi / 2)
        asked += reflexes.correction()
        steer(asked) if steer else hand.steer(smoothly(hand.target, asked))
        hand.lowering = lowered_s > 0
        yield
        followed += (complex(*hand.target) - followed) * TICK_S / LAG_S
        before, swayed = swayed, complex(hand.pose.x, hand.pose.y) - followed
        # Its own steering reaches the piece as late as the sway does, so it allows for that.
        reflexes.watch(
            before + (swayed - before) * LAG_S / TICK_S if skill.counter_steers else swayed
        )
        if hand.can_let_go and reflexes.lets_go(hand.sway.usual_mm):
            return
        goal = unstuck(goal, lowered_s)


def smoothly(start: Point, toward: complex) -> Point:
    """A jerk is more than the hand can follow, and its lagging would be mistaken for sway."""
    way = toward - complex(*start)
    point = complex(*start) + way * _MOST_MM_A_TICK / max(abs(way), _MOST_MM_A_TICK)
    return point.real, point.imag
