"""The round wooden table, and the dim playroom around it."""

from dataclasses import replace

import numpy as np
from PIL import Image

from assets.mesh import Mesh, floats, merge
from assets.painting import wood_grain
from assets.palette import OAK, WHITE, Rgb, blend
from assets.solids import box, lathe, ring

TABLE_RADIUS_MM = 450.0
FLOOR_MM = -520.0
WALL_MM = 4200.0
GRAIN_PIXELS = 1024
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


def _floor() -> Mesh:
    wool: list[Rgb] = [(44, 74, 78), (38, 62, 68), (44, 74, 78), (124, 84, 52), (96, 44, 40)]
    edges = [0, 420, 560, 700, 840, 900, 1100, 1160, 1300, 1440, 1520]
    paints = [wool[n] for n in (1, 0, 1, 0, 3, 4, 3, 0, 1, 3)]
    bands = [ring(edges[n], edges[n + 1], paint, 48) for n, paint in enumerate(paints)]
    floor = merge([*bands, ring(edges[-1], WALL_MM + 60, (84, 54, 38), 48)])
    reach = np.hypot(floor.points[:, 0], floor.points[:, 1])
    return floor.shaded(np.interp(reach, (0, 560, 840, 1500, WALL_MM), (0.3, 0.5, 0.95, 0.75, 0.4)))


def _walls() -> Mesh:
    stripes = 90
    width = 2 * np.pi * WALL_MM / stripes + 2
    papers: list[Rgb] = [(70, 46, 42), (62, 40, 38)]
    panel = box((width, 10, 3000))
    panel = panel.shaded(np.where(panel.points[:, 2] > 0, 0.35, 1)).moved(0, WALL_MM, 1500)
    skirting = box((width, 30, 150), (74, 52, 38)).moved(0, WALL_MM, 75)
    pieces = [
        replace(panel, colours=panel.colours * panel.painted(paper).colours) + skirting
        for paper in papers
    ]
    return merge(pieces[n % 2].turned(360 * n / stripes) for n in range(stripes))


def playroom() -> Mesh:
    """Everything but the table's top, with its light already in its colours."""
    turned = [(240, 0), (230, 30), (80, 70), (50, 160), (85, 280), (50, 400), (160, 492)]
    leg = lathe(turned, OAK, 20)
    leg = leg.shaded(0.3 + 0.12 * leg.normals[:, 0])
    return merge([leg, _floor(), _walls()]).moved(z=FLOOR_MM)
