"""Frames of what moves on a table, to be seen again."""

from bisect import bisect_right
from collections.abc import Mapping

from physics.engine.stepping import TICK_S
from physics.world import Pose
from rules.events import Piece

MOST_FRAMES = 1200


class Recording:
    def __init__(self, first: Mapping[Piece, Pose]) -> None:
        # Where each piece is in any frame that leaves it out.
        self.first = dict(first)
        self.ticks = [0]
        self._frames: list[Mapping[Piece, Pose]] = [{}]

    def add_frame(self, tick: int, poses: Mapping[Piece, Pose]) -> None:
        """Once it is full, every other frame makes way."""
        if tick > self.ticks[-1]:
            if len(self.ticks) == MOST_FRAMES:
                del self.ticks[1::2], self._frames[1::2]
            self.ticks.append(tick)
            self._frames.append(poses)

    def pose_in(self, frame: int, piece: Piece) -> Pose:
        return self._frames[frame].get(piece) or self.first[piece]

    def pose_at(self, time_s: float, piece: Piece) -> Pose:
        """Between two frames too, or slow motion would stutter."""
        tick = max(time_s, 0) / TICK_S
        after = bisect_right(self.ticks, tick)
        if after == len(self.ticks):
            return self.pose_in(-1, piece)
        share = (tick - self.ticks[after - 1]) / (self.ticks[after] - self.ticks[after - 1])
        return self.pose_in(after - 1, piece).toward(self.pose_in(after, piece), share)
