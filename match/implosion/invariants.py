"""What must hold between any two moves. The tests and the soak check it after every one."""

from physics.implosion.judge import standing_column
from physics.seats.table import Position
from rules.events import Kind
from rules.implosion.state import State, all_cards, count_of, cubes_of, is_spare, told_apart


def check_invariants(state: State, position: Position) -> None:
    """Raises AssertionError, even under `python -O`, naming what is wrong."""
    seats = len(state.stacks)
    hanging = state.sudden_death.hanging if state.sudden_death else ()
    held = [piece for group in (*state.stacks, *state.piles) for piece in group]
    found = sorted(p for p in (*held, *hanging, *state.deck, *state.discard) if not is_spare(p))
    cards = told_apart(all_cards(seats, state.options))
    made = sorted([*cards, *(cube for seat in range(seats) for cube in cubes_of(seat))])
    _require(found == made, "a cube or a card was made or lost")
    _require(position.stacks == state.stacks, "the rules and the table disagree on the stacks")
    _require(len(position.poses) == seats + sum(map(len, position.columns)), "a stray piece")
    _require(bool(state.winners) != (state.actor is not None), "nobody's go, and no winner")
    for seat, column in enumerate(position.columns):
        standing = standing_column(column, position.poses, position.place(seat).point())
        _require(standing == column, f"seat {seat}'s stack doesn't stand as judged")
        score = count_of(Kind.CUBE, standing) + count_of(Kind.CARD, standing) / 2
        _require(bool(state.sudden_death) or state.tally.scores[seat] == score, "a wrong score")


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise AssertionError(fault)
