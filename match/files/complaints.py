"""Says what msgspec has found wrong in words that can be translated."""

import re

from msgspec import inspect

from match.files.spelling import words_of
from rules.errors import BadFileError, ToppletopError, translatable
from rules.text import printable

LONGEST_CAUSE = 200
LONGEST_CHOICE = 40
UNKNOWN_CHOICE = "Invalid enum value "
JSON_WORDS = {
    "str": translatable("text"),
    "bytes": translatable("text"),
    "int": translatable("a whole number"),
    "float": translatable("a number"),
    "bool": translatable("true or false"),
    "array": translatable("a list"),
    "object": translatable("an object"),
    "NotFinite": translatable("a number that isn't finite"),
    "Repeated": translatable("the key twice, with different values"),
}
TEMPLATES = {
    r"Expected `(?P<kind>[^`]+)`, got `(?P<found>[^`]+)`": translatable(
        "expected {kind}, got {found}"
    ),
    r"Expected `(?P<kind>[^`]+)` of length (?P<size>(?:[<>]= )?\d+(?!\d| to)).*": translatable(
        "expected {kind} of length {size}"
    ),
    r"Expected `array` of length (?P<least>\d+) to (?P<most>\d+).*": translatable(
        "expected a list of length {least} to {most}"
    ),
    r"Expected `(?P<kind>[^`]+)` (?P<bound>[<>].*)": translatable("expected {kind} {bound}"),
    r"Expected `str` matching regex (?P<form>.*)": translatable("expected text of the form {form}"),
    r"Object missing required field `(?P<key>\w+)`": translatable(
        'object missing required field "{key}"'
    ),
    r"Invalid base64.*": translatable("the packed data is damaged"),
}


def complaint(message: str, kind: inspect.Type, place: str) -> BadFileError:
    text, _, inside = message.partition(" - at `$")
    where = (place + inside.removesuffix("`")).lstrip(".")
    cause = _cause(text, kind, re.findall(r"\.(\w+)", inside))
    return BadFileError("{place}: {cause}", place=where, cause=cause) if where else cause


def _cause(text: str, kind: inspect.Type, keys: list[str]) -> BadFileError:
    if text.startswith(UNKNOWN_CHOICE):
        return BadFileError(
            translatable("{name} is unknown: use {known}"),
            name=printable(text.removeprefix(UNKNOWN_CHOICE)[:LONGEST_CHOICE]),
            known=", ".join(_choices(kind, keys)),
        )
    for pattern, template in TEMPLATES.items():
        if found := re.fullmatch(pattern, text):
            values: dict[str, object] = {
                name: _in_json_words(value) if name in ("kind", "found") else value
                for name, value in found.groupdict().items()
            }
            return BadFileError(template, **values)
    return BadFileError("{cause}", cause=printable(text[0].lower() + text[1:LONGEST_CAUSE]))


def _in_json_words(kinds: str) -> ToppletopError:
    first, _, others = kinds.partition(" | ")
    words = ToppletopError(JSON_WORDS.get(first, first))
    if not others:
        return words
    return ToppletopError(translatable("{one} or {other}"), one=words, other=_in_json_words(others))


def _choices(kind: inspect.Type, keys: list[str]) -> list[str]:
    """The words that are allowed under those keys, one inside the other."""
    inner: list[inspect.Type] = []
    match kind:
        case inspect.EnumType() | inspect.LiteralType():
            return words_of(kind)
        case inspect.UnionType():
            inner = list(kind.types)
        case inspect.CollectionType():
            inner = [kind.item_type]
        case inspect.DataclassType() | inspect.StructType():
            inner = [field.type for field in kind.fields if [field.encode_name] == keys[:1]]
            keys = keys[1:]
    return [choice for each in inner for choice in _choices(each, keys)]
