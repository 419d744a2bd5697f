"""A card: its frame, its back and its shape."""

import math
from dataclasses import replace
from functools import lru_cache

from PIL import Image

from assets.mesh import Mesh, floats, merge
from assets.painting import Canvas
from assets.palette import BRICK, GOLD, INK, PAINTS, PAPER, PAPER_SHADE, WALNUT, blend
from assets.solids import polygon, prism
from assets.toys.sketches import draw_imp_head
from match.setup import Colour
from physics.pieces.forms import CARD_MM

WIDTH, HEIGHT = 264, 378
_CORNER = 22


def blank_face(colour: Colour) -> Canvas:
    """A frame in that colour, for a game to print in."""
    paint, canvas = PAINTS[colour], Canvas(WIDTH, HEIGHT, (*PAPER, 0))
    canvas.box((0, 0, WIDTH, HEIGHT), PAPER, _CORNER)
    canvas.box((10, 10, WIDTH - 10, HEIGHT - 10), paint, 15, INK, 2)
    canvas.box((30, 62, WIDTH - 30, HEIGHT - 26), PAPER, 18, INK, 3)
    for x in (42, WIDTH - 42):
        canvas.shape(colour, (x, 37), 18)
    draw_imp_head(canvas, paint, (WIDTH / 2, 52), 58)
    return canvas


def plain_face(colour: Colour) -> Image.Image:
    canvas = blank_face(colour)
    canvas.shape(colour, (WIDTH / 2, HEIGHT * 0.58), 70, blend(PAINTS[colour], INK, 0.1))
    return canvas.image()


@lru_cache(maxsize=1)
def card_back() -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT, (*PAPER, 0))
    canvas.box((0, 0, WIDTH, HEIGHT), PAPER, _CORNER)
    canvas.box((10, 10, WIDTH - 10, HEIGHT - 10), WALNUT, 15)
    for row in range(10):
        for column in range(6 - row % 2):
            x, y = 37 + column * 38 + row % 2 * 19, 36 + row * 34
            diamond = [(x - 9, y), (x, y - 12), (x + 9, y), (x, y + 12)]
            canvas.polygon(diamond, blend(WALNUT, GOLD, 0.3))
    canvas.circle((WIDTH / 2, HEIGHT / 2), 92, PAPER_SHADE, GOLD, 7)
    draw_imp_head(canvas, BRICK, (WIDTH / 2, HEIGHT / 2), 92)
    return canvas.image()


def both_sides(face: Image.Image) -> Image.Image:
    sheet = Image.new("RGB", (2 * WIDTH, HEIGHT), PAPER)
    for left, side in ((0, face), (WIDTH, card_back())):
        sheet.paste(side, (left, 0), side)
    return sheet


@lru_cache(maxsize=1)
def card() -> Mesh:
    """Face up, for the picture from `both_sides`. The top of the print is toward -x."""
    length, width, thickness = CARD_MM
    radius = _CORNER * width / WIDTH
    outline = [
        (
            sx * (length / 2 - radius) + radius * math.cos(angle),
            sy * (width / 2 - radius) + radius * math.sin(angle),
        )
        for corner, (sx, sy) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1)))
        for angle in (math.pi / 2 * (corner + step / 3) for step in range(4))
    ]
    side = polygon(outline).moved(z=thickness / 2)
    side = replace(side, uvs=floats([(y / width + 0.5, 0.5 - x / length) for x, y in outline]))
    edge = prism(outline, thickness * 0.9).moved(z=-thickness * 0.45)
    walls = replace(
        edge, triangles=edge.triangles[abs(edge.normals[edge.triangles[:, 0], 2]) < 0.5]
    )
    back = side.mapped(0.5, 0, 1, 1).turned(pitch=180)
    return merge([side.mapped(0, 0, 0.5, 1), back, walls])
