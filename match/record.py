"""The part of a saved game that all games share: what is played, by whom, and from what seed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from match.base import Match
from match.catalogue import GAMES, declared
from match.files import convert, forgivingly, naming, read_document
from match.files.misgivings import warn
from match.games import match_type
from match.seating import Handover, up_to
from match.series import Series
from match.setup import Colour, Seat, Setup, Steadiness, check_player_count, new_seed
from rules.errors import BadFileError, ToppletopError, translatable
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


@dataclass(frozen=True)
class Company:
    """The game among others, and its players among others."""

    title: str = ""
    series: Series | None = None
    handovers: tuple[Handover, ...] = ()
    what_if: bool = False


def to_document(match: Match) -> dict[str, object]:
    """The whole saved game. It shares nothing with the match, so a thread may encode it."""
    setup, handovers = match.setup, match.handovers
    handovers = handovers and up_to(handovers, len(match.movers))
    company = Company(match.title, match.series, handovers, match.what_if)
    return {
        "format": FORMAT,
        "version": match.format_version,
        "game": str(setup.game),
        "players": [seat.name for seat in setup.seats],
        "seats": [SeatEntry(seat.colour, seat.hand, seat.coach) for seat in setup.seats],
        "undo": setup.undo_allowed,
        "seed": setup.seed,
        **{key: value for key, value in vars(company).items() if value},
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
    company = read_company(document, setup)
    match = match_type(setup.game).restore(setup, document)
    match.title, match.series, match.handovers = company.title, company.series, company.handovers
    match.what_if = company.what_if
    return match


def played_from(match: Match, moves: int) -> Match:
    """A new game that has that one's first moves, and new luck to come."""
    document = msgspec.json.decode(encode(to_document(match)))
    kept = {
        key: value for key, value in document.items() if key not in ("title", "series", "pending")
    }
    branch = _restore(kept | {"moves": document["moves"][:moves], "seed": new_seed()})
    branch.handovers, branch.what_if = up_to(branch.handovers, moves), True
    return branch


def read_company(document: Mapping[str, object], setup: Setup) -> Company:
    """In version 1 these keys may be anybody's notes, so there a wrong one is only ignored."""
    try:
        company = convert(document, Company)
        if company.series:
            with naming("series"):
                company.series.check(setup.game, setup.seats)
        with naming("handovers"):
            for handover in company.handovers:
                if not 0 <= handover.seat < len(setup.seats):
                    raise BadFileError(
                        translatable("Nobody sits in that seat (seats count from 0)")
                    )
                replace(setup.seats[handover.seat], name=handover.was)
    except ToppletopError as error:
        if document["version"] != 1:
            raise
        warn(error)
        return Company()
    return company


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
