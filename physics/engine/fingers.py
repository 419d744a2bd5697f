"""A piece that is pinched where it lies moves with the weight of the hand."""

from panda3d.core import Vec3

from physics.engine.colliders import make_body
from physics.pieces.forms import FORMS, GRAMS, Shape, inertia_g_mm2
from physics.world import UNITS_PER_MM, Body
from rules.events import Kind

# What moves with the piece along the table. Fingers give upward and downward, so there the piece
# keeps its own mass: a heavier one would take its neighbours' share of the load, and drag it along.
HAND_GRAMS = 150.0
_FINGERS_INERTIA_G_MM2 = 2000.0
# Wood gives, so three bricks in a row share a load. Bullet's don't, and a micron's tilt would put
# it all on the one that is pulled, which would drag the tower. So that one gives by this much.
_GIVE_MM = 0.04


def pinched_inertia_g_mm2(kind: Kind) -> Vec3:
    return Vec3(*inertia_g_mm2(kind)) + Vec3(_FINGERS_INERTIA_G_MM2)


def pinch(body: Body, kind: Kind) -> None:
    node, share = body.node, GRAMS[kind] / HAND_GRAMS
    if FORMS[kind].shape is Shape.BOX:
        node.remove_shape(node.get_shape(0))
        node.add_shape(make_body(kind, -_GIVE_MM).node.get_shape(0))
    node.set_linear_factor(Vec3(share, share, 1))
    node.set_inertia(pinched_inertia_g_mm2(kind) * UNITS_PER_MM**2)
