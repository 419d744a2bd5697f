"""What must hold between any two moves: in a saved game, and in the tests and the soak."""

from functools import partial

from match.table.checks import check_columns, require
from match.table.session import Played
from physics.implosion.judge import standing_column
from physics.seats.table import Position
from rules.events import Kind
from rules.implosion.state import State, all_cards, count_of, cubes_of, is_spare, told_apart


def _stands(position: Position, seat: int) -> bool:
    column = position.columns[seat]
    return standing_column(column, position.poses, position.place(seat).point()) == column


def check_stacks(played: Played, after: Position) -> None:
    check_columns(played, after, partial(_stands, after))


def check_invariants(state: State, position: Position) -> None:
    seats = len(state.stacks)
    hanging = state.sudden_death.hanging if state.sudden_death else ()
    held = [piece for group in (*state.stacks, *state.piles) for piece in group]
    found = sorted(p for p in (*held, *hanging, *state.deck, *state.discard) if not is_spare(p))
    cards = told_apart(all_cards(seats, state.options))
    made = sorted([*cards, *(cube for seat in range(seats) for cube in cubes_of(seat))])
    require(found == made, "a cube or a card was made or lost")
    require(position.stacks == state.stacks, "the rules and the table disagree on the stacks")
    require(len(position.poses) == seats + sum(map(len, position.columns)), "a stray piece")
    require(bool(state.winners) != (state.actor is not None), "nobody's go, and no winner")
    for seat, column in enumerate(position.columns):
        require(_stands(position, seat), f"seat {seat}'s stack doesn't stand as judged")
        score = count_of(Kind.CUBE, column) + count_of(Kind.CARD, column) / 2
        require(bool(state.sudden_death) or state.tally.scores[seat] == score, "a wrong score")
