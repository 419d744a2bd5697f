"""Painted wooden cubes: one texture with a face for each colour, and one for plain spares."""

from PIL import Image

from assets.mesh import Mesh
from assets.painting import Canvas, wood_grain
from assets.palette import DUSK, MAPLE, PAINTS, WHITE, blend, ink_on
from assets.solids import box
from match.setup import Colour
from physics.implosion.pieces import SIZE_MM
from rules.events import Kind

_TILE = 128
_TILES = 8
_FACES: tuple[Colour | None, ...] = (*Colour, None)
_BEVEL_MM = 0.9


def cube_faces() -> Image.Image:
    sheet = Image.new("RGB", (_TILE * _TILES, _TILE))
    for index, colour in enumerate(_FACES):
        paint = PAINTS[colour] if colour else MAPLE
        grain = wood_grain(_TILE, _TILE, blend(paint, WHITE, 0.1), blend(paint, DUSK, 0.16), index)
        canvas = Canvas(_TILE, _TILE, grain)
        if colour:
            canvas.shape(colour, (_TILE / 2,) * 2, _TILE * 0.25, blend(ink_on(paint), paint, 0.2))
        sheet.paste(canvas.image(), (index * _TILE, 0))
    return sheet


def cube(colour: Colour | None) -> Mesh:
    index, edge = _FACES.index(colour), 0.06
    mesh = box(SIZE_MM[Kind.CUBE], WHITE, _BEVEL_MM)
    return mesh.mapped((index + edge) / _TILES, edge, (index + 1 - edge) / _TILES, 1 - edge)
