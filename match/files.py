"""Reads the game's JSON files as people really save them, or says exactly what is wrong."""

import json
import math
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import inspect

from rules.errors import BadFileError, ToppletopError, translatable
from rules.text import printable, quoted

T = TypeVar("T")

LONGEST_CAUSE = 200
LONGEST_CHOICE = 40
# How msgspec begins its complaint about a word that is none of those allowed.
UNKNOWN_CHOICE = "Invalid enum value "
# Longer whole numbers don't fit a float.
MOST_DIGITS = 300
# Tiny entries cost far more time and memory than their bytes suggest.
MOST_ENTRIES = 1_200_000
# Matches the harmless escapes too, so that a match never starts in the middle of one.
ESCAPES = re.compile(r"\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w|(\\ud[89a-f]\w\w)", re.IGNORECASE)
JSON_WORDS = {
    "str": "text",
    "int": "a whole number",
    "float": "a number",
    "bool": "true or false",
    "array": "a list",
    "object": "an object",
    "NotFinite": "a number that isn't finite",
    "Repeated": "the key twice, with different values",
}


# These two stand in for a faulty value. No type accepts them, so `convert` can name their place,
# and under a key that nobody reads they do no harm.
class NotFinite:
    pass


class Repeated:
    pass


def read_document(
    path: Path, format_name: str, newest_version: int, limit_bytes: int
) -> dict[str, object]:
    """The file's top-level object. Take typed values out of it with `convert`."""
    with naming(path):
        return check_header(_parse(_read_text(path, limit_bytes)), format_name, newest_version)


def check_header(value: object, format_name: str, newest_version: int) -> dict[str, object]:
    if not isinstance(value, dict) or "format" not in value:
        raise BadFileError(
            translatable('not a {format} file: it needs an object with "format": "{format}"'),
            format=format_name,
        )
    found = convert(value["format"], str, "format")
    if found != format_name:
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


def convert(value: object, kind: type[T], place: str = "") -> T:
    """Checks a part of a document against a type. `place` says where that part is."""
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        cause, _, inside = str(error).partition(" - at `$")
        where = (place + inside.removesuffix("`")).lstrip(".")
        if cause.startswith(UNKNOWN_CHOICE):
            choices = _choices(inspect.type_info(kind), re.findall(r"\.(\w+)", inside))
            word = cause.removeprefix(UNKNOWN_CHOICE)[:LONGEST_CHOICE]
            cause = f"{word} is unknown: use {', '.join(choices)}"
        cause = re.sub(r"`([\w |]+)`", _in_json_words, cause[:LONGEST_CAUSE])
        cause = printable(cause[0].lower() + cause[1:])
        if not where:
            raise BadFileError("{cause}", cause=cause) from None
        raise BadFileError("{place}: {cause}", place=where, cause=cause) from None


@contextmanager
def naming(place: Path | str) -> Iterator[None]:
    """Puts the name of a file, or of a part of one, before any mistake that is found in it."""
    try:
        yield
    except ToppletopError as error:
        raise BadFileError("{place}: {cause}", place=printable(str(place)), cause=error) from None


def _choices(kind: inspect.Type, keys: list[str]) -> list[str]:
    """The words that are allowed under those keys, one inside the other."""
    inner: list[inspect.Type] = []
    match kind:
        case inspect.EnumType():
            return [str(member.value) for member in kind.cls]
        case inspect.LiteralType():
            return list(map(str, kind.values))
        case inspect.UnionType():
            inner = list(kind.types)
        case inspect.CollectionType():
            inner = [kind.item_type]
        case inspect.DataclassType() | inspect.StructType():
            inner = [field.type for field in kind.fields if [field.encode_name] == keys[:1]]
            keys = keys[1:]
    return [choice for each in inner for choice in _choices(each, keys)]


def _in_json_words(found: re.Match[str]) -> str:
    if found.string[: found.start()].endswith("field "):
        return f'"{found[1]}"'
    return " or ".join(JSON_WORDS.get(name, name) for name in found[1].split(" | "))


def _read_text(path: Path, limit_bytes: int) -> str:
    try:
        status = path.stat()
        mode = status.st_mode
        if stat.S_ISDIR(mode):
            raise BadFileError(translatable("this is a folder, not a file"))
        # Opening a pipe or a device could wait for ever.
        if not stat.S_ISREG(mode):
            raise BadFileError(translatable("this is not an ordinary file"))
        with path.open("rb") as file:
            data = file.read(min(status.st_size, limit_bytes) + 1)
    except FileNotFoundError:
        raise BadFileError(translatable("there is no such file")) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BadFileError(translatable("can't be read: {cause}"), cause=cause) from None
    if len(data) > limit_bytes:
        raise BadFileError(
            translatable("the file is too large: the limit is {megabytes} MB"),
            megabytes=f"{limit_bytes / 1e6:.2g}",
        )
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        raise BadFileError(
            translatable("line {line}: the text is not UTF-8 or UTF-16: save the file as UTF-8"),
            line=data.count(b"\n", 0, error.start) + 1,
        ) from None


def _parse(text: str) -> object:
    if not text.strip():
        raise BadFileError(translatable("the file is empty"))
    if sum(map(text.count, ",[{")) > MOST_ENTRIES:
        raise BadFileError(
            translatable("the file holds too much: the limit is {limit} entries"),
            limit=MOST_ENTRIES,
        )
    # Half of a surrogate pair is legal JSON, but could never be shown or saved again.
    text = ESCAPES.sub(lambda found: r"\ufffd" if found[1] else found[0], text)
    try:
        return json.loads(
            text,
            strict=False,
            parse_constant=lambda _: NotFinite(),
            parse_float=_finite_float,
            parse_int=lambda digits: int(digits) if len(digits) <= MOST_DIGITS else NotFinite(),
            object_pairs_hook=_object_of,
        )
    except RecursionError:
        raise BadFileError(translatable("the file is nested too deeply")) from None
    except json.JSONDecodeError as error:
        raise BadFileError(
            _syntax_template(error), line=error.lineno, column=error.colno, cause=error.msg
        ) from None


def _syntax_template(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return translatable("line {line}, column {column}: the JSON is cut off before its end")
    if re.match(r",\s*[\]}]", before[-1:] + rest) or re.match(r",\s*[\]}]", rest):
        return translatable("line {line}, column {column}: JSON allows no comma before ] or }}")
    if rest.startswith(("//", "/*", "#")):
        return translatable("line {line}, column {column}: JSON allows no comments")
    if rest[0] in "'“”‘’":
        return translatable('line {line}, column {column}: JSON needs straight double quotes (")')
    return translatable("line {line}, column {column}: not valid JSON ({cause})")


def _finite_float(digits: str) -> float | NotFinite:
    number = float(digits)
    if not math.isfinite(number):
        return NotFinite()
    # Some programs write every number with a point.
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _object_of(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        for key, value in pairs:
            if found[key] != value:
                found[key] = Repeated()
    return found
