"""What must hold between any two moves: in a saved game, and in the tests and the soak."""

from match.table.session import Played
from physics.seats.table import Position
from physics.siege.judge import held_up, to_be_cleared
from physics.siege.yard import is_in_yard
from rules.errors import BadFileError, translatable
from rules.siege.state import State


def check_poses(position: Position) -> None:
    """Before the rules are told any height."""
    for piece in (piece for column in position.columns for piece in column):
        if piece not in position.poses:
            raise BadFileError(translatable("{piece} is in a stack, but has no pose"), piece=piece)


def check_standing(played: Played, after: Position) -> None:
    """Only roughly, so that no true game is ever refused for a rounded pose."""
    moved = {piece.owner for piece, _pose in played.move.poses}
    for seat, column in enumerate(after.columns):
        if seat not in moved and column == played.before.columns[seat]:
            continue
        place = after.place(seat)
        if len(held_up(column, after.poses, place)) != len(column):
            raise BadFileError(
                translatable(
                    "the pieces of seat {seat}'s stack overlap, or don't rest on each other"
                ),
                seat=seat,
            )
        for piece in after.loose[seat]:
            if not is_in_yard(place, after.poses[piece][:2], -1.0):
                raise BadFileError(translatable("{piece} is outside its yard"), piece=piece)


def check_invariants(state: State, position: Position) -> None:
    """Raises AssertionError, even under `python -O`, naming what is wrong."""
    in_hand = [state.turn.card] if state.turn else []
    cards = [*state.deck, *state.discard, *filter(None, state.market), *in_hand]
    _require(sorted(cards) == sorted(state.terms.deck), "a card was made or lost")
    _require(position.stacks == state.towers, "the rules and the table disagree on the towers")
    _require(position.loose == state.walls, "the rules and the table disagree on the walls")
    _require(not to_be_cleared(position), "something was left that should have been cleared")


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise AssertionError(fault)
