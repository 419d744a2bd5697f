"""The ground of a map. Each spot has that of its nearest quarter, give or take a ragged edge."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from PIL import Image, ImageFilter

from assets.painting import noise, shaded
from assets.palette import Point, Rgb
from match.plunder.bearings import Points
from match.plunder.ways import CITY_RADIUS_MM
from rules.plunder.ground import Ground

SHEET_RADIUS_MM = CITY_RADIUS_MM + 20
_CELLS = 192
_RAGGED_MM = 44.0
_MOST_PIXELS = 1024
_SAND: Rgb = (238, 220, 160)
# All are pale, so that the roads, the figures and the names stand out.
_PAINTS: dict[Ground, tuple[Rgb, Rgb]] = {
    Ground.MEADOW: ((196, 216, 134), (156, 194, 108)),
    Ground.WATER: ((196, 222, 204), (152, 194, 178)),
    Ground.HILLS: ((220, 200, 146), (170, 150, 104)),
    Ground.FIELDS: ((244, 216, 118), (204, 168, 84)),
    Ground.WOODS: ((140, 184, 108), (98, 150, 88)),
}


class Land:
    def __init__(self, centres_mm: Points, grounds: Sequence[Ground]) -> None:
        self._grounds = grounds or [Ground.MEADOW]
        steps = np.linspace(-SHEET_RADIUS_MM, SHEET_RADIUS_MM, _CELLS, dtype=np.float32)
        ragged_mm = _RAGGED_MM * min(5 / len(self._grounds) ** 0.5, 1)
        xs, ys = (
            axis + ragged_mm * (noise(_CELLS, _CELLS, (13, 13), seed) - 0.5)
            for seed, axis in enumerate((steps, -steps[:, None]))
        )
        nearest = np.full((_CELLS, _CELLS), np.inf, np.float32)
        self._owners = np.zeros((_CELLS, _CELLS), int)
        for number, (x, y) in enumerate(centres_mm.tolist()):
            squares = (xs - x) ** 2 + (ys - y) ** 2
            self._owners[squares < nearest] = number
            np.minimum(nearest, squares, out=nearest)

    def at(self, point_mm: Point) -> Ground:
        column, row = (
            min(max(round((mm / SHEET_RADIUS_MM + 1) / 2 * (_CELLS - 1)), 0), _CELLS - 1)
            for mm in (point_mm[0], -point_mm[1])
        )
        return self._grounds[int(self._owners[row, column])]

    def picture(self, pixels: int) -> Image.Image:
        side = min(pixels, _MOST_PIXELS)
        picture = ground_picture(Ground.MEADOW, side).copy()
        # Water is last, since its shore lies on the others.
        for ground in (Ground.WOODS, Ground.HILLS, Ground.FIELDS, Ground.WATER):
            if ground in self._grounds:
                is_that = np.array([each is ground for each in self._grounds])[self._owners]
                mask = Image.fromarray(is_that).convert("L").filter(ImageFilter.GaussianBlur(2))
                mask = mask.resize((side, side), Image.Resampling.BICUBIC)
                if ground is Ground.WATER:
                    picture.paste(_SAND, mask=mask.point(_edge(40, 12)))
                    picture.paste((236, 252, 248), mask=mask.point(_edge(128, 20)))
                edge = {Ground.WATER: _edge(175, 5), Ground.FIELDS: _edge(128, 12)}
                picture.paste(
                    ground_picture(ground, side), mask=mask.point(edge.get(ground, _SOFT))
                )
        return picture


def _edge(level: int, steepness: float) -> list[int]:
    return [min(max(round(128 + (each - level) * steepness), 0), 255) for each in range(256)]


_SOFT = _edge(128, 1.6)


@lru_cache(maxsize=16)
def ground_picture(ground: Ground, side: int) -> Image.Image:
    """As if the whole sheet were of it."""
    broad, fine = (noise(side, side, (n, n), n) for n in (9, 110))
    across = np.linspace(0, 1, side, dtype=np.float32)
    down = across[:, None]
    if ground is Ground.WATER:
        crests = np.sin(down * 330 + 2.2 * np.sin(across * 260) + 22 * broad) > 0.93
        shares = 0.25 + 0.7 * broad - 0.9 * crests * (noise(side, side, (34, 34), 1) > 0.55)
    elif ground is Ground.FIELDS:
        plots = (np.floor(across * 15 + down * 4) + np.floor(down * 13 - across * 3)) % 3
        furrows = np.sin(np.where(plots == 1, across + down / 4, down - across / 4) * 760)
        shares = 0.08 + 0.27 * plots + 0.26 * (furrows > 0.2)
    elif ground is Ground.HILLS:
        height = noise(side, side, (15, 15), 3)
        shares = 0.45 + np.gradient(height, axis=1) * side / 40 + 0.3 * (height * 6 % 1 < 0.12)
    else:
        shares = 0.75 * broad + 0.3 * fine
    return shaded(*_PAINTS[ground], np.clip(shares, 0, 1))
