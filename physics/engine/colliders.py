"""A piece's Bullet body, with its true mass and inertia."""

import math
from collections.abc import Iterable
from functools import cache
from threading import Lock

from panda3d.bullet import (
    BulletConvexHullShape,
    BulletCylinderShape,
    BulletShape,
    BulletSphereShape,
)
from panda3d.core import Point3, Vec3

from physics.engine.motion import as_tuple
from physics.pieces.builds import Build, Part
from physics.pieces.forms import (
    FORMS,
    PIECE_FRICTION_FACTOR,
    RADIUS_MM,
    Form,
    Shape,
    blocks_of,
    inertia_of,
)
from physics.pieces.geometry import distance_mm
from physics.world import PRESSING_MM, UNITS_PER_MM, Block, Body, Pose, Vector, World
from rules.events import Kind

# Bullet rounds a hull's and a cylinder's edges by this, and pads a hull by as much.
_MARGIN_MM = 0.1
_SOLE_MM = 1.5
_SKIN_MM = 0.1
# What stands on several contacts trembles if they count only while they press.
_STEADYING_GAP_MM = 0.03
_WITHIN_A_CIRCLE = 0.68


def make_body(kind: Kind, skin_mm: float = 0.0) -> Body:
    return body_of(FORMS[kind], skin_mm)


def overlap_mm(first: tuple[Kind, Pose], second: tuple[Kind, Pose]) -> float:
    """How deep two pieces are in each other. Negative if they are apart."""
    (kind, pose), (other_kind, other_pose) = first, second
    reach_mm = RADIUS_MM[kind] + _SKIN_MM
    if (
        math.dist(pose[:3], other_pose[:3]) > reach_mm + RADIUS_MM[other_kind]
        or distance_mm(other_kind, other_pose, pose[:3]) > reach_mm
    ):
        return -math.inf
    # Bullet finds no contact between boxes that only just touch, so one is made a hair larger.
    bodies = _probe(kind, _SKIN_MM), _probe(other_kind, 0.0)
    with _PROBING:
        bodies[0].pose, bodies[1].pose = pose, other_pose
        return _empty_world().overlap_mm(*bodies) - _SKIN_MM


_probe = cache(make_body)
# A table is checked on another thread as it is saved.
_PROBING = Lock()


@cache
def _empty_world() -> World:
    return World(1)


def body_of(form: Form, skin_mm: float = 0.0) -> Body:
    if form.build:
        body = _built(form.build, form.grams, skin_mm)
    elif form.shape in (Shape.BOX, Shape.PANELS):
        blocks = [block.grown(skin_mm) for block in blocks_of(form)]
        body = Body.of_blocks(blocks, form.grams, PIECE_FRICTION_FACTOR)
    else:
        body = Body(form.grams, PIECE_FRICTION_FACTOR)
        for shape in _padded_hulls(form) or [_shape(form, skin_mm)]:
            body.add_shape(shape, (0, 0, 0))
        # Bullet sees these shapes' contacts coming, and would take the gap off their bounce.
        gap_mm = PRESSING_MM if form.shape is Shape.SPHERE else _STEADYING_GAP_MM
        body.node.set_contact_processing_threshold(gap_mm * UNITS_PER_MM)
    for sole in _soles(form):
        turn = Pose.level(0, 0, 0, sole.yaw_deg).rotation
        body.add_box(sole.grown(skin_mm).size_mm, Vec3(*sole.centre_mm), turn)
    if form.shape is not Shape.BOX:
        body.node.set_inertia(Vec3(*inertia_of(form)) * UNITS_PER_MM**2)
    return body


def _built(build: Build, grams: float, skin_mm: float) -> Body:
    body, origin = Body(grams, PIECE_FRICTION_FACTOR), Vec3(*build.origin_mm)
    for part, shape in zip(build.parts, _shapes_of_parts(build, skin_mm), strict=True):
        if shape:
            body.add_shape(shape, as_tuple(origin + Vec3(*part.ball[0]) if part.ball else origin))
        elif block := part.block:
            turn = Pose.level(0, 0, 0, block.yaw_deg).rotation
            body.add_box(block.grown(skin_mm).size_mm, origin + Vec3(*block.centre_mm), turn)
    body.node.set_mass(grams)
    body.node.set_contact_processing_threshold(_STEADYING_GAP_MM * UNITS_PER_MM)
    return body


@cache
def _shapes_of_parts(build: Build, skin_mm: float) -> list[BulletShape | None]:
    def shape_of(part: Part) -> BulletShape:
        if part.ball:
            return BulletSphereShape((part.ball[1] + skin_mm) * UNITS_PER_MM)
        return _hull(part.solid.grown_corners(skin_mm - _MARGIN_MM))

    return [None if part.block else shape_of(part) for part in build.parts]


def _soles(form: Form) -> list[Block]:
    """Boxes within a shape. Bullet finds four contacts a step on each, and one on the rest."""
    width, depth, height = form.size_mm
    if form.shape is Shape.CYLINDER:
        size_mm = (_WITHIN_A_CIRCLE * width, _WITHIN_A_CIRCLE * depth, height)
        return [Block(size_mm, yaw_deg=yaw_deg) for yaw_deg in (0, 30, 60)]
    if form.shape is Shape.PRISM:
        size_mm = (width, depth * (1 - _SOLE_MM / height), _SOLE_MM)
        return [Block(size_mm, (0, 0, _SOLE_MM / 2 - height / 3))]
    return []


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


def _padded_hulls(form: Form) -> list[BulletShape]:
    """Shrunk by their padding, or blocks that touch would start inside each other."""
    x, y, z = (1 - 2 * _MARGIN_MM / side for side in form.size_mm)
    return [_hull((a * x, b * y, c * z) for a, b, c in hull) for hull in form.hulls]


def _hull(corners_mm: Iterable[Vector]) -> BulletConvexHullShape:
    shape = BulletConvexHullShape()
    shape.set_margin(_MARGIN_MM * UNITS_PER_MM)
    for corner in corners_mm:
        shape.add_point(Point3(*corner) * UNITS_PER_MM)
    return shape
