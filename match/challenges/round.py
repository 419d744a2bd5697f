"""A round of challenges for several players, who take turns at each."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from match.challenges.challenge import Challenge
from match.challenges.shelf import Endless, Listed, shipped_rows
from match.saves.stars import MOST_STARS
from match.setup import Seat

CHALLENGES_A_ROUND = 5
PLAYER_COUNTS = range(2, 7)
# By the number of players: their tries, and the pieces in one. Nobody then waits over a minute.
_SHARES = {2: (2, 4), 3: (2, 2), 4: (1, 3), 5: (1, 2), 6: (1, 1)}


class Go(NamedTuple):
    """All count from 0."""

    challenge: int
    try_number: int
    seat: int


class Round:
    def __init__(self, seats: Sequence[Seat], seed: int) -> None:
        self.seats = tuple(seats)
        self.tries, pieces = _SHARES[len(seats)]
        self.challenges = _choose(pieces, Random(seed))
        # By challenge, and then by seat: the stars of the better try.
        self.stars = [[0] * len(seats) for _ in self.challenges]
        self._goes = self._every_go()
        self.go = next(self._goes, None)

    @property
    def scores(self) -> list[int]:
        return [sum(each) for each in zip(*self.stars, strict=True)]

    def record(self, stars: int) -> None:
        """Ends the present go."""
        assert self.go
        earned = self.stars[self.go.challenge]
        earned[self.go.seat] = max(earned[self.go.seat], stars)
        self.go = next(self._goes, None)

    def _every_go(self) -> Iterator[Go]:
        """The order never changes, since that would double somebody's wait."""
        for number, earned in enumerate(self.stars):
            for try_number in range(self.tries):
                seats = range(len(self.seats))
                yield from (Go(number, try_number, s) for s in seats if earned[s] < MOST_STARS)


def _choose(pieces: int, chance: Random) -> list[Listed]:
    """From as many rows as can be, the easiest first. Each can be won with that many pieces."""
    drawn = []
    for number, row in enumerate(shipped_rows().values()):
        fitting = [
            Listed(each.key, _cut_to(pieces, each.challenge))
            for each in row
            if not isinstance(each.challenge, Endless) and len(each.challenge.solution) <= pieces
        ]
        chance.shuffle(fitting)
        drawn += [(turn, number, listed) for turn, listed in enumerate(fitting)]
    chosen = sorted(drawn, key=lambda each: (each[0], chance.random()))[:CHALLENGES_A_ROUND]
    return [listed for _turn, _row, listed in sorted(chosen, key=lambda each: each[1])]


def _cut_to(pieces: int, challenge: Challenge) -> Challenge:
    plan = challenge.plan
    return replace(challenge, plan=replace(plan, handed=plan.handed[:pieces]))
