"""Reads and writes challenge files."""

import hashlib
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import msgspec

from match.challenge_plan import MOST_HANDED, Goal, piece_at
from match.challenges.challenge import LONGEST_SENTENCE, LONGEST_TITLE, Challenge
from match.challenges.making import what_it_lacks
from match.challenges.seats import check_seats
from match.challenges.version_one import VersionOne, converted
from match.files import Document, FileFormat, Loaded, convert, format_of, naming, read_json
from match.files.complaints import Warnings
from match.files.decoding import as_saved
from match.files.spelling import as_key
from match.layouts import check_layout
from match.saves.stars import MOST_STARS
from match.toybox.saved import (
    TABLE_FILE,
    SavedTable,
    encode_lines,
    layout_lines,
    one_line,
    read_table,
    rounded_layout,
)
from rules.errors import BadFileError, translatable

CHALLENGE_FILE = FileFormat("toppletop-challenge", 3, 400_000)
# Version 2's plans had none of these, and its digests must stay as they were.
_NEWER_KEYS = ("fouls", "seats", "coach")


def read_challenge(path: Path) -> Loaded[Challenge]:
    """Raises a ToppletopError. Nothing is played, so a solution that fails here is no bar."""
    (challenge, _digest), warnings = read_with_digest(path)
    return Loaded(challenge, warnings)


def read_with_digest(path: Path) -> Loaded[tuple[Challenge, str]]:
    """The digest is of what it asks, whatever it is called."""
    return CHALLENGE_FILE.read(path, _interpret)


def encode_challenge(challenge: Challenge) -> bytes:
    values = {key: one_line(value) for key, value in msgspec.to_builtins(challenge).items()}
    del values["layout"], values["solution"]
    steps = ",".join(f"\n    {one_line(step)}" for step in challenge.solution)
    lists = {"solution": f"[{steps}\n  ]", "layout": layout_lines(challenge.layout)}
    return encode_lines(CHALLENGE_FILE, values | lists)


def read_any(path: Path) -> Loaded[SavedTable]:
    """A saved table, or a challenge as one. Raises a ToppletopError."""
    with naming(path):
        found = format_of(read_json(as_saved(path), TABLE_FILE.limit_bytes, []))
    if as_key(found or "") != as_key(CHALLENGE_FILE.name):
        return read_table(as_saved(path))
    challenge, warnings = read_challenge(path)
    plan = None if challenge.plan.seats else challenge.plan
    return Loaded(SavedTable(challenge.layout, challenge.title, plan=plan), warnings)


def _interpret(document: Document, warnings: Warnings) -> tuple[Challenge, str]:
    if document["version"] == 1:
        old = convert(document, VersionOne, warnings=warnings)
        challenge = converted(old)
        check_seats(challenge := replace(challenge, layout=rounded_layout(challenge.layout)))
        return challenge, _digest(old.seats, old.pieces, old.measure, old.stars)
    challenge = convert(document, Challenge, warnings=warnings)
    with naming("layout"):
        challenge = replace(challenge, layout=check_layout(challenge.layout))
    check_seats(challenge) if challenge.plan.seats else _check_lengths(challenge)
    with naming("plan"):
        _check_plan(challenge)
    if len(challenge.stars) < MOST_STARS or not challenge.solution:
        raise BadFileError(translatable("it needs three stars and a solution"))
    for easier, harder in pairwise(challenge.stars):
        if challenge.beats(easier.reading, harder.reading) or easier.pieces < harder.pieces:
            raise BadFileError(translatable("stars: none may be easier than the one before"))
    plan = {
        k: v for k, v in msgspec.to_builtins(challenge.plan).items() if v or k not in _NEWER_KEYS
    }
    return challenge, _digest(challenge.layout, plan, challenge.stars)


def _digest(*asked: object) -> str:
    return hashlib.sha256(msgspec.json.encode(asked)).hexdigest()


def _check_lengths(challenge: Challenge) -> None:
    for key, value, most in (
        ("title", challenge.title, LONGEST_TITLE),
        ("sentence", challenge.sentence, LONGEST_SENTENCE),
        ("plan.handed", challenge.plan.handed, MOST_HANDED),
    ):
        if len(value) > most:
            raise BadFileError(translatable("{key}: it is longer than {most}"), key=key, most=most)


def _check_plan(challenge: Challenge) -> None:
    plan, poses = challenge.plan, challenge.poses
    for key, places in (("targets", plan.targets), ("keep", plan.keep)):
        for index, place in enumerate(places):
            if not piece_at(place, poses):
                template = translatable("{key}[{index}]: no piece has its middle there")
                raise BadFileError(template, key=key, index=index)
    if plan.goal is Goal.BELL and plan.targets:
        raise BadFileError(translatable("targets: a machine has none"))
    if lack := what_it_lacks(plan, poses):
        raise BadFileError(lack)
