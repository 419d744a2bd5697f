"""What the table reports to the rules. This is all of `rules` that `physics` may import."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Kind(StrEnum):
    CUBE = "cube"
    CARD = "card"
    IMP = "imp"
    SCREEN = "screen"
    BRICK = "brick"
    PLANK = "plank"
    DOMINO = "domino"
    DISC = "disc"
    ROOF = "roof"
    BALL = "ball"
    STONE = "stone"


class Piece(NamedTuple):
    kind: Kind
    owner: int
    number: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.number} of seat {self.owner}"


# For each seat, what its imp carries, bottom first.
Stacks = tuple[tuple[Piece, ...], ...]


@dataclass(frozen=True)
class Hit:
    """The flicked cube touched this piece."""

    piece: Piece


@dataclass(frozen=True)
class Fell:
    """This piece was in a stack, or was offered to one, and was taken away or stood up again."""

    piece: Piece


@dataclass(frozen=True)
class Settled:
    """The table is at rest, with these stacks. Always the last event of a move."""

    stacks: Stacks


Event = Hit | Fell | Settled
