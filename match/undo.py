"""How far undo and redo go in a game with bots.

Bots would only make their moves again, so it goes back to a person's. Ask first: while there
is an objection, nothing is touched.
"""

from match.base import Match
from rules.errors import IllegalMoveError


def objection_to_undo(match: Match) -> str | None:
    return match.objection_to_undo(_moves_back_to_a_person(match))


def somebody_elses_move(match: Match) -> int | None:
    """The seat whose move an undo would take back, unless it is that person's own go."""
    movers, people = match.movers, sum(not seat.bot for seat in match.setup.seats)
    back = _moves_back_to_a_person(match)
    mover = movers[-back] if back <= len(movers) else None
    return mover if people > 1 and mover != match.actor else None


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
