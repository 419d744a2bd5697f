"""A bot sets a piece on its stack: it sees late, misjudges a little, and lets go when it dares."""

import math
from collections.abc import Iterator
from itertools import count
from random import Random

from bots.table.reflexes import Reflexes
from bots.table.skill import Skill
from bots.table.view import SeatView
from physics.implosion.hand import LAG_S, LET_GO_MM, Hand
from physics.implosion.layout import MARK_TO_SCREEN_MM, Point
from physics.implosion.pieces import CUBE_MM, SCREEN_HEIGHT_MM
from physics.implosion.statics import Balance
from physics.implosion.stepping import TICK_S
from physics.world import Pose
from rules.events import Kind

_APPROACH_S = 0.6
_STUCK_S = 1.2
_MOST_MM_A_TICK = 1.1
_DRAWING_IN_MM_S = 15.0
_SEARCH_STEPS_MM = (3.0, 1.5, 0.7)
_MOST_CORRECTION_MM = 5.0


def place(hand: Hand, view: SeatView, skill: Skill, chance: Random) -> Iterator[None]:
    """Works the hand, yielding once a tick. It ends at the moment to let go."""
    turn_cube(hand, view, skill.turn_deg)
    spot = best_spot(hand, view, skill.lean_correction)
    goal = complex(*(chance.gauss(mm, skill.eye_error_mm) for mm in spot))
    start, reflexes = complex(*hand.target), Reflexes(skill, chance)
    # Where the piece would be with no sway. The rest of what it sees is the sway.
    followed, swayed = start, 0j
    for tick in count(1):
        lowered_s = tick * TICK_S - _APPROACH_S
        asked = start + (goal - start) * math.sin(min(tick * TICK_S / _APPROACH_S, 1) * math.pi / 2)
        asked += reflexes.correction()
        steer_smoothly(hand, asked)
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
        if lowered_s > _STUCK_S and hand.gap_mm > LET_GO_MM:
            # The piece has come down on the screen, so it is drawn in toward the table's centre.
            goal *= 1 - _DRAWING_IN_MM_S * TICK_S / abs(goal)
        elif lowered_s > 4 * _STUCK_S and not hand.is_over_stack:
            goal = complex(*hand.centre)


def turn_cube(hand: Hand, view: SeatView, degrees: float) -> None:
    """But not on a stack that was pushed back so far that a corner could lean on the screen."""
    pushed_back_mm = -view.position.place(view.seat).local(hand.centre)[1]
    has_room = pushed_back_mm < MARK_TO_SCREEN_MM - 1.5 * CUBE_MM
    if hand.piece.kind is Kind.CUBE and (has_room or hand.top.top_mm > SCREEN_HEIGHT_MM):
        hand.yaw_deg += degrees


def steer_smoothly(hand: Hand, toward: complex) -> None:
    """A jerk is more than the hand can follow, and its lagging would be mistaken for sway."""
    way = toward - complex(*hand.target)
    point = complex(*hand.target) + way * _MOST_MM_A_TICK / max(abs(way), _MOST_MM_A_TICK)
    hand.steer((point.real, point.imag))


def best_spot(hand: Hand, view: SeatView, correction: float) -> Point:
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
