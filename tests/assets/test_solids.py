import math

import numpy as np
import pytest

from assets import solids
from assets.mesh import merge
from assets.palette import shape_outline
from match.setup import Colour


def volume(mesh):
    """Negative if the triangles face inward, and wrong if any are missing."""
    a, b, c = (mesh.points[mesh.triangles[:, n]].astype(float) for n in range(3))
    return np.einsum("ij,ij->", a, np.cross(b, c)) / 6


ELL = [(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)]


@pytest.mark.parametrize(
    ("mesh", "expected"),
    [
        (solids.box((2, 3, 4)), 24),
        (solids.box((16, 16, 16), bevel=1), 16**3 - 12 * 14 / 2 - 8 * 5 / 6),
        (solids.sphere(2, sides=96), 4 / 3 * math.pi * 8),
        (solids.cone(2, 3, sides=96), 4 * math.pi),
        (solids.cylinder(2, 3, sides=96), 12 * math.pi),
        (solids.prism(ELL, 5), 15),
        (solids.box((1, 1, 1)).scaled(-2, 1, 1).turned(10, 20, 30).faceted(), 2),
        (merge([solids.box((1, 1, 1)), solids.box((2, 2, 2)).moved(x=5)]), 9),
    ],
)
def test_solids_are_closed_and_face_outward(mesh, expected):
    assert volume(mesh.moved(3, 4, 5)) == pytest.approx(expected, rel=0.003)
    a, b, c = (mesh.points[mesh.triangles[:, n]] for n in range(3))
    facing = np.einsum("ij,ij->i", np.cross(b - a, c - a), mesh.normals[mesh.triangles[:, 0]])
    assert facing.min() > -1e-4


def test_turning_agrees_with_panda3d():
    mesh = solids.box((2, 4, 8)).moved(5, 0, 0)
    node = mesh.node()
    node.set_hpr(30, 40, 50)
    low, high = node.get_tight_bounds()
    turned = mesh.turned(30, 40, 50).points
    assert [*turned.min(axis=0), *turned.max(axis=0)] == pytest.approx([*low, *high], abs=1e-4)


@pytest.mark.parametrize("colour", Colour)
def test_each_emblem_fills_its_outline_and_faces_up(colour):
    x, y = np.array(shape_outline(colour)).T
    area = (x @ np.roll(y, -1) - y @ np.roll(x, -1)) / 2
    assert area > 1
    assert volume(solids.emblem(colour, 1).moved(z=3)) == pytest.approx(area, rel=1e-3)
