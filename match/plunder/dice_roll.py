"""The dice that decide who starts: whose throw it is, what came up, and who has won."""

from random import Random

from match.setup import Setup
from physics.plunder.dice import result_of, throw
from physics.plunder.tumble import Tumble
from rules.plunder.moves import Action, Move
from rules.plunder.roll_off import RollOff


class DiceRoll:
    def __init__(self, setup: Setup) -> None:
        self.roll_off = RollOff(len(setup.seats))
        # Whose die is in the tray.
        self.seat = 0
        self.thrown: Tumble | None = None
        self.has_landed = False
        self._chance = Random(f"dice {setup.seed}")

    @property
    def is_cocked(self) -> bool:
        return self.has_landed and self.seat not in self.roll_off.faces

    def throw(self, from_mm: tuple[float, float], swing_mm_s: tuple[float, float]) -> None:
        self.thrown = throw(from_mm, swing_mm_s, self._chance)

    def advance(self, seconds: float) -> float:
        """Lets the thrown die roll. Gives its hardest knock, in mm/s."""
        if self.thrown is None or self.has_landed:
            return 0.0
        knock_mm_s = self.thrown.advance(seconds)
        if self.thrown.is_over:
            self.roll_off.record(result_of(self.thrown))
            self.has_landed = True
        return knock_mm_s

    def hurry(self) -> None:
        if self.thrown is not None:
            self.thrown.finish()

    def pass_the_die(self) -> Move | None:
        """Once it has landed. Gives the move that starts the game, if that is now decided."""
        if self.roll_off.thrower is None and (starter := self.roll_off.close_round()) is not None:
            return Move(Action.FIRST, seat=starter)
        self.seat = self.roll_off.thrower or 0
        self.thrown, self.has_landed = None, False
        return None
