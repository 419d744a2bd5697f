"""The round wooden table, with the lamp's pool of light on it."""

from dataclasses import replace

import numpy as np
from PIL import Image

from assets.mesh import Mesh, floats
from assets.painting import wood_grain
from assets.palette import WHITE, blend
from assets.solids import lathe, wide_disc
from physics.pieces.sizes import TABLE_RADIUS_MM

GRAIN_PIXELS = 2048
MIDDLE_MM = 355.0
PLANKS = 8
# Each board is used twice, the second time turned round, which halves the work at launch.
_BOARDS = PLANKS // 2
# From the middle to the rim: the share of the radius, and the light's red, green and blue.
_POOL = (
    (0.0, 1.06, 1.06, 1.02),
    (0.55, 0.98, 0.95, 0.88),
    (0.8, 0.78, 0.7, 0.64),
    (1.0, 0.52, 0.43, 0.42),
)


def table_grain() -> Image.Image:
    picture = Image.new("RGB", (GRAIN_PIXELS, GRAIN_PIXELS))
    width = GRAIN_PIXELS // PLANKS
    for board in range(_BOARDS):
        light = blend((222, 170, 110), (206, 150, 92), board * 3 % 5 / 4)
        grain = wood_grain(GRAIN_PIXELS, width, light, (156, 98, 54), seed=board * 3)
        picture.paste(grain, (0, board * width))
        picture.paste(grain.transpose(Image.Transpose.ROTATE_180), (0, (board + _BOARDS) * width))
    for seam in range(0, GRAIN_PIXELS, width):
        picture.paste((136, 86, 48), (0, seam, GRAIN_PIXELS, seam + 1))
    return picture


def table_top() -> tuple[Mesh, Mesh]:
    """Its middle, which a game's board may cover, and the rest."""
    whole = _whole_top()
    reach_mm = np.hypot(*whole.points[:, :2].T)[whole.triangles].max(axis=1)
    is_inner = reach_mm < MIDDLE_MM + 1
    middle, rest = (
        replace(whole, triangles=whole.triangles[part]) for part in (is_inner, ~is_inner)
    )
    return middle, rest


def _whole_top() -> Mesh:
    """The pool of light is in its vertex colours, where it costs nothing to draw."""
    edge = TABLE_RADIUS_MM
    rim = [(edge + 1, -24.0), (edge + 4, -8.0), (edge + 2, -1.5)]
    top = wide_disc((0.99 * edge, MIDDLE_MM, 0.55 * edge), 64)
    top += lathe([*rim, (edge * 0.99, 0)], WHITE, 64)
    reach = np.hypot(top.points[:, 0], top.points[:, 1]) / edge
    shares, *channels = zip(*_POOL, strict=True)
    light = np.column_stack([np.interp(reach, shares, channel) for channel in channels])
    return replace(top, uvs=floats(top.points[:, :2] / (2.04 * edge) + 0.5)).tinted(light)
