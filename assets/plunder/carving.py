"""The shapes that landmarks are carved from. Each stands on z = 0, and its front is -y."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from assets.mesh import Mesh, floats, merge
from assets.palette import INK, WHITE, Point, Rgb, blend
from assets.plunder.paints import FLAME, LAMPLIGHT, SOOT, TIMBER
from assets.solids import UP, box, cone, lathe, polygon, quad, ring, sphere, tube
from physics.world import Vector

ARCH = [(-0.5, 0), (0.5, 0), (0.5, 0.66), (0.3, 0.92), (0, 1), (-0.3, 0.92), (-0.5, 0.66)]
# How far paint lies from what it is painted on.
COAT_MM = 0.15
# Brighter than any paint, so that it stays bright in the shade.
GLOW = 1.3
_MUTING = 0.38
ROOF_FACES = [
    (0, 1, 5),
    (0, 5, 4),
    (2, 3, 4),
    (2, 4, 5),
    (1, 2, 5),
    (3, 0, 4),
    (0, 2, 1),
    (0, 3, 2),
]


def darker(paint: Rgb, share: float = 0.25) -> Rgb:
    return blend(paint, INK, share)


def lighter(paint: Rgb, share: float = 0.3) -> Rgb:
    return blend(paint, WHITE, share)


def block(width: float, depth: float, height: float, paint: Rgb) -> Mesh:
    return box((width, depth, height), paint).moved(z=height / 2)


def drum(
    radius: float, height: float, paint: Rgb, top: float | None = None, sides: int = 8
) -> Mesh:
    """One of its flat sides faces the front."""
    return cone(radius, height, paint, sides, radius if top is None else top).turned(
        180 / sides - 90
    )


def spire(radius: float, height: float, paint: Rgb, sides: int = 8) -> Mesh:
    return _weathered(drum(radius, height, paint, 0, sides).faceted(), height)


def gable(width: float, depth: float, height: float, paint: Rgb, hip: float = 0.0) -> Mesh:
    """A tiled roof whose ridge runs across, and stops `hip` short of each end."""
    x, y = width / 2, depth / 2
    corners = [(-x, -y, 0), (x, -y, 0), (x, y, 0), (-x, y, 0)]
    roof = Mesh.of([*corners, (hip - x, 0, height), (x - hip, 0, height)], UP, ROOF_FACES, paint)
    slope = math.degrees(math.atan2(height, y))
    courses = merge(
        quad(width - 2 * hip * share - 1, 0.6, darker(paint))
        .turned(pitch=slope)
        .moved(0, -y * (1 - share), height * share + 2 * COAT_MM)
        for share in (0.33, 0.66)
    )
    return _weathered(merge([roof.faceted(), courses, courses.turned(180)]), height)


def _weathered(roof: Mesh, height: float) -> Mesh:
    """Darker toward the eaves, as old tiles are."""
    return roof.shaded(0.8 + 0.2 * np.minimum(roof.points[:, 2] / height, 1))


def ball(radius: float, paint: Rgb, sides: int = 6) -> Mesh:
    """About its centre, unlike the rest."""
    return sphere(radius, paint, sides)


def lump(width: float, depth: float, height: float, paint: Rgb, sides: int = 8) -> Mesh:
    """Round, with a flat foot: a body, a bush or a sack."""
    shape = [(0, 0), (0.36, 0), (0.5, 0.4), (0.38, 0.82), (0, 1)]
    return lathe(shape, paint, sides).scaled(width, depth, height)


def rock(width: float, height: float, paint: Rgb) -> Mesh:
    return lump(width, width * 0.85, height, paint, 5).faceted()


def rod(start: Vector, end: Vector, radius: float, paint: Rgb = TIMBER) -> Mesh:
    return tube([start, end], radius, paint, 4)


def disc(radius: float, paint: Rgb, sides: int = 8) -> Mesh:
    return polygon(_round(sides, radius, radius), paint)


def upright(flat: Mesh, x: float, y: float, z: float) -> Mesh:
    """Painted on a front wall that is at `y`."""
    return flat.turned(pitch=90).moved(x, y - COAT_MM, z)


def all_round(front: Mesh, times: int = 4) -> Mesh:
    return merge(front.turned(360 * n / times) for n in range(times))


def both_sides(right: Mesh) -> Mesh:
    return right + right.scaled(-1, 1, 1)


def cloth(outline: Sequence[Point], paint: Rgb) -> Mesh:
    """Flat, and seen from either side."""
    sheet = polygon(outline, paint)
    return sheet + replace(sheet.inside_out(), normals=sheet.normals)


def arch(width: float, height: float, paint: Rgb = TIMBER) -> Mesh:
    return polygon(ARCH, paint).scaled(width, height, 1)


def glowing(mesh: Mesh) -> Mesh:
    return mesh.shaded(GLOW)


def doused(mesh: Mesh) -> Mesh:
    """With every light and fire out."""
    is_lit = mesh.colours[:, :1] > (1 + GLOW) / 2
    return replace(mesh, colours=np.where(is_lit, mesh.painted(SOOT).colours, mesh.colours))


def muted(mesh: Mesh) -> Mesh:
    """As scenery, which mustn't be as loud as the heroes and goblins before it. Lights stay."""
    grey = mesh.colours[:, :3].mean(axis=1, keepdims=True) / 2 + 0.3
    dull = np.hstack([grey * floats((1.06, 1, 0.9)), mesh.colours[:, 3:]])
    share = _MUTING * (mesh.colours[:, :1] <= 1)
    return replace(mesh, colours=floats(mesh.colours + (dull - mesh.colours) * share))


def window(side: float = 4.0) -> Mesh:
    pane = glowing(quad(side, side, LAMPLIGHT)).moved(z=COAT_MM)
    return quad(side + 1.4, side + 1.4, TIMBER) + pane + quad(0.5, side, TIMBER).moved(z=0.3)


def flame(height: float) -> Mesh:
    tongue = lathe([(0.2, 0), (0.36, 0.28), (0, 1)], FLAME, 5).scaled(height)
    return glowing(tongue + tongue.painted(LAMPLIGHT).scaled(0.66).moved(y=-0.2 * height))


def flag(height: float, paint: Rgb) -> Mesh:
    pennant = cloth([(0, 0), (11, 3), (0, 6)], paint).turned(pitch=55)
    return rod((0, 0, 0), (0, 0, height), 0.5) + pennant.moved(0, -1.7, height - 5)


def wheel(radius: float, paint: Rgb) -> Mesh:
    """Flat, with spokes, and seen from either side."""
    spokes = [quad(2 * radius - 1, radius / 6, paint).turned(60 * n) for n in range(3)]
    face = merge([ring(radius * 0.74, radius, darker(paint), 10), *spokes])
    return face + face.turned(pitch=180)


def patch(x: float, y: float, across: float, along: float, paint: Rgb, coat: int = 2) -> Mesh:
    """An oval of ground. A later coat lies on an earlier one."""
    return polygon(_round(14, across, along), paint).moved(x, y, coat * COAT_MM)


def yard(paint: Rgb) -> Mesh:
    """The first coat of ground, over all the back of a quarter."""
    turns = np.radians(np.linspace(4, 176, 11))
    rim = floats(np.column_stack([np.cos(turns), np.sin(turns)]) * 39.5).tolist()
    return polygon([*rim, (-20, 5), (0, 4), (20, 5)], paint).moved(z=COAT_MM)


def _round(sides: int, across: float, along: float) -> list[Point]:
    turns = (math.tau * (n + 0.5) / sides for n in range(sides))
    return [(across * math.cos(turn), along * math.sin(turn)) for turn in turns]
