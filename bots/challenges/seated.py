"""A bot tries a challenge at an IMPlosion table."""

from collections.abc import Iterator
from random import Random

from bots.implosion.driver import bot_move
from bots.implosion.placing import place_at
from bots.table.driver import perform
from bots.table.flicking import FlickPlan, shoot
from bots.table.skill import SKILLS, as_judged
from match.implosion.challenges.attempt import Attempt
from match.implosion.challenges.challenge import Foul, Measure
from match.implosion.practice import PLAYER
from match.setup import Level

_AS_IN_A_GAME = (Measure.STACKED, Measure.OFF_CENTRE, Measure.TOWERS, Measure.MOVES)


def move(attempt: Attempt, level: Level) -> Iterator[None]:
    """As in a game, where that is all that is asked. Otherwise it copies Show me, by eye."""
    challenge, skill = attempt.challenge, SKILLS[level]
    is_plain = not (challenge.seats[PLAYER].stack or set(challenge.fouls) - {Foul.ANYTHING_FALLS})
    if is_plain and challenge.measure in _AS_IN_A_GAME:
        yield from bot_move(attempt, level)
        return
    chance = Random(f"bot {attempt.setup.seed} {attempt.move_count}")
    seen = challenge.solution[min(attempt.move_count, len(challenge.solution) - 1)]
    spot = attempt.position.place(PLAYER).point(seen.x, seen.y)
    if attempt.aim:
        plan = FlickPlan(spot, seen.yaw, as_judged(seen.power, skill, chance), 0)
        yield from perform(attempt, shoot(attempt.aim, plan, skill, chance))
    elif attempt.hand:
        attempt.hand.yaw_deg += seen.yaw
        yield from perform(attempt, place_at(attempt.hand, spot, skill, chance))
