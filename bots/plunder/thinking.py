"""Chooses a bot's move. It is given what everybody at the table can see, never the match."""

from collections.abc import Collection, Generator
from random import Random

from bots.plunder.habits import easy_move, normal_move
from bots.plunder.routes import Routes
from bots.plunder.search import Search
from match.setup import Level
from rules.plunder.moves import Move
from rules.plunder.state import State


class Thought:
    """A move being chosen, a slice at a time. How it is sliced never changes the result."""

    def __init__(
        self, state: State, level: Level, chance: Random, easy_seats: Collection[int] = ()
    ) -> None:
        self.move: Move | None = None
        self._slices = self._think(state.copy(), level, chance, easy_seats)

    def advance(self) -> Move | None:
        """Thinks for well under a millisecond. Returns the move once it is chosen."""
        next(self._slices, None)
        return self.move

    def finish(self) -> Move:
        while (move := self.advance()) is None:
            pass
        return move

    def _think(
        self, state: State, level: Level, chance: Random, easy_seats: Collection[int]
    ) -> Generator[None, None, None]:
        if level is Level.HARD:
            self.move = yield from Search(state, chance, easy_seats).run()
        else:
            habit = easy_move if level is Level.EASY else normal_move
            self.move = habit(state, Routes(), chance)
