"""Starts a match of any declared game."""

from collections.abc import Collection
from pkgutil import resolve_name

from match.base import Match
from match.catalogue import GAMES, declared
from match.setup import Setup
from rules.errors import SetupError
from rules.text import quoted


def match_type(game: str) -> type[Match]:
    found: type[Match] = resolve_name(declared(game).match)
    return found


def new_match(
    setup: Setup, map_name: str | None = None, house_rules: Collection[str] = ()
) -> Match:
    """`map_name` is a name or a file, and `house_rules` are the keys of those that are on."""
    game = declared(setup.game)
    if map_name is not None and not game.maps:
        titles = ", ".join(each.title for each in GAMES.values() if each.maps)
        raise SetupError("Only {games} is played on a map", games=titles)
    known = {rule.key: rule.on for rule in game.house_rules}
    if unknown := set(house_rules) - known.keys():
        raise SetupError(
            "{game} has no house rule {name}: it has {known}",
            game=game.title,
            name=quoted(min(unknown)),
            known=", ".join(known) or "none",
        )
    return match_type(game.name).begin(setup, map_name, {key: known[key] for key in house_rules})
