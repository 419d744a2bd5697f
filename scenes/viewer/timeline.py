"""Where a replay has got to, and the jumps that can be made from there."""

import bisect
from collections.abc import Sequence

from scenes.play.kit import Span

# Times this close count as the same, so that a jump never lands where it already is.
SAME_S = 1e-3


class Timeline:
    def __init__(self, duration_s: float, marks_s: Sequence[float], collapses: Sequence[Span]):
        self.duration_s, self.marks_s, self.collapses = duration_s, marks_s, collapses
        self.time_s = 0.0
        self.speed = 1.0
        self.playing = duration_s > 0

    @property
    def move(self) -> int:
        """The number of the move on show, counting from 1."""
        return bisect.bisect_right(self.marks_s, self.time_s + SAME_S)

    @property
    def collapse(self) -> Span | None:
        """The one that is on show."""
        now = self.time_s
        return next((c for c in self.collapses if c.start_s - SAME_S <= now <= c.end_s), None)

    def seek(self, time_s: float) -> None:
        self.time_s = min(max(time_s, 0), self.duration_s)

    def advance(self, dt_s: float) -> None:
        if self.playing:
            self.seek(self.time_s + dt_s * self.speed)
            self.playing = self.time_s < self.duration_s

    def toggle(self) -> None:
        if not self.playing and self.time_s >= self.duration_s:
            self.seek(0)
        self.playing = not self.playing

    def scrub(self, time_s: float) -> None:
        self.playing = False
        self.seek(time_s)

    def step(self, direction: int) -> None:
        stops = [0, *self.marks_s, self.duration_s]
        ahead = [stop for stop in stops if (stop - self.time_s) * direction > SAME_S]
        self.scrub(min(ahead, key=lambda stop: stop * direction, default=self.time_s))

    def next_collapse(self) -> None:
        """After the last one comes the first."""
        later = (each for each in self.collapses if each.start_s > self.time_s + SAME_S)
        self.seek(next(later, self.collapses[0]).start_s)
        self.playing = True

    def nearest_collapse(self) -> Span:
        now = self.time_s
        return min(self.collapses, key=lambda each: max(each.start_s - now, now - each.end_s))
