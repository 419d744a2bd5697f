"""Reads the game's JSON files as people really save them, or says exactly what is wrong.

A file goes one way: bytes, text, JSON, keys respelt, and then a typed value with its warnings.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import msgspec

from match.files.complaints import Warnings, placed
from match.files.decoding import read_text
from match.files.parsing import parse
from match.files.spelling import Speller, as_key, checked, type_info, with_keys
from rules.errors import BadFileError, ToppletopError, translatable
from rules.text import printable, quoted

T = TypeVar("T")
Document = dict[str, object]

MOST_WARNINGS = 10


class NewerFileError(BadFileError):
    """Such a file isn't damaged, and mustn't be set aside or written over."""


class Loaded(NamedTuple, Generic[T]):
    value: T
    warnings: Warnings


@dataclass(frozen=True)
class FileFormat:
    name: str
    version: int
    limit_bytes: int

    @property
    def heading(self) -> Document:
        """Every file begins with it, and is written in the newest version."""
        return {"format": self.name, "version": self.version}

    def read(self, path: Path, interpret: Callable[[Document, Warnings], T]) -> Loaded[T]:
        """`interpret` takes typed values out of the file's object, with `convert`."""
        warnings: Warnings = []
        with naming(path, warnings):
            try:
                document = self.checked(read_json(path, self.limit_bytes, warnings))
                return Loaded(interpret(document, warnings), warnings)
            except ToppletopError as error:
                if not warnings or isinstance(error, NewerFileError):
                    raise
                # A misspelt key is often what caused it.
                raise BadFileError("{cause}; {clue}", cause=error, clue=warnings[0]) from None
            finally:
                del warnings[MOST_WARNINGS:]

    def encode(self, value: object) -> bytes:
        """A dataclass as a whole file, laid out for people to read."""
        document = self.heading | msgspec.to_builtins(value)
        return msgspec.json.format(msgspec.json.encode(document)) + b"\n"

    def checked(self, value: object) -> Document:
        if as_key(found := format_of(value) or "") != as_key(self.name):
            template = translatable(
                'not a {format} file: it needs an object with "format": "{format}"'
            )
            if found:
                template = translatable("not a {format} file: its format is {found}")
            raise BadFileError(template, format=self.name, found=quoted(found))
        assert isinstance(value, dict)
        document = with_keys(value, ("format", "version"))
        if "version" not in document:
            raise BadFileError(translatable('"version" is missing'))
        version = convert(document["version"], float, "version")
        if version < 1 or not version.is_integer():
            raise BadFileError(translatable("version: expected a whole number from 1 up"))
        if version > self.version:
            raise NewerFileError(
                translatable(
                    "made by a newer Toppletop (format version {found}; this one reads up to "
                    "{newest}): update Toppletop to open it"
                ),
                found=f"{version:g}",
                newest=self.version,
            )
        return document


def read_json(path: Path, limit_bytes: int, warnings: Warnings) -> object:
    return parse(read_text(path, limit_bytes, warnings))


def name_in(path: Path, key: str, limit_bytes: int) -> str | None:
    """A file's name for itself, without the time that checking all of it takes."""
    try:
        value = read_json(path, limit_bytes, [])
        return (
            convert(with_keys(value, (key,)).get(key, ""), str) if isinstance(value, dict) else None
        )
    except ToppletopError:
        return None


def format_of(value: object) -> str | None:
    document = with_keys(value, ("format",)) if isinstance(value, dict) else {}
    return convert(document["format"], str, "format") if "format" in document else None


def convert(
    value: object,
    kind: type[T],
    place: str = "",
    warnings: Warnings | None = None,
    *,
    salvaging: bool = False,
) -> T:
    """Checks a part of a document against a type. `place` says where that part is.

    With `salvaging`, a bad value that can be done without is left out, with a warning.
    """
    speller = Speller([] if warnings is None else warnings, salvaging=salvaging)
    info = type_info(kind)  # type: ignore[arg-type]
    return checked(kind, speller.mended(value, info, place), place)


@contextmanager
def naming(place: Path | str | ToppletopError, warnings: Warnings | None = None) -> Iterator[None]:
    """Puts the name of a file, or of a part of one, before any mistake or new warning about it.

    A place that must be translated is given as an error is.
    """
    name = place if isinstance(place, ToppletopError) else printable(str(place))
    earlier = len(warnings or ())
    try:
        yield
    except ToppletopError as error:
        raise placed(name, error) from None
    finally:
        if warnings:
            warnings[earlier:] = [placed(name, warning) for warning in warnings[earlier:]]
