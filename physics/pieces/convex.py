"""Convex solids with flat sides."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from panda3d.core import Vec3

from physics.pieces.plane import turned
from physics.world import Block, Vector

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

    def moved(self, by: Vector) -> "Solid":
        a, b, c = by
        sides = (
            side._replace(offset_mm=side.offset_mm + float(np.dot(side.normal, by)))
            for side in self.sides
        )
        return Solid(tuple((x + a, y + b, z + c) for x, y, z in self.corners), tuple(sides))

    def grown_corners(self, skin_mm: float) -> Iterator[Vector]:
        """Where they would be if each side came out by that much."""
        for number, corner in enumerate(self.corners):
            normals = [side.normal for side in self.sides if number in side.ring]
            x, y, z = corner + np.linalg.lstsq(normals, [skin_mm] * len(normals), rcond=None)[0]
            yield x, y, z

    def moments(self) -> np.ndarray:
        """Over its volume: the sum of 1, of x, y and z, and of their squares."""
        fans = [
            (ring[0], ring[n], ring[n + 1])
            for _, _, ring in self.sides
            for n in range(1, len(ring) - 1)
        ]
        points = np.array(self.corners)[fans]
        volumes, sums = np.linalg.det(points) / 6, points.sum(axis=1)
        squares = ((points**2).sum(axis=1) + sums**2) / 20
        return np.array([volumes.sum(), *volumes @ sums / 4, *volumes @ squares])


def box(block: Block) -> Solid:
    (width, depth, height), (x, y, z) = block.size_mm, block.centre_mm
    signs = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    ring = [turned((a * width / 2, b * depth / 2), block.yaw_deg) for a, b in signs]
    return joined([[(x + a, y + b, z + up * height / 2) for a, b in ring] for up in (-1, 1)])


def ball(radius_mm: float) -> Solid:
    rings = (turned((radius_mm, 0), latitude) for latitude in _BALL_LATITUDES_DEG)
    return joined([circle(radius, z, _BALL_SIDES) for radius, z in rings])


def circle(radius_mm: float, z_mm: float, sides: int) -> list[Vector]:
    return [(*turned((radius_mm, 0), 360 * n / sides), z_mm) for n in range(sides)]


def joined(rings: Sequence[Sequence[Vector]]) -> Solid:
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
