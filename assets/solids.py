"""The simple solids that every toy is made from. Millimetres, z up."""

import itertools
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import Triangulator

from assets.mesh import Floats, Mesh, floats, merge, unit
from assets.palette import PAINTS, WHITE, Paint, Point, ink_on, shape_outline
from match.setup import Colour

UP = (0, 0, 1)


def grid_triangles(rows: int, columns: int) -> NDArray[np.int_]:
    """For points that are listed row by row."""
    corner = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).ravel()
    steps = np.array([0, 1, columns + 1, 0, columns + 1, columns])
    return np.reshape(corner[:, None] + steps, (-1, 3))


def quad(width: float, depth: float, paint: Paint = WHITE) -> Mesh:
    """Centred and facing up, with a whole texture on it. `.turned(pitch=90)` faces it to -y."""
    uvs = floats([(0, 0), (1, 0), (0, 1), (1, 1)])
    points = np.column_stack([(uvs - 0.5) * (width, depth), np.zeros(4)])
    return Mesh.of(points, UP, grid_triangles(2, 2), paint, uvs)


@lru_cache(maxsize=1)
def _box_plan() -> tuple[Floats, Floats, NDArray[np.int_]]:
    """Each corner three times, once for each face that meets there, and the triangles between."""
    keys = list(itertools.product(itertools.product((-1, 1), repeat=3), range(3)))
    signs = floats([corner for corner, _ in keys])
    normals = signs * np.eye(3, dtype=np.float32)[[axis for _, axis in keys]]
    points = signs + normals
    triangles = []
    # A face, an edge or a corner is the set of points that lie furthest in its direction.
    for direction in itertools.product((-1, 0, 1), repeat=3):
        if any(direction):
            reach = points @ floats(direction)
            ring = np.flatnonzero(reach == reach.max())
            spokes = points[ring] - points[ring].mean(axis=0)
            across = np.cross(unit(direction), spokes[0])
            ring = ring[np.argsort(np.arctan2(spokes @ across, spokes @ spokes[0]))]
            triangles += [(ring[0], ring[n], ring[n + 1]) for n in range(1, len(ring) - 1)]
    return signs, normals, np.array(triangles)


def box(size: Sequence[float], paint: Paint = WHITE, bevel: float = 0.0) -> Mesh:
    """Centred, with a whole texture on each face, and edges rounded by `bevel` mm."""
    signs, normals, triangles = _box_plan()
    points = signs * (floats(size) / 2 - bevel) + normals * bevel
    uvs = signs[normals == 0].reshape(-1, 2) / 2 + 0.5
    if not bevel:
        triangles = triangles[(normals[triangles] == normals[triangles[:, :1]]).all(axis=(1, 2))]
    return Mesh.of(points, normals, triangles, paint, uvs)


def lathe(profile: Sequence[Point], paint: Paint = WHITE, sides: int = 16) -> Mesh:
    """Spins (radius, z) points, bottom first, about z. A point given twice is a sharp edge."""
    outline = floats(profile)
    steps = unit(np.diff(outline, axis=0))
    along = unit(np.vstack([steps[:1], steps]) + np.vstack([steps, steps[-1:]]))
    around = np.linspace(0, 1, sides + 1)
    cos, sin = np.cos(around * 2 * np.pi), np.sin(around * 2 * np.pi)

    def spun(radial: Floats, upward: Floats) -> Floats:
        parts = np.outer(radial, cos), np.outer(radial, sin), np.outer(upward, np.ones_like(cos))
        return floats(np.stack(parts, axis=-1))

    uvs = np.stack(np.meshgrid(around, np.linspace(0, 1, len(outline))), axis=-1)
    triangles = grid_triangles(len(outline), sides + 1)[np.repeat(steps.any(axis=1), 2 * sides)]
    normals = spun(along[:, 1], -along[:, 0])
    return Mesh.of(spun(outline[:, 0], outline[:, 1]), normals, triangles, paint, uvs)


def sphere(radius: float, paint: Paint = WHITE, sides: int = 12) -> Mesh:
    angles = np.linspace(0, np.pi, max(sides // 2, 2) + 1)
    return lathe([(radius * np.sin(a), -radius * np.cos(a)) for a in angles], paint, sides)


def cone(
    radius: float, height: float, paint: Paint = WHITE, sides: int = 12, top_radius: float = 0.0
) -> Mesh:
    """Stands on z = 0."""
    profile = [(0.0, 0.0), (radius, 0.0), (radius, 0.0), (top_radius, height)]
    lid = [(top_radius, height), (0.0, height)] if top_radius else []
    return lathe(profile + lid, paint, sides)


def cylinder(radius: float, height: float, paint: Paint = WHITE, sides: int = 16) -> Mesh:
    return cone(radius, height, paint, sides, radius)


def ring(inner: float, outer: float, paint: Paint = WHITE, sides: int = 48) -> Mesh:
    """Flat and facing up. With no inner radius it is a disc."""
    return lathe([(outer, 0), (inner, 0)], paint, sides)


def wide_disc(radii: Sequence[float], sides: int, paint: Paint = WHITE) -> Mesh:
    """Flat and facing up, with a circle of points at each radius, from the rim inward.

    Each circle has half the points of the one before. Without a graphics card, the long thin
    triangles of a `ring` cost far more to fill.
    """
    points: list[tuple[float, float, float]] = []
    triangles = []
    for level, radius in enumerate(radii):
        count, first = sides >> level, len(points)
        angles = np.arange(count) * 2 * np.pi / count
        points += [(radius * np.cos(angle), radius * np.sin(angle), 0) for angle in angles]
        inner = first + count
        if level == len(radii) - 1:
            triangles += [(first + n, first + (n + 1) % count, inner) for n in range(count)]
            break
        for n in range(count // 2):
            a, b, c = (first + (2 * n + step) % count for step in range(3))
            here, beyond = inner + n, inner + (n + 1) % (count // 2)
            triangles += [(a, b, here), (b, beyond, here), (b, c, beyond)]
    return Mesh.of([*points, (0, 0, 0)], UP, triangles, paint)


def tube(path: ArrayLike, radii: ArrayLike, paint: Paint = WHITE, sides: int = 8) -> Mesh:
    """Follows 3D points, with one radius or one for each point. Its ends are open."""
    centres = floats(path)
    along = unit(np.gradient(centres, axis=0))
    side = np.eye(3)[np.abs(along[0]).argmin()]
    angles = np.linspace(0, 2 * np.pi, sides + 1)[:, None]
    aside = floats([side := unit(side - way * (side @ way)) for way in along])[:, None]
    rings = np.cos(angles) * aside + np.sin(angles) * np.cross(along[:, None], aside)
    points = centres[:, None] + floats(rings) * floats(radii).reshape(-1, 1, 1)
    return Mesh.of(points, rings, grid_triangles(len(centres), sides + 1), paint)


def polygon(outline: Sequence[Point], paint: Paint = WHITE) -> Mesh:
    """Flat and facing up. The outline is anticlockwise, and may be concave."""
    cutter = Triangulator()
    for x, y in outline:
        cutter.add_polygon_vertex(cutter.add_vertex(x, y))
    cutter.triangulate()
    triangles = [
        (cutter.get_triangle_v0(n), cutter.get_triangle_v1(n), cutter.get_triangle_v2(n))
        for n in range(cutter.get_num_triangles())
    ]
    return Mesh.of([(x, y, 0) for x, y in outline], UP, triangles, paint)


def prism(outline: Sequence[Point], height: float, paint: Paint = WHITE) -> Mesh:
    """An anticlockwise outline, raised from z = 0."""
    lid = polygon(outline, paint)
    points = [(x, y, z) for z in (0, height) for x, y in [*outline, outline[0]]]
    walls = Mesh.of(points, UP, grid_triangles(2, len(outline) + 1), paint).faceted()
    return merge([lid.inside_out(), walls, lid.moved(z=height)])


def emblem(colour: Colour, radius: float, paint: Paint | None = None) -> Mesh:
    """That colour's shape, flat and facing up, by default in the ink that suits the colour."""
    return polygon(shape_outline(colour), paint or ink_on(PAINTS[colour])).scaled(radius)


def blob(radius: float, darkness: float = 0.45) -> Mesh:
    """A soft contact shadow. Merge many, and pass their node to `scenes.engine.looks.stain`."""
    sides = 16
    disc = lathe([(radius * share, 0) for share in (1, 0.75, 0.45, 0)], (30, 14, 6), sides)
    colours = disc.colours.copy()
    colours[:, 3] = np.repeat(floats([0, 0.3, 0.85, 1]) * darkness, sides + 1)
    return replace(disc, colours=colours)
