"""A modelled player's pointer or stick. Each works a `Player` just as a person's does."""

from collections import deque
from random import Random

from bots.table.placing import smoothly
from bots.table.skill import Skill
from match.party.player import Player
from physics.engine.stepping import TICK_S

_ARRIVED_MM = 0.6
# A thumb is this far out, as a share of its push.
_THUMB_ERROR = 0.15
# What a stick does in a second, until it has been right over for a while.
_SLOW_MM_S = 30.0


class Pointer:
    def __init__(self, player: Player, skill: Skill, chance: Random) -> None:
        self._player = player

    def toward(self, goal: complex) -> None:
        """Once a tick."""
        self._player.steer(smoothly(self._player.point, goal))

    def has_arrived(self, goal: complex) -> bool:
        return abs(goal - complex(*self._player.point)) < _ARRIVED_MM


class Stick(Pointer):
    """It pushes by what it saw a moment ago, and so must ease off as it comes near."""

    def __init__(self, player: Player, skill: Skill, chance: Random) -> None:
        super().__init__(player, skill, chance)
        self._seen = deque([complex(*player.point)], round(skill.sees_late_s / TICK_S))
        self._skill, self._thumb = skill, chance.gauss(1, _THUMB_ERROR)

    def toward(self, goal: complex) -> None:
        player, seen, skill = self._player, self._seen, self._skill
        # Of where it has gone since, it guesses as much as it does of a sway.
        guess = seen[0] + skill.foresight * (seen[-1] - seen[0])
        way = goal - guess
        way = way.real if player.hand and not player.hand.yard.half_depth_mm else way
        push = way * self._thumb / (_SLOW_MM_S * 2 * skill.sees_late_s)
        push /= max(abs(push), 1)
        player.push_stick(push.real, push.imag, TICK_S)
        seen.append(complex(*player.point))

    def has_arrived(self, goal: complex) -> bool:
        return abs(goal - self._seen[0]) < 2 * _ARRIVED_MM
