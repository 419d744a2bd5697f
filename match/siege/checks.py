"""What must hold between any two moves: in a saved game, and in the tests and the soak."""

from match.table.checks import check_columns, require
from match.table.session import Played
from physics.seats.table import Position
from physics.siege.judge import held_up, to_be_cleared
from physics.siege.yard import is_in_yard
from rules.errors import BadFileError, translatable
from rules.siege.state import State


def check_standing(played: Played, after: Position) -> None:
    """Only roughly, so that no true game is ever refused for a rounded pose."""

    def stands(seat: int) -> bool:
        column, place = after.columns[seat], after.place(seat)
        for piece in after.loose[seat]:
            if not is_in_yard(place, after.poses[piece][:2], -1.0):
                raise BadFileError(translatable("{piece} is outside its yard"), piece=piece)
        return len(held_up(column, after.poses, place)) == len(column)

    check_columns(played, after, stands)


def check_invariants(state: State, position: Position) -> None:
    in_hand = [state.turn.card] if state.turn else []
    cards = [*state.deck, *state.discard, *filter(None, state.market), *in_hand]
    require(sorted(cards) == sorted(state.terms.deck), "a card was made or lost")
    require(position.stacks == state.towers, "the rules and the table disagree on the towers")
    require(position.loose == state.walls, "the rules and the table disagree on the walls")
    require(not to_be_cleared(position), "something was left that should have been cleared")
