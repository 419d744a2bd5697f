"""Undo and redo at a table with bots, who would only make their moves again.

Ask first: while there is an objection, nothing is touched.
"""

from match.base import Match
from rules.errors import IllegalMoveError, translatable


def objection_to_undo(match: Match) -> str | None:
    return match.objection_to_undo(_moves_back_to_a_person(match))


def objection_to_redo(match: Match) -> str | None:
    return None if match.can_redo else translatable("There is nothing to redo")


def undo_to_person(match: Match) -> None:
    """Takes back a person's last move, and the bots' moves since."""
    if reason := objection_to_undo(match):
        raise IllegalMoveError(reason)
    for _ in range(_moves_back_to_a_person(match)):
        match.undo()


def redo_to_person(match: Match) -> None:
    match.redo()
    while match.can_redo and _is_passed_over(match, match.actor):
        match.redo()


def _is_passed_over(match: Match, seat: int | None) -> bool:
    return match.is_bot(seat) and any(each.bot is None for each in match.setup.seats)


def _moves_back_to_a_person(match: Match) -> int:
    moves = 1
    for seat in reversed(match.movers):
        if not _is_passed_over(match, seat):
            break
        moves += 1
    return moves
