"""Where the piles of spare cubes and the heaps of cards lie, on a table with seats."""

from collections.abc import Sequence
from functools import cache

from physics.pieces.forms import CARD_MM, CUBE_MM
from physics.pieces.plane import Point
from physics.seats.marks import Place, seat_place
from physics.world import Block, Pose

PILE_ROW = 7
PILE_ROWS = 3
PILE_PITCH_MM = CUBE_MM + 1.5
PILE_BEHIND_MM = 92.0
DECK_RADIUS_MM = 375.0
DECK_SPACING_MM = 30.0


def deck_place(seats: int) -> Place:
    """The deck lies to its left, and the discards to its right."""
    return Place(180 / seats, DECK_RADIUS_MM)


def _pile_spot(index: int) -> Point:
    row, column = divmod(index, PILE_ROW)
    return ((column - (PILE_ROW - 1) / 2) * PILE_PITCH_MM, -PILE_BEHIND_MM - row * PILE_PITCH_MM)


@cache
def pile_poses(seat: int, seats: int) -> tuple[Pose, ...]:
    place, spots = seat_place(seat, seats), map(_pile_spot, range(PILE_ROW * PILE_ROWS))
    return tuple(place.pose(x_mm, y_mm, CUBE_MM / 2) for x_mm, y_mm in spots)


def card_heap_pose(seats: int, index: int, *, discard: bool) -> Pose:
    x_mm = DECK_SPACING_MM if discard else -DECK_SPACING_MM
    return deck_place(seats).pose(x_mm, 0, (index + 0.5) * CARD_MM[2], 90)


def furniture(piles: Sequence[int], deck: int, discard: int) -> list[Block]:
    """Piles and heaps of cards are out of play, but a flying cube can't pass through them."""
    blocks = []
    for seat, count in enumerate(piles):
        for first in range(0, count, PILE_ROW):
            (left, y), (right, _) = _pile_spot(first), _pile_spot(min(first + PILE_ROW, count) - 1)
            size = (right - left + CUBE_MM, CUBE_MM, CUBE_MM)
            blocks.append(seat_place(seat, len(piles)).block(size, (left + right) / 2, y))
    for count, x_mm in ((deck, -DECK_SPACING_MM), (discard, DECK_SPACING_MM)):
        if count:
            size = (CARD_MM[1], CARD_MM[0], count * CARD_MM[2])
            blocks.append(deck_place(len(piles)).block(size, x_mm, 0))
    return blocks
