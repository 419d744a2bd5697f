"""The house rules that a table may agree on. The designer's game has neither."""

from dataclasses import dataclass

from rules.errors import SetupError, translatable

TEAM_PLAYER_COUNTS = (4, 6)


@dataclass(frozen=True)
class ImplosionOptions:
    # A second 1 card of each colour is in the deck.
    two_flicks: bool = False
    # Those who sit opposite each other play as a pair.
    teams: bool = False

    def check(self, seats: int) -> None:
        if self.teams and seats not in TEAM_PLAYER_COUNTS:
            raise SetupError(translatable("Teams need 4 or 6 players, not {count}"), count=seats)

    def team_of(self, seat: int, seats: int) -> tuple[int, ...]:
        """That seat and its team-mate, if it has one, in seat order."""
        half = seats // 2
        return (seat % half, seat % half + half) if self.teams else (seat,)


USUAL_OPTIONS = ImplosionOptions()
