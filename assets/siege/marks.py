"""What is painted on Imp Siege's table, and the signs that float over it."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from assets.lettering import text_width
from assets.mesh import Mesh, merge
from assets.painting import Canvas
from assets.palette import DUSK, GOLD, INK, MOSS, OAK, PAINTS, PAPER, PAPER_SHADE, WHITE, Rgb, blend
from assets.solids import cylinder, polygon, sphere, tube
from match.setup import Colour
from physics.seats.marks import seat_place
from physics.siege.yard import yard_outline

_FELT: Rgb = (226, 216, 198)
SIGN_HEIGHT = 96
# A ruler's picture has this many pixels to a cube, and one cube to spare at the top.
RULER_PX_A_CUBE = 48


def yards(colours: Sequence[Colour]) -> Mesh:
    """A felt mat each."""
    parts = (
        polygon(yard_outline(seat_place(seat, len(colours))), blend(PAINTS[colour], _FELT, 0.72))
        for seat, colour in enumerate(colours)
    )
    return merge(parts).moved(z=0.03)


@lru_cache(maxsize=32)
def number_sign(text: str, paint: Rgb = GOLD) -> Image.Image:
    width = text_width(text, 72, True) + 28
    canvas = Canvas(width, SIGN_HEIGHT, (*INK, 0), zoom=1)
    canvas.text((width / 2, SIGN_HEIGHT / 2), text, 72, paint, outline=INK)
    return canvas.image()


def earned_sign(text: str, colour: Colour) -> Image.Image:
    """Whose points they are, and how many."""
    number, side = number_sign(text, blend(PAINTS[colour], WHITE, 0.35)), SIGN_HEIGHT
    canvas = Canvas(number.width + side * 2 // 3, side, (*INK, 0))
    canvas.circle((side / 3, side / 2), side / 3 - 2, PAINTS[colour], INK, 4)
    canvas.shape(colour, (side / 3, side / 2), side / 6)
    picture = canvas.image()
    picture.alpha_composite(number, (side * 2 // 3, 0))
    return picture


def breadth_sign(points: int) -> Image.Image:
    """An arrow from side to side, and what the tower gets for being broad."""
    number, side = number_sign(f"+{points}"), SIGN_HEIGHT
    canvas = Canvas(number.width + side, side, (*INK, 0))
    half = [(0, -9), (18, -9), (18, -24), (44, 0), (18, 24), (18, 9), (0, 9)]
    outline = [*half, *((-x, -y) for x, y in half)]
    canvas.polygon([(side / 2 + x, side / 2 + y) for x, y in outline], GOLD, INK, 6)
    picture = canvas.image()
    picture.alpha_composite(number, (side, 0))
    return picture


def wall_sign(text: str) -> Image.Image:
    """A shield, and the word."""
    words = text_width(text, 54, True)
    canvas = Canvas(words + 110, SIGN_HEIGHT, (*INK, 0))
    shield = [(8, 14), (44, 6), (80, 14), (78, 52), (64, 76), (44, 90), (24, 76), (10, 52)]
    canvas.polygon(shield, MOSS, WHITE, 6)
    for left, top in ((22, 28), (45, 28), (33, 44)):
        canvas.box((left, top, left + 21, top + 14), PAPER, 2)
    canvas.text((96 + words / 2, SIGN_HEIGHT / 2), text, 54, PAPER, outline=INK)
    return canvas.image()


def ruler(line_cubes: int, reached: int) -> Image.Image:
    """It counts cubes up to the line. What the tower would score is gold."""
    step, height = RULER_PX_A_CUBE, (line_cubes + 1) * RULER_PX_A_CUBE
    canvas = Canvas(step, height, (*INK, 0))
    for number in range(1, line_cubes + 1):
        top = height - number * step
        paint = GOLD if number <= reached else (*PAPER_SHADE, 170)
        canvas.box((3, top + 1, step - 3, top + step - 1), paint, 7, (*DUSK, 200), 2)
        canvas.text((step / 2, top + step / 2), str(number), 28, INK, max_width=step - 12)
    return canvas.image()


@lru_cache(maxsize=1)
def turn_icon() -> Image.Image:
    canvas = Canvas(96, 96, (*INK, 0))
    canvas.arc((16, 16, 80, 80), 20, 300, INK, 11)
    canvas.polygon([(52, 4), (86, 34), (44, 42)], INK)
    return canvas.image()


@lru_cache(maxsize=1)
def peace_flag() -> Image.Image:
    canvas = Canvas(SIGN_HEIGHT, SIGN_HEIGHT, (*INK, 0))
    wave = [(20 + 3 * n, 5 * math.sin(n / 3.5)) for n in range(24)]
    cloth = [*((x, 12 + y) for x, y in wave), *((x, 56 + y) for x, y in reversed(wave))]
    canvas.polygon(cloth, WHITE, INK, 4)
    canvas.line([(18, 8), (18, 90)], INK, 10)
    canvas.line([(18, 8), (18, 90)], GOLD, 4)
    return canvas.image()


def post(height_mm: float) -> Mesh:
    return cylinder(6, 3, OAK) + cylinder(1.1, height_mm, OAK, 10)


def flag_on_a_peg() -> Mesh:
    """It stands on z = 0, and flies toward +x."""
    peg = post(46) + sphere(2.2, GOLD).moved(z=47)
    rod = tube([(1 + 2 * n, 2 * math.sin(n / 1.8), 0) for n in range(13)], 0.5, WHITE, 6)
    return peg + rod.scaled(1, 1, 18).moved(z=35)
