"""The cards, which are pictures of their pieces."""

import math
from functools import lru_cache

from PIL import Image

from assets.painting import Canvas
from assets.palette import GOLD, INK, PAINTS, PAPER, WHITE, Point, blend
from assets.toys.pictures import pieces_picture
from match.setup import Colour
from physics.pieces.geometry import resting_pose, top_mm
from physics.siege.hand import broadside_deg, handed_way_up
from rules.siege.cards import Card

WIDTH, HEIGHT = 200, 260
_SKY = (206, 228, 240)
_FIRE = (232, 96, 40)
_APART_MM = 4.0


def burst(canvas: Canvas, centre: Point, radius: float) -> None:
    x, y = centre
    spikes = [(radius * share, n * math.pi / 9) for n, share in enumerate((1, 0.68) * 9)]
    canvas.polygon([(x + r * math.cos(turn), y + r * math.sin(turn)) for r, turn in spikes], GOLD)


@lru_cache(maxsize=96)
def card_face(card: Card, colour: Colour) -> Image.Image:
    """In the colour of whoever may take it."""
    canvas = Canvas(WIDTH, HEIGHT, (*PAPER, 0))
    canvas.box((0, 0, WIDTH, HEIGHT), PAPER, 18, INK, 3)
    ground = (
        _FIRE if card.flick else blend(_SKY, INK, 0.25 * (PAINTS[colour] == PAINTS[Colour.WHITE]))
    )
    canvas.box((11, 11, WIDTH - 11, HEIGHT - 11), ground, 11, INK, 2)
    if card.flick:
        for y, left in ((100, 34), (130, 20), (160, 38)):
            canvas.line([(left, y), (80, y)], WHITE, 8)
        burst(canvas, (118, 130), 70)
        canvas.paste(_pieces(card, colour, (110, 110)), (58, 70, 178, 190))
    else:
        canvas.paste(_pieces(card, colour, (172, 226)), (14, 17, 186, 243))
    return canvas.image()


def _pieces(card: Card, colour: Colour, size: tuple[int, int]) -> Image.Image:
    """One over another, as they will be handed over."""
    placed, floor_mm = [], 0.0
    for kind in card.pieces:
        way_up = handed_way_up(kind)
        pose = resting_pose(kind, 0, 0, floor_mm, broadside_deg(kind, way_up), way_up)
        placed.append((kind, colour, pose))
        floor_mm = top_mm(kind, pose) + _APART_MM
    return pieces_picture(placed, size)
