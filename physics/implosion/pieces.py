"""Each piece's size, mass and friction. Both the colliders and the meshes are made from these."""

import math
from functools import cache

from panda3d.core import Vec3

from physics import tabletop
from physics.world import UNITS_PER_MM, Block, Body, Vector
from rules.events import Kind

CUBE_MM = 16.0
IMP_MM: Vector = tabletop.IMP_MM
CARD_MM: Vector = (63.0, 44.0, 0.3)
SCREEN_HEIGHT_MM = 70.0
SCREEN_BACK_MM = 110.0
SCREEN_WING_MM = 60.0
SCREEN_THICKNESS_MM = 2.0
SCREEN_OPENING_DEG = 120.0

GRAMS = {Kind.CUBE: 2.7, Kind.IMP: 4.0, Kind.CARD: 0.8, Kind.SCREEN: 18.0}
SIZE_MM: dict[Kind, Vector] = {
    Kind.CUBE: (CUBE_MM, CUBE_MM, CUBE_MM),
    Kind.IMP: IMP_MM,
    Kind.CARD: CARD_MM,
}

PIECE_FRICTION = 0.45
TABLE_FRICTION = 0.3
BOUNCE = 0.3
FULL_POWER_MM_S = 4000.0

# Bullet multiplies the two bodies' values.
PIECE_FRICTION_FACTOR = math.sqrt(PIECE_FRICTION)
TABLE_FRICTION_FACTOR = TABLE_FRICTION / PIECE_FRICTION_FACTOR
BOUNCE_FACTOR = math.sqrt(BOUNCE)

_WING_TURN_DEG = 180 - SCREEN_OPENING_DEG
_WING_X_MM = SCREEN_BACK_MM / 2 + SCREEN_WING_MM / 2 * math.cos(math.radians(_WING_TURN_DEG))
_WING_Y_MM = SCREEN_WING_MM / 2 * math.sin(math.radians(_WING_TURN_DEG))
# How far the screen's centre of mass lies in front of the middle of its back panel.
SCREEN_CENTRE_MM = _WING_Y_MM * 2 * SCREEN_WING_MM / (SCREEN_BACK_MM + 2 * SCREEN_WING_MM)


def _panel(width_mm: float, x_mm: float, y_mm: float, yaw_deg: float) -> Block:
    size = (width_mm, SCREEN_THICKNESS_MM, SCREEN_HEIGHT_MM)
    return Block(size, (x_mm, y_mm - SCREEN_CENTRE_MM, 0.0), yaw_deg)


BLOCKS: dict[Kind, tuple[Block, ...]] = {
    **{kind: (Block(size),) for kind, size in SIZE_MM.items()},
    Kind.SCREEN: (
        _panel(SCREEN_WING_MM, -_WING_X_MM, _WING_Y_MM, -_WING_TURN_DEG),
        _panel(SCREEN_BACK_MM, 0.0, 0.0, 0.0),
        _panel(SCREEN_WING_MM, _WING_X_MM, _WING_Y_MM, _WING_TURN_DEG),
    ),
}

# No point of a piece is further than this from its centre of mass.
RADIUS_MM = {
    kind: max(math.hypot(*block.centre_mm) + math.hypot(*block.size_mm) / 2 for block in blocks)
    for kind, blocks in BLOCKS.items()
}


def height_mm(kind: Kind) -> float:
    return BLOCKS[kind][0].size_mm[2]


@cache
def inertia_g_mm2(kind: Kind) -> Vector:
    """About the piece's own axes. Bullet would take a screen for one solid box."""
    blocks = BLOCKS[kind]
    volume = sum(math.prod(block.size_mm) for block in blocks)
    xx = yy = zz = 0.0
    for block in blocks:
        grams = GRAMS[kind] * math.prod(block.size_mm) / volume
        along, across, up = (side**2 / 12 for side in block.size_mm)
        cos2 = math.cos(math.radians(block.yaw_deg)) ** 2
        xx += grams * (along * cos2 + across * (1 - cos2) + block.centre_mm[0] ** 2)
        yy += grams * (along * (1 - cos2) + across * cos2 + block.centre_mm[1] ** 2)
        zz += grams * up
    return (yy + zz, xx + zz, xx + yy)


def make_body(kind: Kind, skin_mm: float = 0.0) -> Body:
    body = Body.of_blocks(
        [block.grown(skin_mm) for block in BLOCKS[kind]], GRAMS[kind], PIECE_FRICTION_FACTOR
    )
    if kind is Kind.SCREEN:
        body.node.set_inertia(Vec3(*inertia_g_mm2(kind)) * UNITS_PER_MM**2)
    return body
