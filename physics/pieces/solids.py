"""Each piece as convex solids with flat sides, about its centre of mass."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from panda3d.core import Vec3

from physics.pieces.forms import BLOCKS, FORMS, Shape
from physics.pieces.plane import turned
from physics.world import Block, Vector
from rules.events import Kind

_ROUND_SIDES = 24
_BALL_SIDES = 12
_BALL_LATITUDES_DEG = (-89.9, -60, -30, 0, 30, 60, 89.9)


class Side(NamedTuple):
    normal: Vector
    offset_mm: float
    # Its corners' indices, anticlockwise from outside.
    ring: tuple[int, ...]


class Solid(NamedTuple):
    corners: tuple[Vector, ...]
    sides: tuple[Side, ...]


@cache
def solids(kind: Kind) -> tuple[Solid, ...]:
    shape, (width, depth, height) = FORMS[kind].shape, FORMS[kind].size_mm
    if shape is Shape.CYLINDER:
        return (_joined([_circle(width / 2, z, _ROUND_SIDES) for z in (-height / 2, height / 2)]),)
    if shape is Shape.SPHERE:
        rings = (turned((width / 2, 0), latitude) for latitude in _BALL_LATITUDES_DEG)
        return (_joined([_circle(radius, z, _BALL_SIDES) for radius, z in rings]),)
    if shape is Shape.PRISM:
        gable = ((-depth / 2, -height / 3), (depth / 2, -height / 3), (0.0, 2 * height / 3))
        return (_joined([[(x, y, z) for y, z in gable] for x in (-width / 2, width / 2)]),)
    return tuple(map(box, BLOCKS[kind]))


def box(block: Block) -> Solid:
    (width, depth, height), (x, y, z) = block.size_mm, block.centre_mm
    signs = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    ring = [turned((a * width / 2, b * depth / 2), block.yaw_deg) for a, b in signs]
    return _joined([[(x + a, y + b, z + up * height / 2) for a, b in ring] for up in (-1, 1)])


def _circle(radius_mm: float, z_mm: float, sides: int) -> list[Vector]:
    return [(*turned((radius_mm, 0), 360 * n / sides), z_mm) for n in range(sides)]


def _joined(rings: Sequence[Sequence[Vector]]) -> Solid:
    """Each ring runs anticlockwise, seen from the next."""
    corners, count = tuple(corner for ring in rings for corner in ring), len(rings[0])
    loops = [tuple(reversed(range(count))), tuple(range(len(corners) - count, len(corners)))]
    for first in range(0, len(corners) - count, count):
        pairs = ((first + n, first + (n + 1) % count) for n in range(count))
        loops += [(a, b, b + count, a + count) for a, b in pairs]
    sides = []
    for loop in loops:
        a, b, c = (Vec3(*corners[n]) for n in loop[:3])
        x, y, z = (b - a).cross(c - a).normalized()
        normal = (x, y, z)
        sides.append(Side(normal, a.dot(normal), loop))
    return Solid(corners, tuple(sides))
