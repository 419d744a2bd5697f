"""The names in our own maps are translated. Those in a player's map are theirs, and stay."""

from functools import cache, lru_cache

from assets.language import _
from match.plunder.maps import shipped_names
from rules.plunder.city import City

_our_names = cache(shipped_names)


@lru_cache(maxsize=4)
def _is_ours(city: City) -> bool:
    """By its names, since a saved game holds the map itself and not where it came from."""
    return {city.name, *(quarter.name for quarter in city.quarters)} <= _our_names()


def in_own_language(city: City, name: str) -> str:
    return _(name) if _is_ours(city) else name
