"""Who sits at the table, and what they agreed before the first move."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from match.catalogue import declared
from rules.errors import SetupError, translatable

BOT_PREFIX = "bot:"


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"
    GREEN = "green"
    PURPLE = "purple"
    WHITE = "white"


class Steadiness(StrEnum):
    STEADY = "steady"
    GENTLE = "gentle"
    NORMAL = "normal"
    SHAKY = "shaky"

    @property
    def is_young(self) -> bool:
        """Whether it is one of those that children are given."""
        return self in (Steadiness.STEADY, Steadiness.GENTLE)


# As a share of the Normal hand's.
SWAY_STRENGTH = {
    Steadiness.STEADY: 0.0,
    Steadiness.GENTLE: 0.4,
    Steadiness.NORMAL: 1.0,
    Steadiness.SHAKY: 1.5,
}


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


@dataclass(frozen=True)
class Seat:
    """A person's name as typed, or `bot:LEVEL`."""

    name: str
    colour: Colour
    hand: Steadiness = Steadiness.NORMAL
    coach: bool = False
    # What its imp wears, which is only drawn.
    outfit: str = ""

    def __post_init__(self) -> None:
        if self.name.startswith(BOT_PREFIX) and self.name[len(BOT_PREFIX) :] not in list(Level):
            raise SetupError(
                translatable("{name} is no computer player: use bot:easy, bot:normal or bot:hard"),
                name=repr(self.name[:40]),
            )

    @property
    def bot(self) -> Level | None:
        if self.name.startswith(BOT_PREFIX):
            return Level(self.name[len(BOT_PREFIX) :])
        return None


@dataclass(frozen=True)
class Setup:
    game: str
    seats: tuple[Seat, ...]
    seed: int
    undo_allowed: bool = True
    # Who starts, where the game's own rules don't say.
    first_seat: int = 0

    def __post_init__(self) -> None:
        check_player_count(self.game, len(self.seats))
        if not 0 <= self.first_seat < len(self.seats):
            raise SetupError(translatable("Nobody sits in that seat (seats count from 0)"))
        if len({seat.colour for seat in self.seats}) < len(self.seats):
            raise SetupError(translatable("Two players have the same colour"))


def check_player_count(game: str, count: int) -> None:
    allowed = declared(game).player_counts
    if count not in allowed:
        raise SetupError(
            translatable("{game} is for {fewest} to {most} players, not {count}"),
            game=declared(game).title,
            fewest=allowed[0],
            most=allowed[-1],
            count=count,
        )


def new_seed() -> int:
    # Small enough to survive a trip through any JSON reader.
    return secrets.randbits(48)


def setup_for(game: str, names: Sequence[str], seed: int | None = None) -> Setup:
    """Seats the named players in the default colours."""
    check_player_count(game, len(names))
    seats = tuple(Seat(name, colour) for name, colour in zip(names, Colour, strict=False))
    return Setup(declared(game).name, seats, new_seed() if seed is None else seed)
