"""Lets a bot, or a hint, think a little in each frame."""

import time

from bots.plunder.driver import start_thinking
from match.plunder.game import PlunderMatch
from match.setup import Level
from rules.plunder.moves import Move

# While a move is being shown a frame has little to spare. After that, only the thought is awaited.
BUSY_SLICE_S = 0.001
FREE_SLICE_S = 0.005


class Thinker:
    def __init__(self, match: PlunderMatch, level: Level) -> None:
        self._thought = start_thinking(match, level)

    @property
    def move(self) -> Move | None:
        return self._thought.move

    def advance(self, *, busy: bool) -> Move | None:
        until_s = time.perf_counter() + (BUSY_SLICE_S if busy else FREE_SLICE_S)
        while self._thought.advance() is None and time.perf_counter() < until_s:
            pass
        return self.move
