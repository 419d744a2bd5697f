"""How much of a stack some pieces make."""

from collections.abc import Sequence

from rules.events import Kind, Piece

CARD_SCORE = 0.5
_WORTH = {Kind.CARD: CARD_SCORE, Kind.IMP: 0.0, Kind.SCREEN: 0.0}


def worth_of(pieces: Sequence[Piece]) -> float:
    """A block counts as one, and a card as a half."""
    return sum((_WORTH.get(piece.kind, 1.0) for piece in pieces), 0.0)
