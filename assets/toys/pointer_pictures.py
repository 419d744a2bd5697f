"""What the lesson points with: a pointer with its mouse, and the marks of its path."""

import math

from PIL import Image

from assets.painting import Canvas
from assets.palette import BRICK, GOLD, INK, PAPER, WHITE

POINTER_PIXELS = 256
_ARROW = ((0, 0), (0, 52), (13, 41), (22, 61), (32, 56), (23, 37), (39, 37))


def pointer(*, pressed: bool) -> Image.Image:
    """Its tip is in the middle of the picture."""
    canvas, tip = Canvas(POINTER_PIXELS, POINTER_PIXELS, (*INK, 0)), POINTER_PIXELS / 2
    if pressed:
        canvas.circle((tip, tip), 30, None, INK, 11)
        canvas.circle((tip, tip), 27, None, GOLD, 6)
    canvas.polygon([(tip + x, tip + y) for x, y in _ARROW], WHITE, INK, 4)
    left, top, right, bottom = tip + 52, tip + 22, tip + 118, tip + 120
    middle, knuckle = (left + right) / 2, top + 44
    canvas.box((left, top, right, bottom), PAPER, 32)
    if pressed:
        corner = [
            (middle - 32 * math.sin(n / 4), top + 32 - 32 * math.cos(n / 4)) for n in range(7)
        ]
        canvas.polygon([*corner, (left, knuckle), (middle, knuckle)], BRICK)
    canvas.line([(middle, top + 2), (middle, knuckle)], INK, 4)
    canvas.line([(left + 2, knuckle), (right - 2, knuckle)], INK, 4)
    canvas.box((left, top, right, bottom), None, 32, INK, 5)
    return canvas.image()


def dot() -> Image.Image:
    canvas = Canvas(32, 32, (*INK, 0))
    canvas.circle((16, 16), 14, GOLD, INK, 4)
    return canvas.image()


def arrowhead() -> Image.Image:
    """It points up."""
    canvas = Canvas(64, 64, (*INK, 0))
    canvas.polygon([(32, 6), (58, 56), (32, 44), (6, 56)], GOLD, INK, 5)
    return canvas.image()
