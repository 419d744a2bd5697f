"""Where one piece at rest stands on another, or on the table. Only level faces count."""

import math
from functools import lru_cache

from physics.pieces.forms import FORMS, ROLLING_ARM_MM, Shape
from physics.pieces.geometry import Face, axes, faces
from physics.pieces.plane import Outline, Point, overlap, turned
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.world import Pose, Vector
from rules.events import Kind

_LEVEL_COSINE = math.cos(math.radians(1.5))
_ON_ITS_RIM = math.sin(math.radians(0.5))
# Bullet leaves faces that lie together about this far apart, or in each other.
_CLOSED_MM = 0.06
_RIM_SIDES = 64
_TABLETOP = Face(
    [turned((TABLE_RADIUS_MM, 0), 360 * n / _RIM_SIDES) for n in range(_RIM_SIDES)], (0, 0, 1), 0.0
)


def standing_on(kind: Kind, pose: Pose, lower: tuple[Kind, Pose] | None) -> list[Vector]:
    """The corners of the patch in which they touch. With no `lower`, it is the table."""
    points = []
    for top in _tops(*lower) if lower else (_TABLETOP,):
        for sole in _soles(kind, pose):
            patch = sole.outline
            if lower or any(math.hypot(*point) > TABLE_RADIUS_MM - 1 for point in patch):
                patch = overlap(patch, top.outline)
            for point in patch:
                height_mm = top.height_mm(point)
                if abs(sole.height_mm(point) - height_mm) < _CLOSED_MM:
                    points.append((*point, height_mm))
    return points


@lru_cache(maxsize=1024)
def _tops(kind: Kind, pose: Pose) -> tuple[Face, ...]:
    if _rolls(kind, pose):
        return ()
    return tuple(face for face in faces(kind, pose) if face.normal[2] > _LEVEL_COSINE)


@lru_cache(maxsize=1024)
def _soles(kind: Kind, pose: Pose) -> tuple[Face, ...]:
    """What rolls stands on a small patch, which is what its resistance to rolling amounts to."""
    if not _rolls(kind, pose):
        return tuple(face for face in faces(kind, pose) if face.normal[2] < -_LEVEL_COSINE)
    form, (x, y, z) = FORMS[kind], axes(pose)[2]
    width, _, height = form.size_mm
    if form.shape is Shape.SPHERE:
        outline = _strip(pose[:2], (1, 0), ROLLING_ARM_MM)
    elif abs(z) < _ON_ITS_RIM:
        outline = _strip(pose[:2], (x, y), height / 2)
    else:
        return ()
    return (Face(outline, (0, 0, -1), width / 2 - pose.z),)


def _rolls(kind: Kind, pose: Pose) -> bool:
    shape = FORMS[kind].shape
    return shape is Shape.SPHERE or (shape is Shape.CYLINDER and abs(axes(pose)[2][2]) < 0.5)


def _strip(centre: Point, along: Point, half_length_mm: float) -> Outline:
    (x, y), (cos, sin) = centre, along
    signs = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    own = ((a * half_length_mm, b * ROLLING_ARM_MM) for a, b in signs)
    return [(x + a * cos - b * sin, y + a * sin + b * cos) for a, b in own]
