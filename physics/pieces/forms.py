"""Each piece as data: its shape, size, mass and material. Colliders and meshes come from these."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from physics.pieces import sizes
from physics.pieces.builds import Build, Stuff
from physics.pieces.kit import BUILDS
from physics.world import Block, Vector
from rules.events import Kind

CUBE_MM = 16.0
IMP_MM: Vector = sizes.IMP_MM
CARD_MM: Vector = (63.0, 44.0, 0.3)
SCREEN_HEIGHT_MM = 70.0
SCREEN_BACK_MM = 110.0
SCREEN_WING_MM = 60.0
SCREEN_THICKNESS_MM = 2.0
SCREEN_OPENING_DEG = 120.0

PIECE_FRICTION = 0.45
TABLE_FRICTION = 0.3
BOUNCE = 0.3
# What rolls is held back as if its weight bore this far ahead of where it touches.
ROLLING_ARM_MM = 0.25
FULL_POWER_MM_S = 4000.0

# Bullet multiplies the two bodies' values.
PIECE_FRICTION_FACTOR = math.sqrt(PIECE_FRICTION)
TABLE_FRICTION_FACTOR = TABLE_FRICTION / PIECE_FRICTION_FACTOR
BOUNCE_FACTOR = math.sqrt(BOUNCE)


class Shape(Enum):
    BOX = auto()
    # Round its own z.
    CYLINDER = auto()
    # Its ridge runs along its own x, and its base is down.
    PRISM = auto()
    SPHERE = auto()
    PANELS = auto()
    # Any convex shape, given by its corners.
    HULL = auto()
    BUILT = auto()


class Material(Enum):
    WOOD = auto()
    STONE = auto()
    CARD = auto()
    STEEL = auto()


@dataclass(frozen=True)
class Form:
    shape: Shape
    size_mm: Vector
    grams: float
    material: Material = Material.WOOD
    # For a HULL: its corners from its centre of mass, and those of any parts that weigh nothing.
    hulls: tuple[tuple[Vector, ...], ...] = ()
    build: Build | None = None


def _wooden(shape: Shape, size_mm: Vector) -> Form:
    filled = {Shape.CYLINDER: math.pi / 4, Shape.PRISM: 1 / 2, Shape.SPHERE: math.pi / 6}
    return Form(shape, size_mm, Stuff.WOOD.value * math.prod(size_mm) * filled.get(shape, 1))


_WING_TURN_DEG = 180 - SCREEN_OPENING_DEG
_WING_X_MM = SCREEN_BACK_MM / 2 + SCREEN_WING_MM / 2 * math.cos(math.radians(_WING_TURN_DEG))
_WING_Y_MM = SCREEN_WING_MM / 2 * math.sin(math.radians(_WING_TURN_DEG))
# How far the screen's centre of mass lies in front of the middle of its back panel.
SCREEN_CENTRE_MM = _WING_Y_MM * 2 * SCREEN_WING_MM / (SCREEN_BACK_MM + 2 * SCREEN_WING_MM)


def _panel(width_mm: float, x_mm: float, y_mm: float, yaw_deg: float) -> Block:
    size = (width_mm, SCREEN_THICKNESS_MM, SCREEN_HEIGHT_MM)
    return Block(size, (x_mm, y_mm - SCREEN_CENTRE_MM, 0.0), yaw_deg)


_SCREEN_PANELS = (
    _panel(SCREEN_WING_MM, -_WING_X_MM, _WING_Y_MM, -_WING_TURN_DEG),
    _panel(SCREEN_BACK_MM, 0.0, 0.0, 0.0),
    _panel(SCREEN_WING_MM, _WING_X_MM, _WING_Y_MM, _WING_TURN_DEG),
)
_SCREEN_MM = (4 * _WING_X_MM - SCREEN_BACK_MM, 2 * _WING_Y_MM, SCREEN_HEIGHT_MM)

FORMS = {
    Kind.CUBE: Form(Shape.BOX, (CUBE_MM, CUBE_MM, CUBE_MM), 2.7),
    Kind.IMP: Form(Shape.BOX, IMP_MM, 4.0),
    Kind.CARD: Form(Shape.BOX, CARD_MM, 0.8, Material.CARD),
    Kind.SCREEN: Form(Shape.PANELS, _SCREEN_MM, 18.0, Material.CARD),
    Kind.BRICK: _wooden(Shape.BOX, (48.0, 16.0, 16.0)),
    Kind.PLANK: _wooden(Shape.BOX, (80.0, 16.0, 16 / 3)),
    Kind.DOMINO: _wooden(Shape.BOX, (8.0, 24.0, 48.0)),
    Kind.DISC: _wooden(Shape.CYLINDER, (32.0, 32.0, 8.0)),
    Kind.ROOF: _wooden(Shape.PRISM, (32.0, 32.0, 16.0)),
    Kind.BALL: _wooden(Shape.SPHERE, (20.0, 20.0, 20.0)),
    Kind.STONE: Form(Shape.BOX, (20.0, 20.0, 20.0), 11.0, Material.STONE),
    Kind.STEEL_BALL: Form(Shape.SPHERE, (20.0, 20.0, 20.0), 33.0, Material.STEEL),
    **{kind: Form(Shape.BUILT, b.box.size_mm, b.grams, build=b) for kind, b in BUILDS.items()},
}
GRAMS = {kind: form.grams for kind, form in FORMS.items()}
SIZE_MM = {kind: form.size_mm for kind, form in FORMS.items() if form.shape is not Shape.PANELS}
BALLS = {kind for kind, form in FORMS.items() if form.shape is Shape.SPHERE}
ROLLING_SHAPES = (Shape.CYLINDER, Shape.SPHERE)


def blocks_of(form: Form) -> tuple[Block, ...]:
    """The boxes that it is, or that it just fits in."""
    if form.build:
        return (form.build.box,)
    if form.shape is Shape.PANELS:
        return _SCREEN_PANELS
    rise_mm = form.size_mm[2] / 6 if form.shape is Shape.PRISM else 0.0
    return (Block(form.size_mm, (0.0, 0.0, rise_mm)),)


@cache
def radius_of(form: Form) -> float:
    """No point of it is further than this from its centre of mass."""
    if form.build:
        return form.build.radius_mm
    if form.shape is Shape.HULL:
        return max(math.hypot(*corner) for hull in form.hulls for corner in hull)
    if form.shape is Shape.SPHERE:
        return form.size_mm[0] / 2
    if form.shape is Shape.CYLINDER:
        return math.hypot(*form.size_mm[1:]) / 2
    return max(math.hypot(*b.centre_mm) + math.hypot(*b.size_mm) / 2 for b in blocks_of(form))


BLOCKS = {kind: blocks_of(form) for kind, form in FORMS.items()}
RADIUS_MM = {kind: radius_of(form) for kind, form in FORMS.items()}


def height_mm(kind: Kind) -> float:
    return FORMS[kind].size_mm[2]


@cache
def inertia_g_mm2(kind: Kind) -> Vector:
    return inertia_of(FORMS[kind])


def inertia_of(form: Form) -> Vector:
    """About its own axes. Bullet would take a screen or a roof for one solid box."""
    if form.build:
        return form.build.inertia_g_mm2
    # Along each axis, the mean square distance from the centre is the size squared over this.
    spreads = {Shape.CYLINDER: (16, 16, 12), Shape.PRISM: (12, 24, 18), Shape.SPHERE: (20, 20, 20)}
    spread, blocks = spreads.get(form.shape, (12, 12, 12)), blocks_of(form)
    volume = sum(math.prod(block.size_mm) for block in blocks)
    xx = yy = zz = 0.0
    for block in blocks:
        grams = form.grams * math.prod(block.size_mm) / volume
        along, across, up = (side**2 / n for side, n in zip(block.size_mm, spread, strict=True))
        cos2 = math.cos(math.radians(block.yaw_deg)) ** 2
        xx += grams * (along * cos2 + across * (1 - cos2) + block.centre_mm[0] ** 2)
        yy += grams * (along * (1 - cos2) + across * cos2 + block.centre_mm[1] ** 2)
        zz += grams * up
    return (yy + zz, xx + zz, xx + yy)
