"""Brings keys and words to the spelling that a type asks for. An exact match always wins."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from functools import cache
from itertools import islice, repeat

from msgspec import inspect

from match.files.misgivings import warn
from match.files.parsing import Repeated
from rules.errors import BadFileError, translatable
from rules.text import folded, quoted

LEAST_LIKENESS = 0.75
# In one file's part. Comparing is slow, and nobody mistypes more.
MOST_COMPARED = 60

Fielded = inspect.DataclassType | inspect.StructType
type_info = cache(inspect.type_info)


def as_key(text: str) -> str:
    return folded(text).replace(" ", "_").replace("-", "_")


def words_of(kind: inspect.Type) -> list[str]:
    if isinstance(kind, inspect.EnumType):
        return [str(member.value) for member in kind.cls]
    return list(map(str, kind.values)) if isinstance(kind, inspect.LiteralType) else []


class Speller:
    """Without `words`, it looks only at keys, and so skips the long lists of a saved game."""

    def __init__(self, *, words: bool, keys: bool = True) -> None:
        self._words, self._keys = words, keys
        self._compared: set[str] = set()
        # As they were typed.
        self.respelt: list[str] = []

    def mended(self, value: object, kind: inspect.Type, place: str = "") -> object:
        match kind, value:
            case inspect.UnionType(types=choices), _:
                changed = (self.mended(value, choice, place) for choice in choices)
                return next((each for each in changed if each is not value), value)
            case inspect.DataclassType() | inspect.StructType(), dict():
                assert isinstance(kind, Fielded)
                types = {field.encode_name: field.type for field in kind.fields}
                return {
                    key: self.mended(each, types[key], f"{place}.{key}") if key in types else each
                    for key, each in self.with_keys(value, types, place).items()
                }
            case _, list() if parts := self._parts(kind, len(value)):
                pairs = enumerate(zip(value, parts, strict=True))
                return [self.mended(each, part, f"{place}[{n}]") for n, (each, part) in pairs]
            case inspect.StrType(), int() if self._words and not isinstance(value, bool):
                return str(value)
            case _, str() if self._words and value not in (words := words_of(kind)):
                return next((word for word in words if as_key(word) == as_key(value)), value)
        return value

    def with_keys(
        self, entries: Mapping[str, object], known: Collection[str], place: str = ""
    ) -> dict[str, object]:
        result = dict(entries)
        for key in (key for key in entries if key not in known):
            meant = as_key(key)
            if self._keys and meant in known and meant not in entries:
                value = result.pop(key)
                result[meant] = value if result.get(meant, value) == value else Repeated()
                self.respelt.append(key)
            elif key not in self._compared and len(self._compared) < MOST_COMPARED:
                self._compared.add(key)
                _warn_if_near(key, known, place.lstrip("."))
        return result

    def _parts(self, kind: inspect.Type, length: int) -> list[inspect.Type]:
        """The type of each entry of a list, if the list is worth looking into."""
        if isinstance(kind, inspect.CollectionType):
            wanted = self._words or isinstance(kind.item_type, Fielded)
            fits = length <= (kind.max_length or length)
            return list(repeat(kind.item_type, length * (wanted and fits)))
        parts: list[inspect.Type] = []
        if isinstance(kind, inspect.TupleType):
            parts = list(kind.item_types)
        elif isinstance(kind, inspect.NamedTupleType):
            parts = [field.type for field in kind.fields]
        return list(islice(parts, length)) if self._words and length <= len(parts) else []


def _warn_if_near(key: str, known: Collection[str], place: str) -> None:
    for near in get_close_matches(as_key(key[:100]), known, 1, LEAST_LIKENESS):
        template = translatable("the key {key} is ignored: did you mean {known}?")
        cause = BadFileError(template, key=quoted(key), known=quoted(near))
        warn(BadFileError("{place}: {cause}", place=place, cause=cause) if place else cause)
