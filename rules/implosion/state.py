"""A position in IMPlosion, as plain data."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from random import Random

from rules.events import Kind, Piece, Stacks
from rules.implosion.options import USUAL_OPTIONS, ImplosionOptions
from rules.screens import SCREEN_DESIGNS as SCREEN_DESIGNS
from rules.screens import dealt_screens as dealt_screens
from rules.stacks import CARD_SCORE
from rules.stacks import worth_of as worth_of

CUBES_EACH = 20
CARD_NUMBERS = range(1, 7)
FLICK_CARD = 1
# With two flicks each, a colour's second 1 card goes by this number once the game has begun.
SECOND_FLICK_CARD = 7
SUDDEN_DEATH_ROUNDS = 10


class Task(StrEnum):
    """What the player who acts must do next."""

    STACK = "stack"
    FLICK = "flick"
    LAY_CARD = "lay_card"
    SUDDEN_DEATH = "sudden_death"


@dataclass(frozen=True)
class Tally:
    """The counts that the players see, by seat."""

    cubes: tuple[int, ...]
    cards: tuple[int, ...]
    piles: tuple[int, ...]
    discard: int

    @property
    def scores(self) -> tuple[float, ...]:
        return tuple(
            cubes + cards * CARD_SCORE if cards else cubes
            for cubes, cards in zip(self.cubes, self.cards, strict=True)
        )


@dataclass(frozen=True)
class SuddenDeath:
    final_tally: Tally
    contenders: tuple[int, ...]
    waiting: tuple[int, ...]
    round: int = 1
    hanging: tuple[Piece, ...] = ()
    lost_a_piece: frozenset[int] = frozenset()


@dataclass(frozen=True)
class State:
    """A card lies on the discards once it is turned; a cube is in its pile until it is tried."""

    deck: tuple[Piece, ...]
    discard: tuple[Piece, ...]
    stacks: Stacks
    piles: Stacks
    card: Piece | None = None
    task: Task | None = None
    tried: int = 0
    sudden_death: SuddenDeath | None = None
    winners: tuple[int, ...] = ()
    options: ImplosionOptions = USUAL_OPTIONS

    def team_of(self, seat: int) -> tuple[int, ...]:
        return self.options.team_of(seat, len(self.stacks))

    @property
    def standings(self) -> tuple[float, ...]:
        """Each seat's score, with its team-mate's added. The highest wins."""
        scores = self.tally.scores
        return tuple(sum(scores[n] for n in self.team_of(seat)) for seat in range(len(scores)))

    @property
    def actor(self) -> int | None:
        if self.winners:
            return None
        if self.sudden_death:
            return self.sudden_death.waiting[0]
        return self.card.owner if self.card else None

    @property
    def leaders(self) -> tuple[int, ...]:
        standings = self.standings
        return tuple(seat for seat, score in enumerate(standings) if score == max(standings))

    @cached_property
    def tally(self) -> Tally:
        if self.sudden_death:
            return self.sudden_death.final_tally
        return Tally(
            cubes=tuple(count_of(Kind.CUBE, stack) for stack in self.stacks),
            cards=tuple(count_of(Kind.CARD, stack) for stack in self.stacks),
            piles=tuple(len(pile) for pile in self.piles),
            discard=len(self.discard),
        )


def count_of(kind: Kind, pieces: Sequence[Piece]) -> int:
    return sum(piece.kind is kind for piece in pieces)


def is_spare(piece: Piece) -> bool:
    return piece.kind is Kind.CUBE and piece.number >= CUBES_EACH


def cubes_of(seat: int) -> tuple[Piece, ...]:
    return tuple(Piece(Kind.CUBE, seat, number) for number in range(CUBES_EACH))


def face_of(card: Piece) -> int:
    """The number that is printed on it."""
    return FLICK_CARD if card.number == SECOND_FLICK_CARD else card.number


def all_cards(seats: int, options: ImplosionOptions = USUAL_OPTIONS) -> list[Piece]:
    numbers = [*[FLICK_CARD] * options.two_flicks, *CARD_NUMBERS]
    return [Piece(Kind.CARD, seat, number) for seat in range(seats) for number in numbers]


def told_apart(deck: Sequence[Piece]) -> tuple[Piece, ...]:
    """Both 1 cards of a colour may end up in one stack, so each needs a name of its own."""
    return tuple(
        card._replace(number=SECOND_FLICK_CARD) if card in deck[:index] else card
        for index, card in enumerate(deck)
    )


def shuffled_deck(
    seats: int, chance: Random, options: ImplosionOptions = USUAL_OPTIONS
) -> tuple[Piece, ...]:
    cards = all_cards(seats, options)
    chance.shuffle(cards)
    return tuple(cards)
