"""Where on its stack a bot sets a piece."""

import math
from collections.abc import Iterator
from random import Random

from bots.table.placing import set_down
from bots.table.skill import Skill
from bots.table.view import SeatView
from physics.engine.columns.statics import Balance
from physics.engine.stepping import TICK_S
from physics.hands.hand import LET_GO_MM
from physics.implosion.hand import StackHand
from physics.pieces.forms import CUBE_MM, SCREEN_HEIGHT_MM
from physics.pieces.plane import Point
from physics.seats.marks import MARK_TO_SCREEN_MM
from physics.world import Pose
from rules.events import Kind

_STUCK_S = 1.2
_DRAWING_IN_MM_S = 15.0
_SEARCH_STEPS_MM = (3.0, 1.5, 0.7)
_MOST_CORRECTION_MM = 5.0


def place(hand: StackHand, view: SeatView, skill: Skill, chance: Random) -> Iterator[None]:
    """Works the hand, yielding once a tick. It ends at the moment to let go."""
    turn_cube(hand, view, skill.turn_deg)

    def unstuck(goal: complex, lowered_s: float) -> complex:
        if lowered_s > 4 * _STUCK_S and not hand.is_aimed_at_stack:
            return complex(*hand.centre)
        if lowered_s > _STUCK_S and hand.gap_mm > LET_GO_MM:
            # The piece has come down on the screen, so it is drawn in toward the table's centre.
            return goal * (1 - _DRAWING_IN_MM_S * TICK_S / abs(goal))
        return goal

    yield from set_down(hand, best_spot(hand, view, skill.lean_correction), skill, chance, unstuck)


def turn_cube(hand: StackHand, view: SeatView, degrees: float) -> None:
    """But not on a stack that was pushed back so far that a corner could lean on the screen."""
    pushed_back_mm = -view.position.place(view.seat).local(hand.centre)[1]
    has_room = pushed_back_mm < MARK_TO_SCREEN_MM - 1.5 * CUBE_MM
    if hand.piece.kind is Kind.CUBE and (has_room or hand.top.top_mm > SCREEN_HEIGHT_MM):
        hand.yaw_deg += degrees


def best_spot(hand: StackHand, view: SeatView, correction: float) -> Point:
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
