"""The mesh of each solid piece, made from the same form as its collider."""

from dataclasses import replace
from functools import cache

import numpy as np

from assets.mesh import Mesh, floats, unit
from assets.palette import WHITE
from assets.solids import box
from assets.toys.paintwork import Print, on_sheet
from match.setup import Colour
from physics.implosion.pieces import SIZE_MM
from physics.world import Vector
from rules.events import Kind

# These have pictures or faces of their own, and are not painted from the sheet.
FIGURES = (Kind.IMP, Kind.CARD, Kind.SCREEN)
_BEVEL_MM = 1.0
_THIN_BEVEL_MM = 0.6
# Flat faces are lit as if they bulged a little, so that the lamp slides across their lacquer.
_BULGE = 0.16


@cache
def piece_mesh(kind: Kind, colour: Colour | None) -> Mesh:
    """About its centre of mass, for `paint_sheet`. Its colours differ only in their uvs."""
    mesh, prints = _block(SIZE_MM[kind])
    return replace(mesh, uvs=on_sheet(mesh.uvs, floats(prints), colour))


def _block(size_mm: Vector) -> tuple[Mesh, np.ndarray]:
    """Its square faces bear the colour's shape."""
    mesh = box(size_mm, WHITE, _BEVEL_MM if min(size_mm) > 10 else _THIN_BEVEL_MM)
    flat = mesh.normals
    is_square = np.array([size_mm[axis - 1] == size_mm[axis - 2] for axis in range(3)])
    prints = np.where(is_square[abs(flat).argmax(axis=1)], Print.SHAPE, Print.GRAIN)
    mesh = replace(mesh, normals=unit(flat + _BULGE * mesh.points / mesh.points.max(axis=0)))
    on_a_face = np.ptp(flat[mesh.triangles], axis=1).max(axis=1) == 0
    faces = replace(mesh, triangles=mesh.triangles[on_a_face])
    # The edges take their paint from one spot, or a face's print would be smeared along them.
    edges = replace(mesh, triangles=mesh.triangles[~on_a_face], uvs=np.full_like(mesh.uvs, 0.1))
    return faces + edges, np.concatenate([prints, np.full_like(prints, Print.GRAIN)])
