"""Reads the game's JSON files as people really save them, or says exactly what is wrong."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import TypeVar

import msgspec

from match.files.complaints import complaint
from match.files.decoding import read_text
from match.files.misgivings import heard_by, listener, warn
from match.files.parsing import parse
from match.files.spelling import Speller, as_key, type_info
from rules.errors import BadFileError, ToppletopError, translatable
from rules.text import printable, quoted

T = TypeVar("T")

MOST_WARNINGS = 10

_respelling_keys = ContextVar("respelling_keys", default=True)
_respelt: ContextVar[list[str] | None] = ContextVar("respelt", default=None)


def read_document(
    path: Path, format_name: str, newest_version: int, limit_bytes: int
) -> dict[str, object]:
    """The file's top-level object. Take typed values out of it with `convert`."""
    with naming(path):
        return check_header(parse(read_text(path, limit_bytes)), format_name, newest_version)


def is_newer(path: Path, format_name: str, newest_version: int, limit_bytes: int) -> bool:
    """Such a file isn't damaged, and mustn't be set aside or written over."""
    try:
        document = read_document(path, format_name, 1_000_000, limit_bytes)
        return convert(document.get("version"), int) > newest_version
    except ToppletopError:
        return False


def check_header(value: object, format_name: str, newest_version: int) -> dict[str, object]:
    if isinstance(value, dict):
        value = with_keys(value, ("format", "version"))
    if not isinstance(value, dict) or "format" not in value:
        raise BadFileError(
            translatable('not a {format} file: it needs an object with "format": "{format}"'),
            format=format_name,
        )
    found = convert(value["format"], str, "format")
    if as_key(found) != as_key(format_name):
        raise BadFileError(
            translatable("not a {format} file: its format is {found}"),
            format=format_name,
            found=quoted(found),
        )
    if "version" not in value:
        raise BadFileError(translatable('"version" is missing'))
    version = convert(value["version"], float, "version")
    if version < 1 or not version.is_integer():
        raise BadFileError(translatable("version: expected a whole number from 1 up"))
    if version > newest_version:
        raise BadFileError(
            translatable(
                "made by a newer Toppletop (format version {found}; this one reads up to "
                "{newest}): update Toppletop to open it"
            ),
            found=f"{version:g}",
            newest=newest_version,
        )
    return value


def with_keys(entries: Mapping[str, object], known: Collection[str]) -> dict[str, object]:
    """Those keys, in any letter case and with any stray spaces, spelt as they are known."""
    return Speller(words=False).with_keys(entries, known)


def convert(value: object, kind: type[T], place: str = "") -> T:
    """Checks a part of a document against a type. `place` says where that part is."""
    return forgivingly(lambda: _convert(value, kind, place))


def _convert(value: object, kind: type[T], place: str) -> T:
    info, keys = type_info(kind), _respelling_keys.get()  # type: ignore[arg-type]
    speller = Speller(words=False, keys=keys)
    value = speller.mended(value, info, place)
    if (respelt := _respelt.get()) is not None:
        respelt += speller.respelt
    with suppress(msgspec.ValidationError):
        return msgspec.convert(value, kind)
    with heard_by(lambda _heard_already: None):
        value = Speller(words=True, keys=keys).mended(value, info)
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise complaint(str(error), info, place) from None


def forgivingly(read: Callable[[], T]) -> T:
    """If `read` fails only because a key such as "Name" was taken for ours, that key is ignored.

    It may be somebody's note, in a file that opened when keys had to be exact.
    """
    if _respelt.get() is not None:
        return read()
    respelt: list[str] = []
    heard: list[ToppletopError] = []
    recording = _respelt.set(respelt)
    try:
        with heard_by(heard.append):
            return read()
    except ToppletopError as error:
        if not respelt:
            raise
        exactly = _respelling_keys.set(False)
        try:
            with heard_by(lambda _misgiving: None):
                result = read()
        except ToppletopError:
            raise error from None
        finally:
            _respelling_keys.reset(exactly)
        template = translatable("{keys} is ignored, because of this: {cause}")
        keys = ", ".join(map(quoted, sorted(set(respelt))))
        heard.insert(0, BadFileError(template, keys=keys, cause=error))
        return result
    finally:
        _respelt.reset(recording)
        for misgiving in heard[:MOST_WARNINGS]:
            warn(misgiving)


@contextmanager
def naming(place: Path | str | ToppletopError) -> Iterator[None]:
    """Puts the name of a file, or of a part of one, before any mistake or warning about it.

    A place that must be translated is given as an error is.
    """
    outer = listener()

    def placed(cause: ToppletopError) -> BadFileError:
        name = place if isinstance(place, ToppletopError) else printable(str(place))
        return BadFileError("{place}: {cause}", place=name, cause=cause)

    try:
        with heard_by(lambda misgiving: outer(placed(misgiving))):
            yield
    except ToppletopError as error:
        raise placed(error) from None
