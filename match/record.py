"""The part of a saved game that all games share: what is played, by whom, and from what seed."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import msgspec

from match.base import Match
from match.catalogue import GAMES, declared
from match.files import convert, forgivingly, naming, read_document
from match.games import match_type
from match.setup import Colour, Seat, Setup, Steadiness, check_player_count, new_seed
from rules.errors import BadFileError, translatable
from rules.text import folded

FORMAT = "toppletop-game"
VERSION = 2
LIMIT_BYTES = 8_000_000


@dataclass(frozen=True)
class SeatEntry:
    colour: Colour
    hand: Steadiness = Steadiness.NORMAL
    coach: bool = False


@dataclass(frozen=True)
class Envelope:
    game: str
    players: list[str]
    seats: list[SeatEntry] | None = None
    undo: bool = True
    seed: int | None = None


def to_document(match: Match) -> dict[str, object]:
    """The whole saved game. It shares nothing with the match, so a thread may encode it."""
    setup = match.setup
    return {
        "format": FORMAT,
        "version": match.format_version,
        "game": str(setup.game),
        "players": [seat.name for seat in setup.seats],
        "seats": [SeatEntry(seat.colour, seat.hand, seat.coach) for seat in setup.seats],
        "undo": setup.undo_allowed,
        "seed": setup.seed,
        **match.saved_keys(),
    }


def encode(document: Mapping[str, object]) -> bytes:
    return msgspec.json.encode(document) + b"\n"


def load_match(path: Path) -> Match:
    document = read_document(path, FORMAT, VERSION, LIMIT_BYTES)
    with naming(path):
        return forgivingly(lambda: _restore(document))


def _restore(document: Mapping[str, object]) -> Match:
    setup = read_setup(document)
    return match_type(setup.game).restore(setup, document)


def read_setup(document: Mapping[str, object]) -> Setup:
    envelope = convert(document, Envelope)
    with naming("game"):
        alike = next((name for name in GAMES if folded(name) == folded(envelope.game)), None)
        game = declared(alike or envelope.game).name
    # Only "bot:" itself marks a computer player: a person may be called "Bot:Hard".
    names = [folded(name) if name.startswith("bot:") else name for name in envelope.players]
    with naming("players"):
        check_player_count(game, len(names))
        entries = envelope.seats or [SeatEntry(colour) for colour in Colour][: len(names)]
        if len(entries) != len(names):
            raise BadFileError(
                translatable("there are {players} players but {seats} seats"),
                players=len(names),
                seats=len(entries),
            )
        seats = tuple(
            Seat(name, entry.colour, entry.hand, entry.coach)
            for name, entry in zip(names, entries, strict=True)
        )
    with naming("seats"):
        seed = new_seed() if envelope.seed is None else envelope.seed
        return Setup(game, seats, seed, envelope.undo)
