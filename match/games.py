"""Starts a match of any declared game, alone or in a series."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath
from pkgutil import resolve_name

from match.base import Match
from match.catalogue import GAMES, declared
from match.series import Arrangement, Series
from match.setup import Setup, new_seed
from rules.errors import BadFileError, SetupError, ToppletopError, translatable
from rules.text import quoted


def match_type(game: str) -> type[Match]:
    found: type[Match] = resolve_name(declared(game).match)
    return found


def new_match(
    setup: Setup,
    map_name: str | None = None,
    house_rules: Collection[str] = (),
    rounds: Sequence[str] = (),
) -> Match:
    """`map_name` is a name or a file, and `house_rules` are the keys of those that are on."""
    game = declared(setup.game)
    if map_name is not None and not game.maps:
        titles = ", ".join(each.title for each in GAMES.values() if each.maps)
        raise SetupError("Only {games} is played on a map", games=titles)
    if rounds and not game.rounds:
        titles = ", ".join(each.title for each in GAMES.values() if each.rounds)
        raise SetupError("Only {games} has rounds to name", games=titles)
    known = {rule.key: rule.on for rule in game.house_rules}
    if unknown := set(house_rules) - known.keys():
        raise SetupError(
            "{game} has no house rule {name}: it has {known}",
            game=game.title,
            name=quoted(min(unknown)),
            known=", ".join(known) or "none",
        )
    options = {key: known[key] for key in house_rules} | (
        {"rounds": list(rounds)} if rounds else {}
    )
    return match_type(game.name).begin(setup, map_name, options)


def begin_series(
    setup: Setup, games: Sequence[str], arrangements: Mapping[str, Arrangement]
) -> Match:
    """The first of those games. Whatever would stop a later one is refused now."""
    series = Series(games=tuple(map(str, games)), arrangements=arrangements)
    series.check(setup.game, setup.seats)
    first = _arranged(replace(setup, game=games[0]), series)
    for game in set(games) - {games[0]}:
        first.warnings = [*first.warnings, *_on_any_map(replace(setup, game=game), series).warnings]
    first.series = series
    return first


def next_match(match: Match) -> Match:
    """The next of its series, or a rematch that keeps the tally, or the same series afresh."""
    series = match.series_so_far
    if series.champions:
        series = Series(games=series.games, arrangements=series.arrangements)
    setup = replace(
        match.setup,
        game=series.next_game or match.setup.game,
        seed=new_seed(),
        first_seat=(match.setup.first_seat + 1) % len(match.setup.seats),
    )
    if setup.game == match.setup.game:
        following = match.rematch(setup)
    else:
        following = _on_any_map(setup, series)
    following.series = series
    return following


def _arranged(setup: Setup, series: Series) -> Match:
    arrangement = series.arrangements.get(setup.game, Arrangement())
    return new_match(setup, arrangement.map_name, arrangement.house_rules)


def _on_any_map(setup: Setup, series: Series) -> Match:
    """A map that has been lost must not end the evening, nor change its house rules."""
    try:
        return _arranged(setup, series)
    except ToppletopError as error:
        arrangement = series.arrangements.get(setup.game, Arrangement())
        if arrangement.map is None:
            raise
        match = new_match(setup, None, arrangement.house_rules)
        template = translatable("The map {name} can't be used, so the usual one is. {cause}")
        name = quoted(PurePath(arrangement.map).stem)
        match.warnings = [BadFileError(template, name=name, cause=error)]
        return match
