"""How a modelled player follows the sway: late, from its past alone, and never quite on time."""

from collections import deque
from random import Random

from bots.table.skill import Skill
from physics.engine.stepping import TICK_S
from physics.hands.sway import carried_on

_GLANCE_TICKS = 2
# Its standards drop by as much again in this time, since the hand is tiring.
_PATIENCE_S = 1.0


class Reflexes:
    """For one try. Offsets are complex numbers, so that a place and an angle are treated alike."""

    def __init__(self, skill: Skill, chance: Random) -> None:
        self._skill = skill
        length = round(skill.sees_late_s / TICK_S) + _GLANCE_TICKS + 1
        self._seen: deque[complex] = deque(maxlen=length)
        self._late_s = chance.gauss(0, skill.timing_error_s)
        self._waited_s = 0.0
        self._decided = False

    @property
    def has_seen_it(self) -> bool:
        return len(self._seen) == self._seen.maxlen

    def watch(self, offset: complex) -> None:
        """Once a tick. It notices this only after its delay."""
        self._seen.append(offset)

    def correction(self) -> complex:
        """How far to steer against the sway."""
        return -self._foreseen(0) if self._skill.counter_steers and self.has_seen_it else 0j

    def lets_go(self, usual_swing: float) -> bool:
        """Once a tick, while letting go is possible."""
        if not self.has_seen_it:
            return False
        if not self._decided:
            self._waited_s += TICK_S
            allowed = self._skill.fussiness * usual_swing * (1 + self._waited_s / _PATIENCE_S)
            # To be early is to act on a moment that is still to come.
            off = abs(self._foreseen(max(-self._late_s, 0)))
            self._decided = self._skill.counter_steers or not usual_swing or off <= allowed
        if self._decided:
            self._late_s -= TICK_S
        return self._decided and self._late_s < 0

    def _foreseen(self, ahead_s: float) -> complex:
        before, latest = self._seen[0], self._seen[_GLANCE_TICKS]
        speed = (latest - before) / (_GLANCE_TICKS * TICK_S)
        return carried_on(latest, speed, self._skill.foresight * self._skill.sees_late_s + ahead_s)
