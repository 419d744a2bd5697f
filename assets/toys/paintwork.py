"""The one texture of all the solid pieces: a column for each colour, and a row for each print."""

from enum import IntEnum
from functools import cache

import numpy as np
from PIL import Image

from assets.mesh import Floats, floats
from assets.painting import Canvas, noise, shaded, wood_grain
from assets.palette import BIRCH, PAINTS, PAPER, Rgb, blend, ink_on
from match.setup import Colour

# With no colour, a piece is plain wood.
FINISHES: tuple[Colour | None, ...] = (*Colour, None)
_TILE = 256
_COLUMNS = 8
# So that no neighbour bleeds in, as a share of a tile.
_MARGIN = 0.06
# A block's edges take their paint from here. Plain wood's are dark, to part it from the table.
EDGE_UV = -0.85 * _MARGIN
_SCORCHED = (128, 80, 44)


class Print(IntEnum):
    SHAPE = 0
    GRAIN = 1
    DOMINO = 2
    STONE = 3


class Metal(IntEnum):
    """They are in the last column, since no colour changes them."""

    STEEL = 0
    BRASS = 1
    ENAMEL = 2


_METALS = {Metal.STEEL: (176, 186, 200), Metal.BRASS: (244, 190, 70), Metal.ENAMEL: PAPER}


def metal_spot(metal: Metal) -> tuple[float, float]:
    return 1 - 0.5 / _COLUMNS, (metal + 0.5) / len(Print)


def on_sheet(uvs: Floats, prints: Print | Floats, colour: Colour | None) -> Floats:
    """Where those points of a tile are on the sheet. Each point may have its own print."""
    inside = _MARGIN + uvs * (1 - 2 * _MARGIN)
    across = (inside[:, 0] + FINISHES.index(colour)) / _COLUMNS
    return floats(np.column_stack([across, (inside[:, 1] + prints) / len(Print)]))


@cache
def paint_sheet() -> Image.Image:
    sheet = Image.new("RGB", (_TILE * _COLUMNS, _TILE * len(Print)))
    for column, colour in enumerate(FINISHES):
        for each in Print:
            top = (len(Print) - 1 - each) * _TILE
            sheet.paste(_tile(each, colour, column), (column * _TILE, top))
    for metal, paint in _METALS.items():
        top = (len(Print) - 1 - metal) * _TILE
        sheet.paste(paint, (sheet.width - _TILE, top, sheet.width, top + _TILE))
    return sheet


def _tile(wanted: Print, colour: Colour | None, seed: int) -> Image.Image:
    paint, middle = PAINTS[colour] if colour else BIRCH, _TILE / 2
    ink = blend(ink_on(paint), paint, 0.1)
    if wanted is Print.DOMINO:
        # Its face is twice as high as it is wide.
        grain = _stained_wood(paint, seed).transpose(Image.Transpose.ROTATE_90)
        canvas = Canvas(_TILE, 2 * _TILE, grain)
        canvas.line([(0.2 * _TILE, _TILE), (0.8 * _TILE, _TILE)], ink, 0.047 * _TILE)
        if colour:
            for y in (1.1 * middle, 2.9 * middle):
                canvas.shape(colour, (middle, y), _TILE * 0.2, ink)
        return canvas.image().resize((_TILE, _TILE))
    is_stone = wanted is Print.STONE
    canvas = Canvas(_TILE, _TILE, _granite(seed) if is_stone else _stained_wood(paint, seed))
    if colour and wanted is not Print.GRAIN:
        canvas.shape(colour, (middle, middle), _TILE * 0.25, paint if is_stone else ink)
    if not colour and wanted is Print.GRAIN:
        canvas.box((0, _TILE * (1 - _MARGIN / 2), _TILE * _MARGIN / 2, _TILE), _SCORCHED)
    return canvas.image()


def _stained_wood(paint: Rgb, seed: int) -> Image.Image:
    """The grain is a deeper shade of the paint. Grey or white in it would dull the colour."""
    red, green, blue = paint
    deep = (round(red * 0.83), round(green * 0.79), round(blue * 0.74))
    grain = wood_grain(128, 128, blend(paint, (255, 236, 200), 0.05), deep, seed)
    return grain.resize((_TILE, _TILE))


def _granite(seed: int) -> Image.Image:
    specks, clouds = (noise(_TILE, _TILE, (cells, cells), seed) for cells in (44, 5))
    return shaded((176, 178, 184), (84, 86, 96), 0.7 * specks**2 + 0.4 * clouds)
