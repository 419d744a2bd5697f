"""Finds each game's match. Imports are late, so that one game never loads the other's physics."""

from match.base import Match
from match.setup import Game, Setup
from rules.errors import SetupError, translatable


def match_type(game: Game) -> type[Match]:
    if game is Game.IMPLOSION:
        from match.implosion.game import ImplosionMatch

        return ImplosionMatch
    from match.plunder.game import PlunderMatch

    return PlunderMatch


def new_match(setup: Setup, map_name: str | None = None) -> Match:
    """A new game with the usual options. `map_name` is what `--map` takes: a name or a file."""
    if setup.game is Game.PLUNDER:
        from match.plunder.game import PlunderMatch
        from match.plunder.maps import find_map

        return PlunderMatch(setup, find_map(map_name))
    if map_name is not None:
        raise SetupError(translatable("Only Race for Plunder is played on a map"))
    return match_type(setup.game)(setup)
