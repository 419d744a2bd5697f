"""What a card would score in this turn, if all went well. It is printed on the card."""

from itertools import starmap

from physics.pieces.forms import CUBE_MM
from physics.pieces.geometry import resting_pose, top_mm
from physics.siege.hand import handed_way_up
from physics.siege.judge import breadth_mm
from rules.siege.cards import Card
from rules.siege.state import State, whole_cubes


def points_at_best(state: State, card: Card, seat: int) -> int:
    """With each piece on the tower as it is handed over; or with the richest target felled."""
    if card.flick:
        own = state.tower_points(seat) * state.terms.flickers_score
        return own + max(map(state.prize, state.targets_of(seat)), default=0)
    placed = [(kind, resting_pose(kind, 0, 0, way_up=handed_way_up(kind))) for kind in card.pieces]
    height_mm = state.heights[seat] * CUBE_MM + sum(starmap(top_mm, placed))
    breadth = max(state.breadth(seat), whole_cubes(max(starmap(breadth_mm, placed))))
    return state.points_for(whole_cubes(height_mm), breadth)
