"""Finds any declared game's bots."""

from collections.abc import Callable
from pkgutil import resolve_name

from match.base import Match
from match.catalogue import declared


def play_out(match: Match, after_move: Callable[[], None] | None = None) -> None:
    """Plays a game of bots to its end."""
    resolve_name(declared(match.setup.game).bots)(match, after_move)
