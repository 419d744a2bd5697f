"""The challenges that can be chosen: the rows that come with the game, and the family's own."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from match.challenges.challenge import Challenge
from match.challenges.files import encode_challenge, read_challenge, read_with_digest
from match.files import Loaded, naming
from match.files.complaints import Warnings
from match.files.file_names import file_stem, numbered_path, write_once
from match.files.shipped import ASSETS
from match.files.storage import files_in, write_atomically
from match.saves.exchange import exports_folder
from match.saves.folder import ENDINGS
from rules.errors import BadFileError, ToppletopError, translatable

FOLDER = "challenges"


@dataclass(frozen=True)
class Endless:
    """It has no end and no file. Its best is kept under its id, for each hand."""

    id: str
    title: str
    sentence: str
    stars: tuple[int, int, int]
    flicks: bool


ENDLESS = (
    Endless(
        "tower",
        translatable("Tallest tower"),
        translatable("How high can you go?"),
        (5, 10, 15),
        False,
    ),
    Endless(
        "range",
        translatable("Flicking range"),
        translatable("Hit a stack, time after time."),
        (2, 4, 7),
        True,
    ),
)
# The ids in each. Rows get harder, and so does each along its length.
ROWS = {
    translatable("First steps"): "wake-the-king first-tower knock-it-down domino-snake "
    "mind-the-gap straight-up loose-bricks skittles",
    translatable("Castles"): "bowling gatehouse careful-now keyhole keystone "
    "flying-imp over-the-wall battering-ram",
    translatable("Slide and stop"): "range soft-landing putting cliff-edge curling "
    "hide-and-seek moving-day hats-off",
    translatable("Towers and bridges"): "tower stack-on-a-card stand-tall zigzag hidden-cube "
    "long-bridge leaning-tower skyscraper",
    translatable("Chain reactions"): "upstairs missing-domino pass-it-on weak-spot long-reach "
    "lever wrong-turn timber",
    translatable("Masters"): "last-legs bank-shot magic-trick overhang round-the-corner "
    "back-door two-towers pinball",
    translatable("Machines"): "ding little-push round-the-bend up-the-ramp pop wrecking-ball "
    "heavy-metal big-machine",
}


@dataclass(frozen=True)
class Listed:
    # Stars are kept under it.
    key: str
    challenge: Challenge | Endless
    # Only the family's own have one. Their words are never translated.
    path: Path | None = None


@cache
def read_shipped() -> Loaded[tuple[Challenge, ...]]:
    return challenges_in(ASSETS / FOLDER)


def shipped_challenges() -> tuple[Challenge, ...]:
    return read_shipped().value


def challenges_in(folder: Path) -> Loaded[tuple[Challenge, ...]]:
    """In the order of their files' names. A bad one is left out, with a warning."""
    found: dict[str, Challenge] = {}
    warnings: Warnings = []
    for path in sorted(files_in(folder, (".json",))):
        try:
            challenge, own_warnings = read_challenge(path)
            warnings += own_warnings
            if found.setdefault(challenge.id, challenge) is not challenge:
                with naming(path):
                    raise BadFileError(translatable("id: another challenge has it"))
        except ToppletopError as error:
            left_out = translatable("A challenge is left out. {cause}")
            warnings.append(BadFileError(left_out, cause=error))
    if not found:
        with naming(folder):
            raise BadFileError(translatable("there are no challenges here"))
    return Loaded(tuple(found.values()), warnings)


@cache
def shipped_rows() -> dict[str, list[Listed]]:
    every: tuple[Challenge | Endless, ...] = (*shipped_challenges(), *ENDLESS)
    by_id = {each.id: Listed(each.id, each) for each in every}
    return {
        title: [by_id[name] for name in names.split() if name in by_id]
        for title, names in ROWS.items()
    }


def shipped_in_order() -> list[Listed]:
    return [listed for row in shipped_rows().values() for listed in row]


def shipped_texts() -> Iterator[str]:
    """For the translators."""
    for challenge in shipped_challenges():
        yield from filter(None, (challenge.title, challenge.sentence))


def own_files(home: Path) -> list[Path]:
    """The newest first."""
    return files_in(home / FOLDER, ENDINGS)


def read_own(path: Path) -> Loaded[Listed]:
    """Its key comes from what it asks, so no file can take or hand out another's stars."""
    (challenge, digest), warnings = read_with_digest(path)
    return Loaded(Listed(f"own-{digest[:16]}", challenge, path), warnings)


def own_challenges(home: Path, most: int) -> list[Listed]:
    """The newest that can be read."""
    found = []
    for path in own_files(home)[:most]:
        with suppress(ToppletopError):
            found.append(read_own(path).value)
    return found


def own_titles(home: Path) -> dict[str, Path]:
    """The newest file of each."""
    found: dict[str, Path] = {}
    for path in own_files(home):
        with suppress(ToppletopError):
            found.setdefault(read_challenge(path).value.title, path)
    return found


def keep_own(home: Path, challenge: Challenge, in_place_of: Path | None = None) -> Path:
    """Raises OSError."""
    stem = file_stem(challenge.title, "challenge")
    path = in_place_of or numbered_path(home / FOLDER, stem, lambda each: not each.exists())
    write_atomically(path, encode_challenge(challenge))
    return path


def send(home: Path, challenge: Challenge) -> Path:
    """Raises OSError."""
    stem = file_stem(challenge.title, "challenge")
    return write_once(exports_folder(home), stem, encode_challenge(challenge))
