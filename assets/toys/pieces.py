"""The mesh of each solid piece, made from the same form as its collider."""

from dataclasses import replace
from functools import cache

import numpy as np

from assets.mesh import Mesh, floats, unit
from assets.palette import WHITE
from assets.solids import box, lathe, prism, sphere
from assets.toys.kit import kit_mesh, steel_ball
from assets.toys.paintwork import EDGE_UV, Print, on_sheet
from match.setup import Colour
from physics.pieces.forms import FORMS, Material, Shape
from physics.world import Vector
from rules.events import Kind

# These have pictures or faces of their own, and are not painted from the sheet.
FIGURES = (Kind.IMP, Kind.CARD, Kind.SCREEN)
_BEVEL_MM = 1.0
_THIN_BEVEL_MM = 0.6
# Flat faces are lit as if they bulged a little, so that the lamp slides across their lacquer.
_BULGE = 0.16
_ROUND_SIDES = 32


@cache
def piece_mesh(kind: Kind, colour: Colour | None) -> Mesh:
    """About its centre of mass, for `paint_sheet`. Its colours differ only in their uvs."""
    form = FORMS[kind]
    if form.build:
        return kit_mesh(kind, colour)
    if form.material is Material.STEEL:
        return steel_ball(form.size_mm[0] / 2)
    mesh, prints = _MESHES[form.shape](form.size_mm)
    if form.material is Material.STONE:
        prints = np.full_like(prints, Print.STONE)
    elif kind is Kind.DOMINO:
        prints = np.where(abs(mesh.normals[:, 0]) > 0.9, Print.DOMINO, Print.GRAIN)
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
    edges = replace(mesh, triangles=mesh.triangles[~on_a_face], uvs=np.full_like(mesh.uvs, EDGE_UV))
    return faces + edges, np.concatenate([prints, np.full_like(prints, Print.GRAIN)])


def _disc(size_mm: Vector) -> tuple[Mesh, np.ndarray]:
    radius, half = size_mm[0] / 2, size_mm[2] / 2
    inner, low = radius - _BEVEL_MM, half - _BEVEL_MM
    lower = [(0, -half), (inner, -half), (inner, -half), (radius, -low)]
    profile = [*lower, *((out, -z) for out, z in reversed(lower))]
    return _seen_from_above(lathe(profile, WHITE, _ROUND_SIDES), Print.SHAPE)


def _ball(size_mm: Vector) -> tuple[Mesh, np.ndarray]:
    """The shapes at its poles show how it rolls."""
    return _seen_from_above(sphere(size_mm[0] / 2, WHITE, 22), Print.SHAPE)


def _roof(size_mm: Vector) -> tuple[Mesh, np.ndarray]:
    length, width, height = size_mm
    gable = [(-width / 2, 0), (width / 2, 0), (0, height)]
    mesh = prism(gable, length).moved(0, -height / 3, -length / 2).turned(90, 90)
    return _seen_from_above(mesh, Print.GRAIN)


def _seen_from_above(mesh: Mesh, wanted: Print) -> tuple[Mesh, np.ndarray]:
    across = mesh.points[:, :2]
    uvs = across / np.ptp(across, axis=0) + 0.5
    return replace(mesh, uvs=uvs), np.full(len(uvs), wanted)


# Each gives a mesh whose uvs span one tile, and each point's print.
_MESHES = {Shape.BOX: _block, Shape.CYLINDER: _disc, Shape.SPHERE: _ball, Shape.PRISM: _roof}
