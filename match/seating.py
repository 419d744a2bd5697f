"""Who has sat in each seat during a game, and whom each seat counts for."""

from collections import Counter, deque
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


def first_players(seats: Sequence[Seat], handovers: Sequence[Handover]) -> list[str]:
    first = {each.seat: each.was for each in reversed(handovers)}
    return [first.get(number, seat.name) for number, seat in enumerate(seats)]


def credited(
    seats: Sequence[Seat], movers: Sequence[int | None], handovers: Sequence[Handover]
) -> tuple[Seat, ...]:
    """Each seat under the name of whoever made most of its moves, or was first of two who tie."""
    if not handovers:
        return tuple(seats)
    makers = [Counter[str]() for _ in seats]
    to_come = [deque(each for each in handovers if each.seat == n) for n in range(len(seats))]
    for number, seat in enumerate(movers):
        if seat is not None:
            later = to_come[seat]
            while later and later[0].moves <= number:
                later.popleft()
            makers[seat][later[0].was if later else seats[seat].name] += 1
    return tuple(
        replace(seat, name=max(made, key=made.__getitem__, default=seat.name))
        for seat, made in zip(seats, makers, strict=True)
    )
