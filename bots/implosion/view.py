"""What a bot may know: what anybody sitting at the table can see."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from match.implosion.moves import Release
from match.implosion.session import BaseSession
from physics.implosion.table import Position, Table


@dataclass(frozen=True)
class SeatView:
    seat: int
    position: Position
    scores: Sequence[float]
    rehearse: Callable[[Release], Table]

    @classmethod
    def of(cls, session: BaseSession, seat: int) -> "SeatView":
        return cls(seat, session.position, tuple(session.scores), session.rehearsal)
