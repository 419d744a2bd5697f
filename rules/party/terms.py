"""The kinds of round, and the numbers that a party is played by. A save keeps its own."""

from dataclasses import dataclass
from enum import StrEnum

from rules.errors import SetupError, translatable

MOST_ROUNDS = 20
_MOST_COUNTS = 10


class RoundKind(StrEnum):
    SKY_HIGH = "sky-high"
    QUAKE = "quake"
    LONG_REACH = "long-reach"
    CASTLES = "castles"
    CURLING = "curling"
    DOMINO_DASH = "domino-dash"
    TOGETHER = "together"
    CHALLENGE = "challenge"


@dataclass(frozen=True)
class Terms:
    length: int = 7
    # With none, the players choose as they go.
    rounds: tuple[RoundKind, ...] = ()
    # The last round's points count this many times.
    last_counts: int = 2

    def check(self) -> None:
        most = MOST_ROUNDS if self.rounds else len(RoundKind) - 1
        if not 1 <= self.length <= most:
            raise SetupError(translatable("a game has 1 to {most} rounds"), most=most)
        if self.rounds and len(self.rounds) != self.length:
            raise SetupError(translatable("the length must be the number of rounds that are named"))
        if not 1 <= self.last_counts <= _MOST_COUNTS:
            template = translatable("the last round counts 1 to {most} times")
            raise SetupError(template, most=_MOST_COUNTS)


ALL_CHALLENGES = Terms(5, (RoundKind.CHALLENGE,) * 5)
