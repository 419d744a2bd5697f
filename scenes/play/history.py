"""Undo and redo at a table with bots, who would only make their moves again."""

from match.base import Match
from rules.errors import IllegalMoveError


def _bot_is_next(match: Match) -> bool:
    seats = match.setup.seats
    has_people = any(seat.bot is None for seat in seats)
    return has_people and match.actor is not None and seats[match.actor].bot is not None


def undo_to_person(match: Match) -> None:
    """Takes back a person's last move and the bots' moves since. If it can't, nothing changes."""
    undone = 0
    try:
        while not undone or _bot_is_next(match):
            match.undo()
            undone += 1
    except IllegalMoveError:
        for _ in range(undone):
            match.redo()
        raise


def redo_to_person(match: Match) -> None:
    match.redo()
    while match.can_redo and _bot_is_next(match):
        match.redo()
