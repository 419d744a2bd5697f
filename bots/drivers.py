"""Finds each game's bots. The import is late, so that one game never loads the other's physics."""

from collections.abc import Callable
from importlib import import_module

from match.base import Match


def play_out(match: Match, after_move: Callable[[], None] | None = None) -> None:
    """Plays a game of bots to its end."""
    import_module(f"bots.{match.setup.game}.driver").play_out(match, after_move)
