"""Attacks on the hand. Each has the hard bot's delay and errors, and sees only past poses."""

import math
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from bots.implosion import flicking, placing
from bots.table.placing import smoothly
from bots.table.skill import SKILLS
from bots.table.view import SeatView
from match.implosion.game import ImplosionMatch
from match.setup import Level
from physics.engine.stepping import TICK_S, TICKS_A_SECOND
from physics.hands.aim import StripAim as Aim
from physics.hands.hand import LAG_S, LET_GO_MM
from physics.hands.sway import Sway
from physics.implosion.hand import StackHand

_HARD = SKILLS[Level.HARD]
_LATE_TICKS = round(_HARD.sees_late_s / TICK_S)
_LAG_TICKS = round(LAG_S / TICK_S)
# How many ticks before the last that it has noticed, a trick looks back.
_GLANCES = np.array([0, 1, 2, 4, 8, 16, 32, 64])
_BLUR_MM = 0.004
_GIVES_UP_TICKS = 8 * TICKS_A_SECOND


@dataclass(frozen=True)
class Trick:
    counter_steers: bool = True
    # It lets go only when the sway should be within this share of its usual size.
    waits_for: float = math.inf
    # It starts again if a grip has brought no such moment in this time.
    regrips_after_s: float = math.inf
    # It waits, while that is free, for a spell as calm as this before it lowers the piece.
    hovers_for: float = math.inf
    drop_mm: float = LET_GO_MM
    turn_deg: float = _HARD.turn_deg
    # It flicks by a forward drag that is over in this time, before any sway can be seen.
    swipes_in_s: float = math.inf


TRICKS = {
    "learnt_counter_steering": Trick(),
    "waiting": Trick(counter_steers=False, waits_for=0.3),
    "regripping": Trick(counter_steers=False, waits_for=0.3, regrips_after_s=0.6),
    "hovering_for_a_calm_spell": Trick(hovers_for=0.3),
    "setting_down_softly": Trick(drop_mm=0.7),
    "square_on": Trick(turn_deg=0),
    "quick_forward_swipe": Trick(swipes_in_s=0.05),
}


def play_trick(session: ImplosionMatch, trick: Trick) -> None:
    assert session.actor is not None
    view = SeatView.of(session, session.actor)
    chance = Random(f"trick {session.setup.seed} {session.move_count}")
    if session.hand:
        _place(session, session.hand, view, trick, chance)
    elif session.aim:
        _flick(session, session.aim, view, trick, chance)
    session.finish_move()


@cache
def _weights(ahead_ticks: int, lag_ticks: int) -> NDArray[np.float64]:
    """The best straight-line foresight there is, fitted to ten minutes of another hand's sway."""
    sway, seen = Sway(1, 0, Random(0)), [0.0]
    for tick in range(600 * TICKS_A_SECOND):
        seen.append(seen[-1] + (sway.offset_mm(tick * TICK_S)[0] - seen[-1]) / lag_ticks)
    series, now = np.array(seen), np.arange(100, len(seen) - 100, 3)
    past = series[now[:, None] - _GLANCES]
    # Without a little blur, the fit would lean on digits that a real pose doesn't have.
    past = past + np.random.default_rng(0).normal(0, _BLUR_MM, past.shape)
    return np.asarray(np.linalg.lstsq(past, series[now + ahead_ticks], rcond=None)[0], np.float64)


def _foreseen(seen: list[complex], ahead_ticks: int, lag_ticks: int) -> complex | None:
    latest = len(seen) - 1 - _LATE_TICKS
    if latest < _GLANCES[2]:
        return None
    past = [seen[max(latest - back, 0)] for back in _GLANCES]
    return complex(np.dot(_weights(_LATE_TICKS + ahead_ticks, lag_ticks), past))


def _place(
    session: ImplosionMatch, hand: StackHand, view: SeatView, trick: Trick, chance: Random
) -> None:
    placing.turn_cube(hand, view, trick.turn_deg)
    spot = placing.best_spot(hand, view, _HARD.lean_correction)
    goal = complex(*(chance.gauss(mm, _HARD.eye_error_mm) for mm in spot))
    late_ticks = round(chance.gauss(0, _HARD.timing_error_s) / TICK_S)
    followed, seen, held_s, decided = complex(*hand.target), list[complex](), 0.0, False
    while session.hand:
        ahead = _foreseen(seen, _LAG_TICKS, _LAG_TICKS) or 0j
        hand.steer(smoothly(hand.target, goal - ahead * trick.counter_steers))
        usual_mm, hurried = hand.sway.usual_mm, hand.ticks > _GIVES_UP_TICKS
        is_calm = hurried or abs(ahead) <= trick.hovers_for * usual_mm or not usual_mm
        hand.lowering = hand.lowering or (hand.ticks > 0.6 * TICKS_A_SECOND and is_calm)
        held_s = held_s + TICK_S if hand.lowering else 0
        if held_s > trick.regrips_after_s and not (decided or hurried):
            hand.lowering, held_s = False, 0
        session.tick()
        if not session.hand:
            return
        followed += (complex(*hand.target) - followed) / _LAG_TICKS
        seen.append(complex(hand.pose.x, hand.pose.y) - followed)
        if hand.can_let_go and (hand.gap_mm <= trick.drop_mm or hurried):
            off = abs(_foreseen(seen, max(-late_ticks, 0), _LAG_TICKS) or 0)
            decided = decided or hurried or off / usual_mm <= trick.waits_for * (1 + held_s)
            late_ticks -= decided
            if decided and late_ticks < 0:
                session.let_go()
        elif hurried and hand.gap_mm > LET_GO_MM:
            # It has come down on the screen.
            goal *= 0.9995


def _flick(session: ImplosionMatch, aim: Aim, view: SeatView, trick: Trick, chance: Random) -> None:
    """The whole pull is made in one tick, so that the hand has no time to tire."""
    plan = flicking.choose(aim, view, _HARD, chance)
    heading = chance.gauss(plan.heading_deg, _HARD.eye_error_deg)
    late_ticks = round(chance.gauss(0, _HARD.timing_error_s) / TICK_S)
    seen, decided = list[complex](), False
    aim.move_to(plan.spot)
    while session.aim:
        aim.pull(heading, plan.power)
        seen.append(aim.swayed_heading_deg - heading)
        held_s, now = len(seen) * TICK_S, _foreseen(seen, 0, 1)
        if held_s >= trick.swipes_in_s:
            session.let_go()
            return
        if now is not None:
            aim.pull(heading - now.real * trick.counter_steers, plan.power)
            off = abs(_foreseen(seen, max(-late_ticks, 0), 1) or 0)
            decided = decided or off / aim.usual_sway_deg <= trick.waits_for * (1 + held_s)
            late_ticks -= decided
            if decided and late_ticks < 0:
                session.let_go()
                return
        if held_s > trick.regrips_after_s and not decided:
            aim.power, seen = 0.0, []
        session.tick()
