"""The round wooden table, and the dim playroom around it."""

import math
import random
from dataclasses import replace

import numpy as np
from PIL import Image

from assets.mesh import Mesh, floats, merge
from assets.painting import wood_grain
from assets.palette import OAK, WHITE, Rgb, blend
from assets.solids import lathe, quad, ring
from physics.tabletop import TABLE_RADIUS_MM

FLOOR_MM = -520.0
WALL_MM = 3000
GRAIN_PIXELS = 2048
PLANKS = 8


def table_grain() -> Image.Image:
    picture = Image.new("RGB", (GRAIN_PIXELS, GRAIN_PIXELS))
    width = GRAIN_PIXELS // PLANKS
    for plank in range(PLANKS):
        light = blend((222, 172, 112), (204, 150, 94), plank * 3 % 5 / 4)
        grain = wood_grain(GRAIN_PIXELS, width, light, (158, 102, 58), seed=plank * 3)
        picture.paste(grain, (0, plank * width))
        picture.paste((150, 100, 58), (0, plank * width, GRAIN_PIXELS, plank * width + 1))
    return picture


def table_top() -> Mesh:
    """The lamp's pool of light is in its vertex colours, where it costs nothing to draw."""
    edge = TABLE_RADIUS_MM
    rim = [(edge - 8, -26.0), (edge + 2, -20.0), (edge + 4, -8.0), (edge + 2.5, -2.0)]
    top = lathe([*rim, *((edge * share, 0) for share in (1, 0.99, 0.8, 0.55, 0.3, 0))], WHITE, 72)
    reach = np.hypot(top.points[:, 0], top.points[:, 1]) / edge
    brightness = (1.02 - 0.3 * reach**2.5) * np.where(top.points[:, 2] < -1, 0.8, 1)
    return replace(top, uvs=floats(top.points[:, :2] / (2.04 * edge) + 0.5)).shaded(brightness)


def _rug() -> Mesh:
    teal, dark, ochre, plum = (52, 88, 92), (44, 74, 80), (146, 102, 62), (112, 52, 46)
    edges = [0, 420, 560, 700, 840, 900, 1100, 1160, 1300, 1440, 1520]
    wool = [dark, teal, dark, teal, ochre, plum, ochre, teal, dark, ochre]
    return merge(ring(edges[n], edges[n + 1], paint, 64) for n, paint in enumerate(wool)).moved(z=8)


def _floorboards() -> Mesh:
    chance, width, length = random.Random(2), 200, 900
    board = quad(length, width)
    return merge(
        board.painted(blend((130, 94, 66), (102, 70, 50), chance.random())).moved(x, y)
        for row, y in enumerate(range(-WALL_MM, WALL_MM + 1, width))
        for x in range(-WALL_MM - row * 370 % length, WALL_MM + length, length)
        if 1000 < math.hypot(x, y) < WALL_MM + length / 2
    )


def _walls() -> Mesh:
    """They face inward only, so a camera that backs out through them still sees the table."""
    stripes = 96
    width = math.tau * WALL_MM / stripes + 1

    def band(bottom: float, top: float, paint: Rgb) -> Mesh:
        return (
            quad(width, top - bottom, paint).turned(pitch=90).moved(0, WALL_MM, (top + bottom) / 2)
        )

    pieces = [
        merge([band(0, 110, (150, 116, 82)), band(110, 2600, paper)])
        for paper in ((124, 78, 60), (108, 66, 52))
    ]
    return merge(pieces[n % 2].turned(360 * n / stripes) for n in range(stripes))


def playroom() -> Mesh:
    """Everything but the table's top, with its light already in its colours."""
    turned = [(240, 0), (230, 30), (80, 70), (50, 160), (85, 280), (50, 400), (160, 492)]
    leg = lathe(turned, OAK, 20)
    leg = leg.shaded(0.9 + 0.35 * leg.normals[:, 0])
    room = merge([leg, _rug(), _floorboards(), _walls()])
    reach = np.linalg.norm(room.points, axis=1)
    light = np.interp(
        reach, (0, 560, 840, 1500, WALL_MM, 4200), (0.3, 0.45, 0.92, 0.88, 0.78, 0.28)
    )
    return room.shaded(light).moved(z=FLOOR_MM)
