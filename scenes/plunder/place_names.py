"""The names in our own maps are translated. Those in a player's map are theirs, and stay."""

from functools import cache, lru_cache

from assets.language import _
from match.plunder.maps import shipped_names
from rules.plunder.city import City
from rules.text import folded

_our_names = cache(shipped_names)


@lru_cache(maxsize=4)
def _is_ours(city: City) -> bool:
    """By its names, since a saved game holds the map itself and not where it came from."""
    return {city.name, *(quarter.name for quarter in city.quarters)} <= _our_names()


def said_to_be_the_treasury(name: str) -> str:
    """Whatever a player has called it."""
    word = _("Treasury")
    return name if folded(word) in folded(name) else f"{name} ({word})" if name else word


def in_own_language(city: City, name: str) -> str:
    return _(name) if _is_ours(city) else name
