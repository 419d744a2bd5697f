"""A position in Imp Siege, as plain data. Nothing in it is hidden: the deck has no order."""

import math
from dataclasses import dataclass

from rules.events import Piece, Stacks
from rules.siege.cards import Card
from rules.siege.terms import CARDS_SHOWING, Terms
from rules.teams import pair_of

CUBE_MM = 16.0
GRACE_MM = 1.0


@dataclass(frozen=True)
class SiegeOptions:
    # Those who sit opposite each other play as a pair.
    teams: bool = False


USUAL_OPTIONS = SiegeOptions()


def whole_cubes(height_mm: float) -> int:
    return max(math.floor((height_mm + GRACE_MM) / CUBE_MM), 0)


@dataclass(frozen=True)
class Turn:
    """A card that has been taken, and how far its player has got with it."""

    card: Card
    left: tuple[Piece, ...]
    # Nothing has been done yet, so the top piece may still be taken off.
    is_fresh: bool = True


@dataclass(frozen=True)
class State:
    """Every tuple of numbers or of pieces is by seat."""

    terms: Terms
    options: SiegeOptions
    deck: tuple[Card, ...]
    discard: tuple[Card, ...]
    # The cards that lie face up. None is a gap, which is filled when the turn is over.
    market: tuple[Card | None, ...]
    # Highest piece last.
    towers: Stacks
    walls: Stacks
    # In whole cubes above the imp, however far past the line.
    heights: tuple[int, ...]
    # The points so far, for height and for pieces felled.
    built: tuple[int, ...]
    looted: tuple[int, ...]
    # By place, how many turns each card has been left for.
    ages: tuple[int, ...] = (0,) * CARDS_SHOWING
    turns_played: int = 0
    turn: Turn | None = None
    first_seat: int = 0
    # Of each tower's broadest piece, in whole cubes.
    breadths: tuple[int, ...] = ()
    # For each tower that a flick has felled, the `turns_played` at which its peace ends.
    peace_ends: tuple[tuple[int, int], ...] = ()

    @property
    def seats(self) -> int:
        return len(self.towers)

    @property
    def round(self) -> int:
        """From 1. It stays at the last once the game is over."""
        return min(self.turns_played // self.seats + 1, self.terms.rounds)

    @property
    def is_over(self) -> bool:
        return self.turns_played == self.terms.rounds * self.seats

    @property
    def actor(self) -> int | None:
        return None if self.is_over else (self.first_seat + self.turns_played) % self.seats

    @property
    def needs_a_card(self) -> bool:
        return None in self.market and not (self.turn or self.is_over)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, zip(self.built, self.looted, strict=True)))

    @property
    def standings(self) -> tuple[int, ...]:
        """Each seat's score, with its team-mate's added."""
        return self._by_team(self.scores)

    @property
    def leaders(self) -> tuple[int, ...]:
        standings = self.standings
        return tuple(seat for seat, score in enumerate(standings) if score == max(standings))

    @property
    def winners(self) -> tuple[int, ...]:
        """A tie goes to the taller tower, or to a team's two together, and otherwise is shared."""
        if not self.is_over:
            return ()
        heights, leaders = self._by_team(self.heights), self.leaders
        tallest = max(heights[seat] for seat in leaders)
        return tuple(seat for seat in leaders if heights[seat] == tallest)

    def team_of(self, seat: int) -> tuple[int, ...]:
        return pair_of(seat, self.seats) if self.options.teams else (seat,)

    def turns_left(self, seat: int) -> int:
        """How many more times that seat's tower will score, a turn in progress included."""
        return len(range(self.next_turn(seat), self.terms.rounds * self.seats, self.seats))

    def next_turn(self, seat: int) -> int:
        """The `turns_played` during that seat's turn, which may be this one."""
        return self.turns_played + (seat - self.first_seat - self.turns_played) % self.seats

    def is_at_peace(self, seat: int) -> bool:
        """What a flick fells from such a tower scores for its owner, and not for the flicker."""
        return self.turns_played < dict(self.peace_ends).get(seat, 0)

    def targets_of(self, seat: int) -> list[int]:
        """The rivals whose pieces would score."""
        rivals = (each for each in range(self.seats) if each not in self.team_of(seat))
        return [rival for rival in rivals if not self.is_at_peace(rival)]

    def points_for(self, cubes: int, breadth: int = 0) -> int:
        """What a tower of that height and breadth scores. Its first cube of breadth is nothing."""
        terms = self.terms
        return min(cubes, terms.line_cubes) + max(breadth - 1, 0) * terms.for_breadth

    def tower_points(self, seat: int) -> int:
        return self.points_for(self.heights[seat], self.breadth(seat))

    def breadth(self, seat: int) -> int:
        return self.breadths[seat] if self.breadths else 0

    def prize(self, seat: int) -> int:
        """For felling the whole of that tower."""
        terms = self.terms
        return terms.loot * len(self.towers[seat]) + terms.plunder * self.tower_points(seat)

    def _by_team(self, numbers: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(sum(numbers[n] for n in self.team_of(seat)) for seat in range(self.seats))
