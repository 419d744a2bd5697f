"""Reads and writes challenge files. Version 1 has seats, and version 2 a layout."""

from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import msgspec

from match.challenges.built import BuiltChallenge
from match.challenges.making import what_it_lacks
from match.files import Document, FileFormat, Loaded, convert, format_of, naming, read_json
from match.files.complaints import Warnings
from match.files.decoding import as_saved
from match.files.spelling import as_key
from match.implosion.challenges.challenge import SeatedChallenge
from match.implosion.challenges.checks import check_seated
from match.layouts import check_layout
from match.saves.stars import MOST_STARS
from match.toybox.plan import piece_at
from match.toybox.saved import (
    TABLE_FILE,
    SavedTable,
    encode_lines,
    layout_lines,
    one_line,
    read_table,
)
from physics.pieces.layout import Layout, layout_of, poses_of
from rules.errors import BadFileError, translatable

CHALLENGE_FILE = FileFormat("toppletop-challenge", 2, 400_000)

Challenge = SeatedChallenge | BuiltChallenge


def read_challenge(path: Path) -> Loaded[Challenge]:
    """Raises a ToppletopError. Nothing is played, so a solution that fails here is no bar."""
    return CHALLENGE_FILE.read(path, _challenge)


def encode_challenge(challenge: Challenge) -> bytes:
    if isinstance(challenge, SeatedChallenge):
        return replace(CHALLENGE_FILE, version=1).encode(challenge)
    values = {key: one_line(value) for key, value in msgspec.to_builtins(challenge).items()}
    del values["layout"], values["solution"]
    steps = ",".join(f"\n    {one_line(step)}" for step in challenge.solution)
    lists = {"solution": f"[{steps}\n  ]", "layout": layout_lines(challenge.layout)}
    return encode_lines(CHALLENGE_FILE, values | lists)


def opening_layout(challenge: Challenge) -> Layout:
    if isinstance(challenge, BuiltChallenge):
        return challenge.layout
    return layout_of(challenge.opening().poses)


def read_any(path: Path) -> Loaded[SavedTable]:
    """A saved table, or a challenge as one. Raises a ToppletopError."""
    with naming(path):
        found = format_of(read_json(as_saved(path), TABLE_FILE.limit_bytes, []))
    if as_key(found or "") != as_key(CHALLENGE_FILE.name):
        return read_table(as_saved(path))
    challenge, warnings = read_challenge(path)
    plan = challenge.plan if isinstance(challenge, BuiltChallenge) else None
    return Loaded(SavedTable(opening_layout(challenge), challenge.title, plan=plan), warnings)


def _challenge(document: Document, warnings: Warnings) -> Challenge:
    if document["version"] == 1:
        return check_seated(convert(document, SeatedChallenge, warnings=warnings))
    challenge = convert(document, BuiltChallenge, warnings=warnings)
    with naming("layout"):
        challenge = replace(challenge, layout=check_layout(challenge.layout))
    with naming("plan"):
        _check_plan(challenge)
    if len(challenge.stars) < MOST_STARS or not challenge.solution:
        raise BadFileError(translatable("it needs three stars and a solution"))
    for easier, harder in pairwise(challenge.stars):
        if challenge.beats(easier.reading, harder.reading) or easier.pieces < harder.pieces:
            raise BadFileError(translatable("stars: none may be easier than the one before"))
    return challenge


def _check_plan(challenge: BuiltChallenge) -> None:
    plan, poses = challenge.plan, poses_of(challenge.layout)
    for key, places in (("targets", plan.targets), ("keep", plan.keep)):
        for index, place in enumerate(places):
            if not piece_at(place, poses):
                template = translatable("{key}[{index}]: no piece has its middle there")
                raise BadFileError(template, key=key, index=index)
    if lack := what_it_lacks(plan, poses):
        raise BadFileError(lack)
