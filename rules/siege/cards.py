"""The cards: pieces to build with, or a missile to flick."""

from dataclasses import dataclass

from rules.errors import SetupError, translatable
from rules.events import Kind

MISSILES = (Kind.CUBE, Kind.DISC, Kind.BALL, Kind.STONE)
BLOCKS = (*MISSILES, Kind.BRICK, Kind.PLANK, Kind.DOMINO, Kind.ROOF)
MOST_PIECES = 3


@dataclass(frozen=True, order=True)
class Card:
    pieces: tuple[Kind, ...]
    flick: bool = False

    def __str__(self) -> str:
        return "flick " * self.flick + " + ".join(self.pieces)

    def check(self) -> None:
        kinds, most = (MISSILES, 1) if self.flick else (BLOCKS, MOST_PIECES)
        if not (1 <= len(self.pieces) <= most and set(self.pieces) <= set(kinds)):
            raise SetupError(
                translatable(
                    "a card shows one to three building pieces, or a cube, disc, ball or stone "
                    "to flick"
                )
            )


def building(*pieces: Kind) -> Card:
    return Card(pieces)


def flicking(missile: Kind) -> Card:
    return Card((missile,), flick=True)
