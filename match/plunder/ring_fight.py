"""A fight under Flick to fight: an aim, and then the move with its result written in."""

from dataclasses import replace
from random import Random

from match.plunder.game import PlunderMatch
from match.setup import SWAY_STRENGTH
from match.table.session import WEAKEST_FLICK
from physics.hands.sway import Sway
from physics.plunder.ring import RingAim, flick_at, outside
from physics.plunder.tumble import Tumble
from rules.plunder.moves import Move


class RingFight:
    def __init__(self, match: PlunderMatch, move: Move) -> None:
        state, self._move = match.state, move
        self.player, self.seed = (
            match.setup.seats[state.turn],
            f"{match.setup.seed} {match.move_count}",
        )
        self.goblins, self._most = state.goblins[state.here], state.most_beaten
        self.aim = RingAim(Sway(SWAY_STRENGTH[self.player.hand], 0, Random(f"ring {self.seed}")))
        self.tumble: Tumble | None = None
        self.stone_is_out = False
        self.knocked_out = self.beaten = 0

    @property
    def is_a_hit(self) -> bool:
        return bool(self.knocked_out) and not self.stone_is_out

    def let_go(self) -> Move | None:
        """None if it was only a slip. It is decided at once, so nobody can quit on a bad one."""
        if self.aim.power < WEAKEST_FLICK:
            return None
        self.tumble = flick_at(self.goblins, self.aim.shot)
        *goblins, self.stone_is_out = outside(self.tumble)
        self.knocked_out = sum(goblins)
        self.beaten = min(self.knocked_out, self._most) if self.is_a_hit else 1
        return replace(self._move, beaten=self.beaten)
