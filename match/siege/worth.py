"""What a card would score in this turn, if all went well. It is printed on the card."""

from itertools import starmap

from match.siege.lines import lines_between, walls_of
from physics.pieces.forms import CUBE_MM
from physics.pieces.geometry import resting_pose, top_mm
from physics.seats.table import Position
from physics.siege.hand import handed_way_up
from physics.siege.judge import breadth_mm
from rules.events import Kind
from rules.siege.cards import Card
from rules.siege.state import State, whole_cubes

# A tower counts as walled in if no flick has this chance of reaching it.
_FAIR_CHANCE = 0.4


def prizes(state: State, position: Position, seat: int, missile: Kind) -> dict[int, int]:
    """By rival, what that seat would get for each tower that has no white flag or wall."""
    return {
        rival: state.prize(rival)
        for rival in state.targets_of(seat)
        if any(
            line.gets_through(walls_of(position, [rival, seat]), missile) >= _FAIR_CHANCE
            for line in lines_between(position, seat, rival)
        )
    }


def points_at_best(state: State, position: Position, card: Card, seat: int) -> int:
    """With each piece on the tower as it is handed over; or with the richest target felled."""
    if card.flick:
        own = state.tower_points(seat) * state.terms.flickers_score
        return own + max(prizes(state, position, seat, card.pieces[0]).values(), default=0)
    placed = [(kind, resting_pose(kind, 0, 0, way_up=handed_way_up(kind))) for kind in card.pieces]
    height_mm = state.heights[seat] * CUBE_MM + sum(starmap(top_mm, placed))
    breadth = max(state.breadth(seat), whole_cubes(max(starmap(breadth_mm, placed))))
    return state.points_for(whole_cubes(height_mm), breadth)
