"""The part of a saved game that all games share: what is played, by whom, and from what seed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from match.base import Match
from match.catalogue import GAMES, declared
from match.files import Document, FileFormat, convert, naming
from match.files.complaints import Warnings
from match.files.spelling import as_key, ignored
from match.games import match_type
from match.identity import Identity, derived_identity, new_identity
from match.seating import Handover, first_players, up_to
from match.series import Series
from match.setup import Colour, Seat, Setup, Steadiness, check_player_count, new_seed
from rules.errors import BadFileError, ToppletopError, translatable
from rules.text import folded

GAME_FILE = FileFormat("toppletop-game", 4, limit_bytes=8_000_000)
_MAY_BE_NOTES = {"seats", "seed", "series", "handovers", "options", "deck", "screens", "pending"}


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
    first_seat: int = 0


@dataclass(frozen=True)
class TitleAndSeries:
    """The game among others, and its players among others."""

    title: str = ""
    series: Series | None = None
    handovers: tuple[Handover, ...] = ()
    what_if: bool = False


@dataclass(frozen=True)
class _Extras:
    """In any version these keys may be somebody's notes, so a wrong one is only ignored."""

    identity: Identity | None = None
    # Both are by seat.
    steadiest_hands: tuple[Steadiness, ...] = ()
    outfits: tuple[str, ...] = ()


def to_document(match: Match) -> dict[str, object]:
    """The whole saved game. It shares nothing with the match, so a thread may encode it."""
    setup, handovers = match.setup, match.handovers
    handovers = handovers and up_to(handovers, len(match.movers))
    company = TitleAndSeries(match.title, match.series, handovers, match.what_if)
    outfits = tuple(seat.outfit for seat in setup.seats)
    extras = _Extras(match.identity, match.steadiest_hands, outfits if any(outfits) else ())
    return {
        **GAME_FILE.heading,
        "game": str(setup.game),
        "players": [seat.name for seat in setup.seats],
        "seats": [SeatEntry(seat.colour, seat.hand, seat.coach) for seat in setup.seats],
        "undo": setup.undo_allowed,
        "seed": setup.seed,
        **({"first_seat": setup.first_seat} if setup.first_seat else {}),
        **{key: value for key, value in (vars(extras) | vars(company)).items() if value},
        "standing": {"scores": list(match.scores), "winners": list(match.winners)},
        **match.saved_keys(),
    }


def with_notes(document: Document, older: Document) -> Document:
    """With those keys of an older copy that mean nothing to us."""
    ours = {*document, *vars(TitleAndSeries()), *vars(_Extras()), *_MAY_BE_NOTES}
    return document | {key: note for key, note in older.items() if as_key(key) not in ours}


def encode(document: Mapping[str, object]) -> bytes:
    return msgspec.json.encode(document) + b"\n"


def read_match(path: Path) -> Match:
    """Its `warnings` are for the caller to tell."""

    def interpret(document: Document, warnings: Warnings) -> Match:
        return _restore(document, path.name, warnings)

    match, warnings = GAME_FILE.read(path, interpret)
    match.warnings = warnings
    return match


def _restore(document: Document, file_name: str, warnings: Warnings) -> Match:
    try:
        envelope = convert(document, Envelope, warnings=warnings)
        setup = _setup_of(envelope)
        company = _read_company(document, setup, warnings)
        match = match_type(setup.game).restore(setup, document)
    except ToppletopError as error:
        # Only the moves can show that a key such as "Options" was a note, and not the game's.
        notes = [key for key in document if as_key(key) in _MAY_BE_NOTES - document.keys()]
        if not notes or not document.keys() >= {"game", "players", "moves"}:
            raise
        warnings[:0] = [ignored(key, error) for key in notes]
        return _restore({k: v for k, v in document.items() if k not in notes}, file_name, warnings)
    match.title, match.series, match.handovers = company.title, company.series, company.handovers
    match.what_if = company.what_if
    warnings += match.warnings
    extras = convert(document, _Extras, warnings=warnings, salvaging=True)
    if len(extras.steadiest_hands) == len(setup.seats):
        match.steadiest_hands = extras.steadiest_hands
    if len(extras.outfits) == len(setup.seats):
        dressed = zip(setup.seats, extras.outfits, strict=True)
        seats = tuple(replace(seat, outfit=outfit) for seat, outfit in dressed)
        match.setup = replace(match.setup, seats=seats)
    players = first_players(setup.seats, match.handovers)
    match.identity = extras.identity or derived_identity(
        setup.game, envelope.seed, players, match.saved_keys()["moves"], file_name
    )
    return match


def played_from(match: Match, moves: int) -> Match:
    """A new game that has that one's first moves, and new luck to come."""
    document, seed = msgspec.json.decode(encode(to_document(match))), new_seed()
    document |= {"moves": document["moves"][:moves], "seed": seed}
    for key in ("title", "series", "pending", "strain"):
        document.pop(key, None)
    document |= _restore(document, "", []).keys_for_new_luck(seed)
    branch = _restore(document, "", [])
    branch.handovers, branch.what_if = up_to(branch.handovers, moves), True
    branch.identity = new_identity()
    return branch


def _read_company(document: Document, setup: Setup, warnings: Warnings) -> TitleAndSeries:
    """In version 1 these keys may be anybody's notes, so there a wrong one is only ignored."""
    try:
        company = convert(document, TitleAndSeries, warnings=warnings)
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
        warnings.append(error)
        return TitleAndSeries()
    return company


def _setup_of(envelope: Envelope) -> Setup:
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
        setup = Setup(game, seats, seed, envelope.undo)
    with naming("first_seat"):
        return replace(setup, first_seat=envelope.first_seat)
