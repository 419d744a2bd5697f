"""The faces of IMPlosion's cards."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from assets.painting import Canvas
from assets.palette import GOLD, INK, PAPER
from assets.toys.cards import WIDTH, blank_face
from assets.toys.sketches import draw_cube
from match.setup import Colour, Seat
from rules.events import Piece
from rules.implosion.state import FLICK_CARD, face_of

_CUBE_SPOTS = {
    2: [(0, 0), (0.12, 1)],
    3: [(-0.55, 0), (0.55, 0), (0, 1)],
    4: [(-0.55, 0), (0.55, 0), (-0.5, 1), (0.6, 1)],
    5: [(-1.1, 0), (0, 0), (1.1, 0), (-0.55, 1), (0.55, 1)],
    6: [(-1.1, 0), (0, 0), (1.1, 0), (-1.05, 1), (0.03, 1), (1.12, 1)],
}


@lru_cache(maxsize=6)
def flick_mark(colour: Colour) -> Image.Image:
    """A flying cube. A little 1 card beside a score would be read as part of the number."""
    canvas = Canvas(72, 60, (*INK, 0))
    for y, left in ((18, 10), (30, 3), (42, 10)):
        canvas.line([(left, y), (26, y)], INK, 9)
        canvas.line([(left + 1, y), (25, y)], PAPER, 5)
    canvas.box((27, 7, 72, 53), PAPER, 8)
    draw_cube(canvas, colour, (49.5, 30), 39)
    return canvas.image()


def face_of_card(seats: Sequence[Seat], card: Piece) -> Image.Image:
    return card_face(seats[card.owner].colour, face_of(card))


@lru_cache(maxsize=12)
def card_face(colour: Colour, number: int) -> Image.Image:
    canvas = blank_face(colour)
    canvas.text((WIDTH / 2, 158), str(number), 150, INK)
    if number == FLICK_CARD:
        for y, left in ((268, 70), (288, 50), (308, 76)):
            canvas.line([(left, y), (122, y)], INK, 6)
        burst = [
            (168 + radius * math.cos(n * math.pi / 9), 288 + radius * math.sin(n * math.pi / 9))
            for n, radius in enumerate((58, 40) * 9)
        ]
        canvas.polygon(burst, GOLD)
        draw_cube(canvas, colour, (166, 288), 54)
    for across, up in _CUBE_SPOTS.get(number, ()):
        draw_cube(canvas, colour, (WIDTH / 2 + across * 52, 312 - up * 51), 52)
    return canvas.image()
