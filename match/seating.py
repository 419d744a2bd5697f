"""Who has sat in each seat during a game, and whom each seat counts for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from match.setup import Seat


@dataclass(frozen=True)
class Handover:
    """`was` left that seat once the game had that many `moves`."""

    seat: int
    moves: int
    was: str


def up_to(handovers: Sequence[Handover], moves: int) -> tuple[Handover, ...]:
    """For a game that has been taken back to that many moves. The seats stay as they are now."""
    return tuple(replace(each, moves=min(each.moves, moves)) for each in handovers)


def credited(
    seats: Sequence[Seat], movers: Sequence[int | None], handovers: Sequence[Handover]
) -> tuple[Seat, ...]:
    """Each seat under the name of whoever made most of its moves, or was first of two who tie."""
    if not handovers:
        return tuple(seats)
    makers = [Counter[str]() for _ in seats]
    for number, seat in enumerate(movers):
        if seat is not None:
            later = (each.was for each in handovers if each.seat == seat and number < each.moves)
            makers[seat][next(later, seats[seat].name)] += 1
    return tuple(
        replace(seat, name=max(made, key=made.__getitem__, default=seat.name))
        for seat, made in zip(seats, makers, strict=True)
    )
