"""Boxes and convex outlines, in plain floats: these run many times a tick."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from physics.implosion.layout import Point, turned
from physics.implosion.pieces import BLOCKS, SIZE_MM
from physics.world import Pose, Vector
from rules.events import Kind

Outline = Sequence[Point]

_LEVEL_COSINE = math.cos(math.radians(4))
_BLOCK_FRAMES = {
    kind: [(b.size_mm, b.centre_mm, *turned((1, 0), b.yaw_deg)) for b in blocks]
    for kind, blocks in BLOCKS.items()
}


class Slab(NamedTuple):
    """A box seen as lying on one face. Its outlines run anticlockwise."""

    underside: Outline
    topside: Outline
    bottom_mm: float
    top_mm: float
    is_level: bool


def axes(pose: Pose) -> tuple[Vector, Vector, Vector]:
    _, _, _, w, i, j, k = pose
    return (
        (1 - 2 * (j * j + k * k), 2 * (i * j + w * k), 2 * (i * k - w * j)),
        (2 * (i * j - w * k), 1 - 2 * (i * i + k * k), 2 * (j * k + w * i)),
        (2 * (i * k + w * j), 2 * (j * k - w * i), 1 - 2 * (i * i + j * j)),
    )


def half_height_mm(kind: Kind, pose: Pose) -> float:
    """From the centre down to the lowest corner, or up to the highest."""
    (width, depth, height), (right, forward, up) = SIZE_MM[kind], axes(pose)
    return (width * abs(right[2]) + depth * abs(forward[2]) + height * abs(up[2])) / 2


def upness(pose: Pose) -> float:
    """The cosine of the angle between a piece's own z and the vertical."""
    return 1 - 2 * (pose.i * pose.i + pose.j * pose.j)


def distance_mm(kind: Kind, pose: Pose, point: Vector) -> float:
    """From a point to the nearest part of a piece."""
    x, y, z = point[0] - pose.x, point[1] - pose.y, point[2] - pose.z
    right, forward, up = (x * axis[0] + y * axis[1] + z * axis[2] for axis in axes(pose))
    least_mm = math.inf
    for (width, depth, height), (at_x, at_y, at_z), cos, sin in _BLOCK_FRAMES[kind]:
        x, y = right - at_x, forward - at_y
        beyond = (
            max(abs(x * cos + y * sin) - width / 2, 0),
            max(abs(y * cos - x * sin) - depth / 2, 0),
            max(abs(up - at_z) - height / 2, 0),
        )
        least_mm = min(least_mm, math.hypot(*beyond))
    return least_mm


def tilt_rad(pose: Pose) -> float:
    """How far a box is from lying level on whichever face is lowest, for small angles."""
    least, middle, _ = sorted(abs(axis[2]) for axis in axes(pose))
    return math.hypot(least, middle)


def slab(kind: Kind, pose: Pose) -> Slab:
    """A cube lies level on any face, a card on either side, and an imp only on its head."""
    turned_axes, size = axes(pose), SIZE_MM[kind]
    vertical = max(range(3), key=lambda n: abs(turned_axes[n][2])) if kind is Kind.CUBE else 2
    rise = turned_axes[vertical][2]
    sign = math.copysign(1, rise)
    (ax, ay, _), (bx, by, _), (ux, uy, uz) = (
        [part * size[n % 3] / 2 * flip for part in turned_axes[n % 3]]
        for n, flip in ((vertical + 1, 1.0), (vertical + 2, sign), (vertical, sign))
    )
    x, y = pose.x, pose.y
    corners = [
        (x + ax + bx, y + ay + by),
        (x - ax + bx, y - ay + by),
        (x - ax - bx, y - ay - by),
        (x + ax - bx, y + ay - by),
    ]
    return Slab(
        [(cx - ux, cy - uy) for cx, cy in corners],
        [(cx + ux, cy + uy) for cx, cy in corners],
        pose.z - uz,
        pose.z + uz,
        (rise if kind is Kind.IMP else abs(rise)) > _LEVEL_COSINE,
    )


def depth_in_face_mm(kind: Kind, pose: Pose, point: Point, *, top: bool) -> float:
    """As `depth_inside` for the topside or underside of a level slab, but quicker."""
    size, turned_axes = SIZE_MM[kind], axes(pose)
    vertical = 0 if abs(turned_axes[0][2]) > 0.7 else 1 if abs(turned_axes[1][2]) > 0.7 else 2
    up_x, up_y, up_z = turned_axes[vertical]
    rise_mm = math.copysign(size[vertical] / 2, up_z if top else -up_z)
    x, y = point[0] - pose.x - up_x * rise_mm, point[1] - pose.y - up_y * rise_mm
    first, second = turned_axes[vertical - 1], turned_axes[vertical - 2]
    return min(
        size[vertical - 1] / 2 - abs(x * first[0] + y * first[1]),
        size[vertical - 2] / 2 - abs(x * second[0] + y * second[1]),
    )


def overlap(first: Outline, second: Outline) -> Outline:
    """The part that two convex outlines share; empty if they share none."""
    kept = list(first)
    for index, (x1, y1) in enumerate(second):
        x0, y0 = second[index - 1]
        inside = [(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in kept]
        points, kept = kept, []
        for n, (x, y) in enumerate(points):
            before, now = inside[n - 1], inside[n]
            if (before < 0) != (now < 0):
                (px, py), part = points[n - 1], before / (before - now)
                kept.append((px + (x - px) * part, py + (y - py) * part))
            if now >= 0:
                kept.append((x, y))
    return kept


def depth_inside(outline: Outline, point: Point) -> tuple[float, Point]:
    """How far inside the nearest edge a point lies (negative: outside), and the way out there."""
    least, way_out = math.inf, (0.0, 0.0)
    for index, (x1, y1) in enumerate(outline):
        x0, y0 = outline[index - 1]
        length = math.hypot(x1 - x0, y1 - y0)
        # Clipping leaves specks of edges whose direction is only rounding error.
        if length > 1e-3:
            out_x, out_y = (y1 - y0) / length, (x0 - x1) / length
            depth = (x0 - point[0]) * out_x + (y0 - point[1]) * out_y
            if depth < least:
                least, way_out = depth, (out_x, out_y)
    return (least if math.isfinite(least) else -math.inf), way_out
