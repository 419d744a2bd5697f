"""What a bot may know of Imp Siege, which is everything: nothing in it is hidden."""

from dataclasses import dataclass, replace

from bots.table.skill import Skill
from physics.seats.table import Position
from rules.siege.state import State


@dataclass(frozen=True)
class View:
    seat: int
    state: State
    position: Position
    skill: Skill
    # 1 for a Normal hand.
    sway: float

    @property
    def rivals(self) -> list[int]:
        team = self.state.team_of(self.seat)
        return [seat for seat in range(self.state.seats) if seat not in team]

    def from_seat(self, seat: int) -> "View":
        """As if the same player sat there."""
        return replace(self, seat=seat)
