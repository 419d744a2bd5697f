"""What a bot may know: what anybody sitting at the table can see."""

from collections.abc import Sequence
from dataclasses import dataclass

from match.table.session import TableSession
from physics.seats.table import Position


@dataclass(frozen=True)
class SeatView:
    seat: int
    position: Position
    # Each seat's score, with its team-mate's added.
    standings: Sequence[float]
    rivals: Sequence[int]

    @classmethod
    def of(cls, session: TableSession, seat: int) -> "SeatView":
        standings = [session.team_score(each) for each in range(len(session.screens))]
        return cls(seat, session.position, standings, session.rivals_of(seat))
