"""A bot sets a piece on its stack: it sees late, misjudges a little, and lets go when it dares."""

import math
from collections import deque
from collections.abc import Iterator
from itertools import count
from random import Random

from bots.implosion.skill import Skill
from bots.implosion.view import SeatView
from physics.implosion.hand import LET_GO_MM, Hand
from physics.implosion.layout import Point
from physics.implosion.statics import Balance
from physics.implosion.stepping import TICK_S
from physics.world import Pose

_APPROACH_S = 0.45
# After this long its standards drop, doubling each time, so that it never dithers for ever.
_PATIENCE_S = 1.2
_DRAWING_IN_MM_S = 15.0
_SEARCH_STEPS_MM = (3.0, 1.5, 0.7)
_MOST_CORRECTION_MM = 5.0


def place(hand: Hand, view: SeatView, skill: Skill, chance: Random) -> Iterator[None]:
    """Works the hand, yielding once a tick. It ends at the moment to let go."""
    goal = _best_spot(hand, view, skill.lean_correction)
    goal = (chance.gauss(goal[0], skill.eye_error_mm), chance.gauss(goal[1], skill.eye_error_mm))
    start = hand.target
    for tick in range(1, round(_APPROACH_S / TICK_S) + 1):
        part = math.sin(tick * TICK_S / _APPROACH_S * math.pi / 2)
        hand.steer((start[0] + (goal[0] - start[0]) * part, start[1] + (goal[1] - start[1]) * part))
        yield
    delay = round(skill.reaction_s * chance.uniform(0.85, 1.15) / TICK_S)
    seen: deque[tuple[Point, Point]] = deque(maxlen=delay)
    for tick in count():
        seen.append((hand.pose[:2], hand.target))
        (x, y), (asked_x, asked_y) = seen[0]
        gain = skill.counter_steering
        hand.steer((goal[0] - (x - asked_x) * gain, goal[1] - (y - asked_y) * gain))
        # Like a careful person, it lifts a piece that has swung clear of the stack.
        hand.lowering = hand.gap_mm > 0 or hand.is_over_stack
        allowed_mm = skill.fussiness_mm * 2 ** (tick * TICK_S / _PATIENCE_S) / 2
        if len(seen) == delay and math.dist((x, y), goal) < allowed_mm and hand.can_let_go:
            return
        if tick * TICK_S > _PATIENCE_S and hand.gap_mm > LET_GO_MM:
            # The piece has come down on the screen, so it is drawn in toward the table's centre.
            inward = 1 - _DRAWING_IN_MM_S * TICK_S / math.hypot(*goal)
            goal = (goal[0] * inward, goal[1] * inward)
        elif tick * TICK_S > 4 * _PATIENCE_S and not hand.is_over_stack:
            goal = hand.centre
        yield


def _best_spot(hand: Hand, view: SeatView, correction: float) -> Point:
    """From the middle of the top piece, part of the way to where the stack is safest."""
    if not correction:
        return hand.centre
    balance = Balance(view.position.columns[view.seat], view.position.poses)

    def danger(spot: Point) -> float:
        layers = balance.layers_with(hand.piece, Pose.level(*spot, 0, hand.yaw_deg))
        # Every layer counts, the weak ones most: more pieces will follow this one.
        return sum(math.exp(-max(layer.margin_mm, -20) / 2) for layer in layers)

    best = hand.centre
    for step in _SEARCH_STEPS_MM:
        around = [(best[0] + x, best[1] + y) for x in (0, -step, step) for y in (0, -step, step)]
        best = min(around, key=danger)
    x, y = best[0] - hand.centre[0], best[1] - hand.centre[1]
    scale = correction * _MOST_CORRECTION_MM / max(math.hypot(x, y), _MOST_CORRECTION_MM)
    return (hand.centre[0] + x * scale, hand.centre[1] + y * scale)
