"""Brings keys and words to the spelling that a type asks for. An exact match always wins."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from difflib import get_close_matches
from functools import cache, partial
from typing import TypeVar, get_type_hints

import msgspec
from msgspec import inspect

from match.files.complaints import Warnings, complaint, placed
from match.files.parsing import Repeated
from rules.errors import BadFileError, ToppletopError, translatable
from rules.text import folded, quoted

T = TypeVar("T")
# Takes a value and its place, and raises a ToppletopError if the value won't do there.
Check = Callable[[object, str], object]
Fielded = inspect.DataclassType | inspect.StructType

LEAST_LIKENESS = 0.75
# In one file's part. Comparing is slow, and nobody mistypes more.
MOST_COMPARED = 60

type_info = cache(inspect.type_info)
_annotations = cache(partial(get_type_hints, include_extras=True))


def as_key(text: str) -> str:
    return folded(text).replace(" ", "_").replace("-", "_")


def with_keys(entries: Mapping[str, object], known: Collection[str]) -> dict[str, object]:
    """Those keys, in any letter case and with any stray spaces, spelt as they are known."""
    result = dict(entries)
    for key in entries:
        if key not in known and (meant := as_key(key)) in known and meant not in entries:
            value = result.pop(key)
            result[meant] = value if result.get(meant, value) == value else Repeated()
    return result


def checked(kind: type[T], value: object, place: str) -> T:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        raise complaint(str(error), place) from None


def ignored(key: str, cause: ToppletopError) -> BadFileError:
    template = translatable("{keys} is ignored, because of this: {cause}")
    return BadFileError(template, keys=quoted(key), cause=cause)


class Speller:
    def __init__(self, warnings: Warnings, *, salvaging: bool) -> None:
        self._warnings, self._salvaging = warnings, salvaging
        self._compared: set[str] = set()
        # Until a needed key is met in another spelling, a key such as "Name" may be a note.
        self._may_be_notes = True

    def mended(
        self, value: object, kind: inspect.Type, place: str, check: Check | None = None
    ) -> object:
        """With a `check`, those entries of a mapping that fail it are left out."""
        if isinstance(kind, inspect.UnionType) and kind.includes_none and len(kind.types) == 2:
            kind = next(each for each in kind.types if not isinstance(each, inspect.NoneType))
        if isinstance(value, list):
            return self._list(value, kind, place)
        if isinstance(value, str):
            return _word(value, kind, place)
        if isinstance(value, dict) and isinstance(kind, Fielded):
            return self._object(value, kind, place)
        if isinstance(value, dict) and isinstance(kind, inspect.DictType):
            return self._mapping(value, kind, place, check)
        return str(value) if isinstance(kind, inspect.StrType) and type(value) is int else value

    def _list(self, items: list[object], kind: inspect.Type, place: str) -> list[object]:
        parts: Sequence[inspect.Type] = ()
        if isinstance(kind, inspect.CollectionType):
            parts = [kind.item_type] * min(len(items), kind.max_length or len(items))
        elif isinstance(kind, inspect.TupleType):
            parts = kind.item_types
        elif isinstance(kind, inspect.NamedTupleType):
            parts = [field.type for field in kind.fields]
        if len(parts) < len(items):
            return items
        return [
            item if type(item) is float else self.mended(item, parts[n], f"{place}[{n}]")
            for n, item in enumerate(items)
        ]

    def _object(self, typed: dict[str, object], kind: Fielded, place: str) -> dict[str, object]:
        fields = {field.encode_name: field for field in kind.fields}
        entries, result = with_keys(typed, fields), {}
        respelt = {as_key(key): key for key in typed if key not in entries}
        self._may_be_notes &= not any(fields[key].required for key in respelt)
        for key, value in entries.items():
            if (field := fields.get(key)) is None:
                self._warn_if_near(key, fields, place)
            elif field.required or not (self._salvaging or (key in respelt and self._may_be_notes)):
                result[key] = self.mended(value, field.type, f"{place}.{key}")
            else:
                check = partial(checked, _annotations(kind.cls)[field.name])
                with self._left_out_if_bad(respelt.get(key, key)):
                    usable = self.mended(value, field.type, f"{place}.{key}", check)
                    check(usable, f"{place}.{key}")
                    result[key] = usable
        return result

    def _mapping(
        self, typed: dict[str, object], kind: inspect.DictType, place: str, check: Check | None
    ) -> dict[str, object]:
        result, words = {}, _words_of(kind.key_type)
        for key, value in with_keys(typed, words).items():
            inside = f"{place}.{quoted(key)[1:-1]}"
            alone = partial(_check_entry, check, key) if check and self._salvaging else None
            with self._left_out_if_bad(key) if alone else nullcontext():
                if words and key not in words:
                    raise _unknown(key, words, place)
                usable = self.mended(value, kind.value_type, inside, alone)
                if alone:
                    alone(usable, inside)
                result[key] = usable
        return result

    @contextmanager
    def _left_out_if_bad(self, key: str) -> Iterator[None]:
        try:
            yield
        except ToppletopError as error:
            self._warnings.append(ignored(key, error))

    def _warn_if_near(self, key: str, known: Collection[str], place: str) -> None:
        if key not in self._compared and len(self._compared) < MOST_COMPARED:
            self._compared.add(key)
            for near in get_close_matches(as_key(key[:100]), known, 1, LEAST_LIKENESS):
                template = translatable("the key {key} is ignored: did you mean {known}?")
                cause = BadFileError(template, key=quoted(key), known=quoted(near))
                self._warnings.append(placed(place.lstrip("."), cause))


def _check_entry(check: Check, key: str, value: object, place: str) -> object:
    return check({key: value}, place)


def _words_of(kind: inspect.Type) -> list[str]:
    if isinstance(kind, inspect.EnumType):
        return [str(member.value) for member in kind.cls]
    return list(map(str, kind.values)) if isinstance(kind, inspect.LiteralType) else []


def _word(typed: str, kind: inspect.Type, place: str) -> str:
    words = _words_of(kind)
    if typed in words or not words:
        return typed
    for word in words:
        if as_key(word) == as_key(typed):
            return word
    raise _unknown(typed, words, place)


def _unknown(typed: str, words: list[str], place: str) -> ToppletopError:
    template = translatable("{name} is unknown: use {known}")
    cause = BadFileError(template, name=quoted(typed), known=", ".join(words))
    return placed(place.lstrip("."), cause)
