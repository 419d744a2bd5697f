"""Says what msgspec has found wrong in words that can be translated."""

import re

from rules.errors import BadFileError, ToppletopError, translatable
from rules.text import printable

Warnings = list[ToppletopError]

LONGEST_CAUSE = 200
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


def placed(place: str | ToppletopError, cause: ToppletopError) -> ToppletopError:
    """The same kind of mistake, with where it is."""
    kind = type(cause) if isinstance(cause, BadFileError) else BadFileError
    return kind("{place}: {cause}", place=place, cause=cause) if place else cause


def complaint(message: str, place: str) -> ToppletopError:
    text, _, inside = message.partition(" - at `")
    inside = inside.partition("$")[2].removesuffix("`").replace("[...]", "")
    return placed((place + inside).lstrip("."), _cause(text))


def _cause(text: str) -> BadFileError:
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
