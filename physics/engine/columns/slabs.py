"""A column's boxes, each seen as lying level on one face."""

import math
from typing import NamedTuple

from physics.pieces.forms import SIZE_MM
from physics.pieces.geometry import axes
from physics.pieces.plane import Outline, Point
from physics.world import Pose
from rules.events import Kind

_LEVEL_COSINE = math.cos(math.radians(4))


class Slab(NamedTuple):
    """A box seen as lying on one face. Its outlines run anticlockwise."""

    underside: Outline
    topside: Outline
    bottom_mm: float
    top_mm: float
    is_level: bool


def half_height_mm(kind: Kind, pose: Pose) -> float:
    """From the centre down to the lowest corner, or up to the highest."""
    (width, depth, height), (right, forward, up) = SIZE_MM[kind], axes(pose)
    return (width * abs(right[2]) + depth * abs(forward[2]) + height * abs(up[2])) / 2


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
