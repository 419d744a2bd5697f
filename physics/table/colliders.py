"""A piece's Bullet body, with its true mass and inertia."""

import math
from collections.abc import Iterable
from functools import cache

from panda3d.bullet import (
    BulletConvexHullShape,
    BulletCylinderShape,
    BulletShape,
    BulletSphereShape,
)
from panda3d.core import Point3, Vec3

from physics.table.pieces import FORMS, PIECE_FRICTION_FACTOR, Form, Shape, blocks_of, inertia_of
from physics.world import UNITS_PER_MM, Body, Vector
from rules.events import Kind

# Bullet rounds a hull's and a cylinder's edges by this, and pads a hull by as much.
_MARGIN_MM = 0.1


def make_body(kind: Kind, skin_mm: float = 0.0) -> Body:
    return body_of(FORMS[kind], skin_mm)


def body_of(form: Form, skin_mm: float = 0.0) -> Body:
    if form.shape in (Shape.BOX, Shape.PANELS):
        blocks = [block.grown(skin_mm) for block in blocks_of(form)]
        body = Body.of_blocks(blocks, form.grams, PIECE_FRICTION_FACTOR)
    else:
        body = Body(form.grams, PIECE_FRICTION_FACTOR)
        body.add_shape(_shape(form, skin_mm), (0, 0, 0))
    if form.shape is not Shape.BOX:
        body.node.set_inertia(Vec3(*inertia_of(form)) * UNITS_PER_MM**2)
    return body


@cache
def _shape(form: Form, skin_mm: float) -> BulletShape:
    width, depth, height = form.size_mm
    radius = (width / 2 + skin_mm) * UNITS_PER_MM
    if form.shape is Shape.SPHERE:
        return BulletSphereShape(radius)
    if form.shape is Shape.CYLINDER:
        cylinder = BulletCylinderShape(radius, (height + 2 * skin_mm) * UNITS_PER_MM)
        cylinder.set_margin(_MARGIN_MM * UNITS_PER_MM)
        return cylinder
    # Shrunk about the middle of the circle within its gable, each side comes in equally far.
    inner_mm = depth * height / (depth + math.hypot(depth, 2 * height))
    scale, middle_mm = 1 + (skin_mm - _MARGIN_MM) / inner_mm, inner_mm - height / 3
    gable = ((-depth / 2, -inner_mm), (depth / 2, -inner_mm), (0.0, height - inner_mm))
    half_mm = width / 2 + skin_mm - _MARGIN_MM
    return _hull(
        (x, y * scale, middle_mm + z * scale) for x in (-half_mm, half_mm) for y, z in gable
    )


def _hull(corners_mm: Iterable[Vector]) -> BulletConvexHullShape:
    shape = BulletConvexHullShape()
    shape.set_margin(_MARGIN_MM * UNITS_PER_MM)
    for corner in corners_mm:
        shape.add_point(Point3(*corner) * UNITS_PER_MM)
    return shape
