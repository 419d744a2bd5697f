"""Reads a game's `options`: the house rules that its table agreed on."""

from collections.abc import Mapping
from typing import TypeVar

from match.files import convert
from match.files.spelling import with_keys
from rules.errors import BadFileError, translatable
from rules.text import quoted

T = TypeVar("T")


def read_options(entries: Mapping[str, object], usual: T) -> T:
    """`usual` is a dataclass. A misspelt option is refused: it would change the rules."""
    entries = with_keys(entries, vars(usual))
    if unknown := entries.keys() - vars(usual).keys():
        raise BadFileError(
            translatable("options: {name} is unknown: use {known}"),
            name=quoted(min(unknown)),
            known=", ".join(vars(usual)),
        )
    return convert(entries, type(usual), "options")


def switched_on(options: object) -> list[str]:
    """The keys of a dataclass of options that aren't as usual."""
    usual = vars(type(options)())
    return [key for key, value in vars(options).items() if value != usual[key]]
