"""The house rules that a table may agree on. The designer's game has neither."""

from dataclasses import dataclass

from rules.teams import TEAM_PLAYER_COUNTS as TEAM_PLAYER_COUNTS
from rules.teams import check_teams, pair_of


@dataclass(frozen=True)
class ImplosionOptions:
    # A second 1 card of each colour is in the deck.
    two_flicks: bool = False
    # Those who sit opposite each other play as a pair.
    teams: bool = False

    def check(self, seats: int) -> None:
        if self.teams:
            check_teams(seats)

    def team_of(self, seat: int, seats: int) -> tuple[int, ...]:
        """That seat and its team-mate, if it has one, in seat order."""
        return pair_of(seat, seats) if self.teams else (seat,)


USUAL_OPTIONS = ImplosionOptions()
