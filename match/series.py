"""Games that the same table plays in a row. Each one's save holds the results of those before."""

import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from match.catalogue import declared
from match.files.home import with_folders, without_folders
from match.setup import Seat, check_player_count
from rules.errors import BadFileError, translatable

LENGTHS = (3, 5)
MOST_GAMES = 9
# A tally of plain rematches begins again after this many.
MOST_REMATCHES = 200

Points = Annotated[float, Meta(ge=0, le=1e6)]


@dataclass(frozen=True)
class Outcome:
    """One game's end. Its lists are by seat, and a team's points go to both of its players."""

    game: str
    players: tuple[str, ...]
    points: tuple[Points, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True)
class Arrangement:
    """What one kind of game is played on, and by which house rules."""

    map: str | None = None
    house_rules: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        # A whole path would tell whoever gets the file the name of the player's account.
        object.__setattr__(self, "map", self.map and without_folders(self.map))

    @property
    def map_name(self) -> str | None:
        """A name or a file, as `new_match` takes it."""
        return self.map and with_folders(self.map)


@dataclass(frozen=True)
class Series:
    """With no `games` planned, it is only the tally of plain rematches, and has no end."""

    id: str = field(default_factory=lambda: secrets.token_hex(6))
    games: Annotated[tuple[str, ...], Meta(max_length=MOST_GAMES)] = ()
    arrangements: Mapping[str, Arrangement] = field(default_factory=dict)
    outcomes: Annotated[tuple[Outcome, ...], Meta(max_length=MOST_REMATCHES)] = ()

    def after(self, outcome: Outcome) -> "Series":
        earlier = self.outcomes if len(self.outcomes) < MOST_REMATCHES else ()
        return replace(self, outcomes=(*earlier, outcome))

    @property
    def next_game(self) -> str | None:
        return self.games[len(self.outcomes)] if len(self.outcomes) < len(self.games) else None

    @property
    def is_by_placing(self) -> bool:
        """Whether a game gives points for where one came, and not for one's score."""
        return any(declared(game).has_large_scores for game in self.games)

    def points(self, seat: int) -> float:
        return sum(outcome.points[seat] for outcome in self.outcomes)

    def wins(self, seat: int) -> int:
        return sum(seat in outcome.winners for outcome in self.outcomes)

    def rank(self, seat: int) -> tuple[float, int]:
        """The higher, the better: points, and then games won."""
        return self.points(seat), self.wins(seat)

    @property
    def champions(self) -> list[int]:
        if self.next_game or not self.games:
            return []
        ranks = [self.rank(seat) for seat in range(len(self.outcomes[0].points))]
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]

    def credited(self, seats: Sequence[Seat]) -> list[Seat]:
        """Each seat under the name that most of its games counted for."""
        games = [Counter(each.players[n] for each in self.outcomes) for n in range(len(seats))]
        return [
            replace(seat, name=max(names, key=names.__getitem__, default=seat.name))
            for seat, names in zip(seats, games, strict=True)
        ]

    def check(self, game: str, seats: Sequence[Seat]) -> None:
        """Raises a ToppletopError unless that game, at that table, can be its next."""
        for each in self.games:
            check_player_count(each, len(seats))
        if self.games and self.next_game != game:
            raise BadFileError(translatable("this is not the next game of its series"))
        for outcome in self.outcomes:
            sizes = {len(seats), len(outcome.players), len(outcome.points)}
            if len(sizes) > 1 or not set(outcome.winners) <= set(range(len(seats))):
                raise BadFileError(translatable("an earlier game was for other seats"))
            for seat, name in zip(seats, outcome.players, strict=True):
                replace(seat, name=name)
