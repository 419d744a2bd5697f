"""How long a party takes as its players feel it, and how much of that they only watch."""

from collections.abc import Container

# What is on show between the rounds, unless the players skip it.
CHOOSING_S, INTRODUCTION_S, RESULT_S = 2.5, 5.0, 3.0
# What the camera and the slow motion add to the last release of a round.
SHOW_S = 1.5


class Pace:
    def __init__(self, seats: int) -> None:
        self.seconds = self.acting_seconds = self.longest_wait_s = 0.0
        self._waits_s = [0.0] * seats

    def spend(self, seconds: float, acting: Container[int] = ()) -> None:
        self.seconds += seconds
        for seat, wait_s in enumerate(self._waits_s):
            self.acting_seconds += seconds * (seat in acting)
            self._waits_s[seat] = 0.0 if seat in acting else wait_s + seconds
        self.longest_wait_s = max(self.longest_wait_s, *self._waits_s)
