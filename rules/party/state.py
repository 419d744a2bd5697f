"""A party between two rounds, as plain data."""

from dataclasses import dataclass, replace
from random import Random

from rules.errors import IllegalMoveError, translatable
from rules.party.terms import RoundKind, Terms

CHOICES = 2


@dataclass(frozen=True)
class Result:
    kind: RoundKind
    # By seat. The higher, the better.
    marks: tuple[float, ...]


@dataclass(frozen=True)
class State:
    seats: int
    terms: Terms
    results: tuple[Result, ...] = ()

    def points(self, number: int) -> list[int]:
        """Of that round: 1, and 1 more for each player behind you. Together, all win or none."""
        result, counts = self.results[number], self.counts(number)
        if result.kind is RoundKind.TOGETHER:
            return [counts * self.seats * all(result.marks)] * self.seats
        return [counts * (1 + sum(each < mark for each in result.marks)) for mark in result.marks]

    def counts(self, number: int) -> int:
        """How many times that round's points count."""
        return self.terms.last_counts if 0 < number == self.terms.length - 1 else 1

    def scores_after(self, rounds: int) -> list[int]:
        points = [self.points(number) for number in range(rounds)]
        return [sum(each[seat] for each in points) for seat in range(self.seats)]

    @property
    def scores(self) -> list[int]:
        return self.scores_after(len(self.results))

    @property
    def is_over(self) -> bool:
        return len(self.results) == self.terms.length

    @property
    def winners(self) -> list[int]:
        scores = self.scores if self.is_over else []
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def ranking(self, chance: Random) -> list[int]:
        """The leader first. Lots settle ties."""
        seats = chance.sample(range(self.seats), self.seats)
        return sorted(seats, key=self.scores.__getitem__, reverse=True)

    @property
    def possible_rounds(self) -> list[RoundKind]:
        """None comes twice, and the last is one that somebody can win."""
        number, terms = len(self.results), self.terms
        if terms.rounds or self.is_over:
            return list(terms.rounds[number : number + 1])
        barred = {result.kind for result in self.results}
        barred |= {RoundKind.TOGETHER} if number == terms.length - 1 else set()
        return [kind for kind in RoundKind if kind not in barred]

    def check_next(self, kind: RoundKind) -> None:
        if self.is_over:
            raise IllegalMoveError(translatable("the game is over"))
        if kind not in self.possible_rounds:
            raise IllegalMoveError(translatable("{round} can’t be the next round"), round=kind)

    def after(self, result: Result) -> "State":
        self.check_next(result.kind)
        if len(result.marks) != self.seats:
            raise IllegalMoveError(translatable("there must be one mark for each player"))
        return replace(self, results=(*self.results, result))
