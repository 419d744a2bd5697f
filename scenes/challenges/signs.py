"""The signs that draw a goal on the table, and in its picture on the shelf."""

import math
from collections.abc import Sequence

from assets.mesh import Mesh, merge
from assets.palette import DUSK, GOLD, WHITE, Paint, Rgb
from assets.solids import cone, cylinder, prism, ring, sphere, tube
from physics.pieces.plane import Point

RED: Rgb = (226, 58, 44)
PINK: Rgb = (255, 110, 160)
# For one star, two and three.
STAR_PAINTS = (WHITE, RED, GOLD)
_OPACITIES = (130, 190, 255)
_SIDES = 96
_DASH_MM = 12.0


def bands(centre: Point, radii_mm: Sequence[float], end_mm: float = 0.0) -> list[Mesh]:
    """Each runs from its own radius to the next one's, and the last to `end_mm`."""
    radii = list(dict.fromkeys(radii_mm))
    edges = zip(radii, (*radii[1:], end_mm), STAR_PAINTS, _OPACITIES, strict=False)
    return [
        ring(min(near, far), max(near, far), (*paint, opacity), _SIDES).moved(*centre, 0.1)
        for far, near, paint, opacity in edges
    ]


def hoop(centre: Point, radius_mm: float, z_mm: float, paint: Paint, wire_mm: float = 0.7) -> Mesh:
    turns = (math.tau * n / 48 for n in range(49))
    path = [(radius_mm * math.cos(turn), radius_mm * math.sin(turn), 0) for turn in turns]
    return tube(path, wire_mm, paint, 6).moved(*centre, z_mm)


def height_lines(centre: Point, radius_mm: float, heights_mm: Sequence[float]) -> list[Mesh]:
    lines = zip(dict.fromkeys(heights_mm), STAR_PAINTS, strict=False)
    return [hoop(centre, radius_mm, z, paint, 0.4 + radius_mm / 70) for z, paint in lines]


def dashed_ring(centre: Point, radius_mm: float, paint: Rgb = WHITE) -> Mesh:
    """Where the player's piece may go."""
    count = max(round(math.pi * radius_mm / _DASH_MM), 8)
    half_mm = math.pi * radius_mm / count / 2
    dash = prism([(-half_mm, -1.3), (half_mm, -1.3), (half_mm, 1.3), (-half_mm, 1.3)], 0.1, paint)
    dashes = (dash.moved(y=radius_mm).turned(360 * n / count) for n in range(count))
    return merge([ring(0, radius_mm, (*paint, 34), _SIDES), *dashes]).moved(*centre, 0.1)


def dot() -> Mesh:
    return ring(0, 7, DUSK) + ring(0, 5, WHITE)


def crumb() -> Mesh:
    """One of the dots along the way that a flick went."""
    return outlined(sphere(2.2, WHITE, 8))


def arrow() -> Mesh:
    """Its tip is at the origin: knock this down."""
    return cone(7, 11, GOLD, 14).turned(roll=180).moved(z=11) + cylinder(3, 9, GOLD, 10).moved(z=11)


def heart() -> Mesh:
    """Its tip is at the origin, and it faces -y: this must stay up."""
    turns = [math.tau * n / 28 for n in range(28)]
    outline = [
        (
            -8 * math.sin(t) ** 3,
            8.5 + 6.5 * math.cos(t) - 2.5 * math.cos(2 * t) - math.cos(3 * t) - math.cos(4 * t) / 2,
        )
        for t in turns
    ]
    return prism(outline, 3, PINK).moved(z=-1.5).turned(pitch=90)


def outlined(sign: Mesh) -> Mesh:
    """An unlit sign would have no edge against the table."""
    middle = sign.points.mean(axis=0)
    return sign.moved(*-middle).scaled(1.2).moved(*middle).inside_out().painted(DUSK) + sign
