"""A move of Imp Siege: one piece set down, taken off or flicked."""

from typing import Annotated

from msgspec import Meta

from match.table.moves import Act, Move
from physics.seats.table import Position
from physics.siege.judge import breadth_mm, height_above_imp_mm
from rules.events import Event, Piece
from rules.siege.cards import Card
from rules.siege.play import Surveyed
from rules.siege.state import State

# Three flicks are dealt again, and so may the next three be.
Dealt = Annotated[tuple[Card, ...], Meta(max_length=300)]


class SiegeMove(Move, frozen=True, omit_defaults=True):
    # On a turn's first move, the place of the card that was taken.
    card: int | None = None
    # On its last, the cards that were turned after it.
    dealt: Dealt = ()


def events_of(move: Move, after: Position) -> tuple[Event, ...]:
    heights_mm = tuple(height_above_imp_mm(after, seat) for seat in range(len(after.columns)))
    breadths_mm = tuple(
        max((breadth_mm(piece.kind, after.poses[piece]) for piece in tower), default=0)
        for tower in after.stacks
    )
    return (*move.events[:-1], Surveyed(move.stacks, after.loose, heights_mm, breadths_mm))


def act_for(state: State, piece: Piece) -> Act:
    """What is done with that piece, in the turn that is in progress."""
    assert state.turn
    if piece not in state.turn.left:
        return Act.LIFT
    return Act.FLICK if state.turn.card.flick else Act.PLACE
