"""Which game a save is of, and when it was played. Neither depends on the file that holds it."""

import hashlib
import re
import secrets
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import accumulate
from typing import Annotated

import msgspec

Order = Annotated[int, msgspec.Meta(ge=0, le=2**53)]

DATE_IN_A_NAME = re.compile(r"\d{4}-\d\d-\d\d-\d{4}")
DATE_FORMAT = "%Y-%m-%d-%H%M"
# Nobody types so long a seed: the program drew it, for one game alone.
LEAST_DRAWN_SEED = 2**40


@dataclass(frozen=True)
class Identity:
    id: Annotated[str, msgspec.Meta(min_length=1, max_length=100)]
    # When it was last played, by the clock on the wall there.
    date: datetime | None = None
    # It rises with every change, even if the clock is set back. It starts as that date, in ms.
    order: Order = 0
    # The `order` at which a move was last taken back, if one ever was.
    last_undo: Order = 0
    # It came from elsewhere, and hasn't been played here.
    imported: bool = False

    def played_now(self) -> "Identity":
        now = datetime.now().astimezone()
        order = max(int(now.timestamp() * 1000), self.order + 1)
        return Identity(self.id, now.replace(microsecond=0), order, self.last_undo)

    def undone_now(self) -> "Identity":
        played = self.played_now()
        return replace(played, last_undo=played.order)

    def after(self, order: int) -> "Identity":
        return replace(self, order=max(self.order, order + 1))

    @property
    def opening(self) -> str | None:
        """What a derived id shares with those of other games that began in the same way."""
        opening, dot, _moves = self.id.partition(".")
        return opening if dot else None


def new_identity() -> Identity:
    return Identity(secrets.token_hex(8)).played_now()


def derived_identity(
    game: str, seed: int | None, first_players: Sequence[str], moves: object, file_name: str
) -> Identity:
    """For a save that has none. Games with one typed seed, or none, differ only by their moves."""
    game_id = _digest([game, str(seed), first_players])
    if seed is None or seed < LEAST_DRAWN_SEED:
        game_id += f".{_digest(moves)}"
    with suppress(ValueError):
        if found := DATE_IN_A_NAME.search(file_name):
            date = datetime.strptime(found[0], DATE_FORMAT)
            # In minutes, so that whatever is played from now on comes later, in any time zone.
            return Identity(game_id, date, (date - datetime.min) // timedelta(minutes=1))
    return Identity(game_id)


def stages(moves: object) -> tuple[int, ...]:
    """A checksum of the game before its first move, and after each. Stages of one game agree."""
    encoded = map(msgspec.json.encode, moves if isinstance(moves, list | tuple) else ())
    return tuple(accumulate(encoded, lambda so_far, move: zlib.crc32(move, so_far), initial=0))


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]
