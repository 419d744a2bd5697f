"""Frames of what moves on a table, to be seen again."""

import numpy as np
from numpy.typing import NDArray

MOST_FRAMES = 1200


class Recording:
    """A frame has a row for each piece's pose."""

    def __init__(self) -> None:
        self.ticks = [0]
        self.frames = [np.zeros((0, 7), np.float32)]

    def add_frame(self, tick: int, rows: NDArray[np.float32]) -> None:
        """Once it is full, every other frame makes way."""
        if tick > self.ticks[-1]:
            if len(self.ticks) == MOST_FRAMES:
                del self.ticks[1::2], self.frames[1::2]
            self.ticks.append(tick)
            self.frames.append(rows)
