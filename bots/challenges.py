"""A bot tries a challenge, with its own eye and hand. It never rehearses."""

import math
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from bots.table.flicking import draw_back
from bots.table.placing import set_down
from bots.table.skill import SKILLS, Skill, as_judged
from match.challenge_plan import Goal, Use
from match.challenges.attempt import Attempt
from match.challenges.challenge import Step
from match.challenges.solution import perform, until_ready
from match.setup import Level
from match.toybox.survey import Stance
from physics.pieces.plane import heading_deg, turned

_FIRM_POWER = 0.7
_LONGEST_WAIT_S = 6.0


def play(attempt: Attempt, level: Level) -> Iterator[None]:
    """A whole try, or until it is stuck. The caller ticks the attempt after each yield."""
    skill, chance = SKILLS[level], Random(f"bot {attempt.seed}")
    yield from until_ready(attempt)
    for number in range(len(attempt.challenge.solution) + attempt.pieces_left):
        if not (offer := attempt.offer):
            return
        step = _choose(attempt, number, skill, chance)
        if offer.use is Use.PULL:
            askew_deg = chance.gauss(0, skill.eye_error_deg)
            path = tuple(turned(point, askew_deg) for point in step.path)
            yield from perform(attempt, replace(step, path=path))
        elif offer.use is Use.SET:
            yield from _set_down(
                attempt, Stance(offer.piece, step.yaw, step.way_up), step, skill, chance
            )
        elif aim := attempt.aim:
            aim.move_to((step.x, step.y))
            aim.point_at(step.at)
            yield from draw_back(aim, step.yaw, as_judged(step.power, skill, chance), skill, chance)
        attempt.let_go()
        yield from until_ready(attempt)


def _choose(attempt: Attempt, number: int, skill: Skill, chance: Random) -> Step:
    """It has watched Show me. A child goes straight for a target, as others do after a miss."""
    plan, solution, poses = attempt.challenge.plan, attempt.challenge.solution, attempt.box.poses
    standing = attempt.stakes.standing_targets(poses) if plan.goal is Goal.TOPPLE else []
    only_shots = all(each.use.is_a_shot for each in plan.handed) and not plan.fouls
    if not (standing and only_shots) or (skill.chooses_target and number < len(solution)):
        return solution[min(number, len(solution) - 1)]
    spot = plan.flick_from.centre
    target = poses[min(standing, key=lambda piece: math.dist(poses[piece][:2], spot))]
    return Step(*spot, yaw=heading_deg(spot, target[:2]), power=_FIRM_POWER, at=target[:3])


def _set_down(
    attempt: Attempt, stance: Stance, step: Step, skill: Skill, chance: Random
) -> Iterator[None]:
    if not attempt.hand:
        attempt.lower(stance, (step.x, step.y))
    hand = attempt.hand
    assert hand
    hand.yaw_deg = step.yaw
    for _tick in set_down(hand, (step.x, step.y), skill, chance, lambda goal, _s: goal):
        # It keeps to the ring, as a person's pointer is kept.
        attempt.steer(hand.target)
        yield
        if attempt.hand is not hand or hand.sway.strained_s > _LONGEST_WAIT_S:
            return
