"""The six printed screens, and the folded card that they are printed on."""

import math
from collections.abc import Callable
from dataclasses import replace
from random import Random

import numpy as np
from PIL import Image

from assets.mesh import Mesh, floats, merge
from assets.painting import Canvas, shaded
from assets.palette import GOLD, INK, PAINTS, PAPER, WHITE, Rgb, blend
from assets.solids import box
from match.setup import Colour
from physics.pieces.forms import BLOCKS
from rules.events import Kind

WIDTH, HEIGHT = 920, 280
_BAND, _LOW_WALL = 34, 64


def _sky(top: Rgb, bottom: Rgb) -> Canvas:
    return Canvas(WIDTH, HEIGHT, shaded(top, bottom, np.linspace(0, 1, 64)[:, None]), zoom=4)


def _hills(canvas: Canvas, level: float, swell: float, length: float, paint: Rgb) -> None:
    crest = [(x, level + swell * math.sin(x / length + level)) for x in range(0, WIDTH + 4, 4)]
    canvas.polygon([*crest, (WIDTH, HEIGHT), (0, HEIGHT)], paint)


def _cloud(canvas: Canvas, x: float, y: float, paint: Rgb = WHITE) -> None:
    for dx, dy, radius in ((-26, 4, 15), (-6, -6, 21), (18, 0, 17), (36, 6, 12)):
        canvas.circle((x + dx, y + dy), radius, paint)


def _volcanoes(chance: Random) -> Canvas:
    canvas, rock = _sky((250, 170, 90), (255, 226, 160)), (110, 70, 66)
    for x, top in ((120, 120), (330, 140), (600, 110), (810, 145)):
        _cloud(canvas, x + 14, top - 44, (240, 220, 205))
        canvas.polygon([(x - 130, HEIGHT), (x - 22, top), (x + 22, top), (x + 130, HEIGHT)], rock)
        drips = [(x + 46 - 15 * n, top + 30 + 22 * (n % 2)) for n in range(7)]
        canvas.polygon([(x - 22, top), (x + 22, top), *drips], (236, 84, 36))
        for _ in range(7):
            canvas.circle(
                (x + chance.uniform(-50, 50), top - chance.uniform(5, 40)), 4, (236, 84, 36)
            )
    _hills(canvas, 258, 7, 30, (78, 50, 50))
    return canvas


def _night(chance: Random) -> Canvas:
    canvas, black = _sky((36, 44, 100), (110, 110, 180)), (24, 22, 48)
    for _ in range(70):
        canvas.circle(
            (chance.uniform(0, WIDTH), chance.uniform(30, 220)), chance.uniform(1, 3), PAPER
        )
    canvas.circle((590, 108), 44, (255, 240, 190))
    for x, y in ((110, 110), (320, 90), (570, 120), (790, 100), (380, 160)):
        for s in (-1, 1):
            wing = [(0, -4), (18, -16), (38, -2), (26, 0), (20, 8), (12, 3), (0, 12)]
            canvas.polygon([(x + s * dx, y + dy) for dx, dy in wing], black)
            canvas.polygon([(x + s * 7, y), (x + s * 6, y - 15), (x, y - 4)], black)
    _hills(canvas, 228, 16, 70, (52, 58, 104))
    _hills(canvas, 254, 10, 45, black)
    return canvas


def _castle(chance: Random) -> Canvas:
    canvas, stone = _sky((150, 204, 240), (226, 240, 240)), (206, 192, 170)
    for x in (170, 470, 740):
        _cloud(canvas, x, chance.uniform(70, 100))
    canvas.box((0, 186, WIDTH, HEIGHT), stone)
    for x in range(0, WIDTH, 36):
        canvas.box((x, 168, x + 22, 190), stone)
        for y in (204, 232):
            left = x + chance.uniform(0, 14)
            canvas.box((left, y, left + 22, y + 12), blend(stone, INK, 0.14), 3)
    for x in (80, 300, 620, 840):
        canvas.box((x - 30, 128, x + 30, HEIGHT), blend(stone, WHITE, 0.3), 0, INK, 2)
        canvas.polygon([(x - 40, 130), (x, 62), (x + 40, 130)], (190, 76, 62), INK, 2)
        canvas.box((x - 8, 150, x + 8, 182), INK, 8)
    _hills(canvas, 264, 5, 40, (104, 162, 86))
    return canvas


def _toadstools(chance: Random) -> Canvas:
    canvas = _sky((126, 180, 130), (222, 236, 176))
    for x in range(20, WIDTH, 74):
        canvas.box((x, 0, x + chance.uniform(14, 28), HEIGHT), (116, 156, 116))
    _hills(canvas, 236, 10, 60, (86, 138, 82))
    for x, size in ((70, 50), (165, 32), (310, 58), (610, 54), (760, 34), (850, 52)):
        y = 262 - size * 1.7
        canvas.box((x - size / 4, y, x + size / 4, 268), PAPER, size / 5, INK, 2)
        cap = [
            (x + size * math.cos(a), y - size * 0.85 * math.sin(a))
            for a in np.linspace(0, math.pi, 40)
        ]
        canvas.polygon(cap, (222, 104, 54), INK, 2)
        for dx, dy in ((-0.55, 0.25), (0, 0.55), (0.5, 0.28)):
            canvas.circle((x + dx * size, y - dy * size), size / 7, PAPER)
    return canvas


def _sea(chance: Random) -> Canvas:
    canvas = _sky((130, 214, 220), (44, 134, 168))
    _hills(canvas, 256, 8, 50, (238, 214, 156))
    for x in range(30, WIDTH, 95):
        weed = [(x + 7 * math.sin(y / 11), 262 - y) for y in range(0, chance.randrange(50, 110), 4)]
        canvas.line(weed, (44, 122, 96), 9)
    for x, y, s in ((90, 110, 1), (300, 150, 1), (370, 84, -1), (600, 120, -1), (800, 140, -1)):
        canvas.polygon(
            [(x - s * 20, y), (x - s * 50, y - 18), (x - s * 50, y + 18)], (250, 140, 60), INK, 2
        )
        canvas.ellipse((x - 32, y - 20, x + 32, y + 20), GOLD, INK, 2)
        canvas.circle((x + s * 16, y - 5), 4, INK)
        for n in range(3):
            canvas.circle((x + s * (40 + 5 * n), y - 14 - 17 * n), 3 + n * 1.5, None, WHITE, 2)
    return canvas


def _circus(chance: Random) -> Canvas:
    canvas = _sky(PAPER, PAPER)
    for x in range(0, WIDTH, 80):
        canvas.box((x, 0, x + 40, HEIGHT), (240, 176, 164))
    flags = ((236, 96, 72), GOLD, (70, 160, 170))
    for n, x in enumerate(range(0, WIDTH, 46)):
        left, right = (52 + 30 * abs(math.sin(edge * math.pi / 230)) for edge in (x, x + 46))
        canvas.polygon(
            [(x, left), (x + 46, right), (x + 23, (left + right) / 2 + 40)], flags[n % 3], INK, 2
        )
    canvas.box((0, 250, WIDTH, HEIGHT), (150, 62, 70))
    for n, x in enumerate((80, 170, 320, 600, 750, 850)):
        y = chance.uniform(160, 190)
        canvas.line([(x, y), (x + 5, 252)], INK, 2)
        canvas.ellipse((x - 22, y - 28, x + 22, y + 26), flags[n % 3], INK, 2)
    return canvas


DESIGNS: tuple[Callable[[Random], Canvas], ...] = (
    _volcanoes,
    _night,
    _castle,
    _toadstools,
    _sea,
    _circus,
)
# Where none is dealt: a design against which pieces of that colour stand out.
BEHIND = dict(zip(Colour, (4, 0, 1, 2, 3, 5), strict=True))


def screen_print(design: int, colour: Colour) -> Image.Image:
    """The picture, under a band in its owner's colour and shape."""
    canvas = DESIGNS[design](Random(design))
    _band(canvas, colour, 0, _BAND)
    # Fine enough for a close-up at 4K.
    return canvas.image(fineness=2)


def glass_print(colour: Colour) -> Image.Image:
    """For a screen that is in the way: a low wall, with glass above it."""
    canvas = Canvas(WIDTH, HEIGHT, (*WHITE, 26))
    _band(canvas, colour, HEIGHT - _LOW_WALL, _LOW_WALL)
    return canvas.image()


def _band(canvas: Canvas, colour: Colour, top: int, height: int) -> None:
    canvas.box((0, top, WIDTH, top + height), PAINTS[colour])
    canvas.line([(0, top or height), (WIDTH, top or height)], PAPER, 4)
    for x in range(height * 3 // 5, WIDTH, height * 6 // 5):
        canvas.shape(colour, (x, top + height / 2), height * 0.3)


def screen() -> Mesh:
    """The print runs across all three panels, on both sides. The edges take the band's colour."""
    blocks = BLOCKS[Kind.SCREEN]
    total_mm = sum(block.size_mm[0] for block in blocks)
    panels, left = [], 0.0
    for block in blocks:
        panel = box(block.size_mm, WHITE, 0.4)
        share = block.size_mm[0] / total_mm
        printed = panel.mapped(left, 0, left + share, 1).uvs
        uvs = np.where(abs(panel.normals[:, 1:2]) > 0.5, printed, floats((0.002, 0.99)))
        panels.append(replace(panel, uvs=uvs).turned(block.yaw_deg).moved(*block.centre_mm))
        left += share
    return merge(panels)
