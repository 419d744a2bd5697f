"""Teams of two, who sit opposite each other."""

from rules.errors import SetupError, translatable

TEAM_PLAYER_COUNTS = (4, 6)


def check_teams(seats: int) -> None:
    if seats not in TEAM_PLAYER_COUNTS:
        raise SetupError(translatable("Teams need 4 or 6 players, not {count}"), count=seats)


def pair_of(seat: int, seats: int) -> tuple[int, int]:
    """That seat and its team-mate, in seat order."""
    half = seats // 2
    return (seat % half, seat % half + half)
