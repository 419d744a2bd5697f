"""Painted wooden cubes: one texture with a face for each colour, and one for plain spares."""

from dataclasses import replace

import numpy as np
from PIL import Image

from assets.mesh import Mesh, unit
from assets.painting import Canvas, wood_grain
from assets.palette import MAPLE, PAINTS, WHITE, Rgb, blend, ink_on
from assets.solids import box
from match.setup import Colour
from physics.implosion.pieces import SIZE_MM
from rules.events import Kind

_TILE = 128
_TILES = 8
_FACES: tuple[Colour | None, ...] = (*Colour, None)
_BEVEL_MM = 1.0
# Flat faces are lit as if they bulged a little, so that the lamp slides across their lacquer.
_BULGE = 0.16


def _stained_wood(paint: Rgb, seed: int) -> Image.Image:
    """The grain is a deeper shade of the paint. Grey or white in it would dull the colour."""
    red, green, blue = paint
    deep = (round(red * 0.83), round(green * 0.79), round(blue * 0.74))
    return wood_grain(_TILE, _TILE, blend(paint, (255, 236, 200), 0.05), deep, seed)


def cube_faces() -> Image.Image:
    sheet = Image.new("RGB", (_TILE * _TILES, _TILE))
    for index, colour in enumerate(_FACES):
        paint = PAINTS[colour] if colour else MAPLE
        grain = _stained_wood(paint, index)
        canvas = Canvas(_TILE, _TILE, grain)
        if colour:
            canvas.shape(colour, (_TILE / 2,) * 2, _TILE * 0.25, blend(ink_on(paint), paint, 0.1))
        sheet.paste(canvas.image(), (index * _TILE, 0))
    return sheet


def cube(colour: Colour | None) -> Mesh:
    index, edge = _FACES.index(colour), 0.06
    mesh = box(SIZE_MM[Kind.CUBE], WHITE, _BEVEL_MM)
    flat = mesh.normals
    mesh = replace(mesh, normals=unit(flat + _BULGE * mesh.points / mesh.points.max()))
    on_a_face = np.ptp(flat[mesh.triangles], axis=1).max(axis=1) == 0
    faces = replace(mesh, triangles=mesh.triangles[on_a_face])
    # The edges take their paint from one spot, or the face's shape would be smeared along them.
    edges = replace(mesh, triangles=mesh.triangles[~on_a_face], uvs=np.full_like(mesh.uvs, 0.1))
    return (faces + edges).mapped(
        (index + edge) / _TILES, edge, (index + 1 - edge) / _TILES, 1 - edge
    )
