"""How a piece is moving at one instant."""

from collections.abc import Mapping
from typing import NamedTuple

from panda3d.core import VBase3, Vec3

from physics.pieces.forms import BLOCKS, inertia_g_mm2
from physics.world import Pose
from rules.events import Kind, Piece

_INERTIA_G_MM2 = {kind: Vec3(*inertia_g_mm2(kind)) for kind in BLOCKS}


class Kinetics(NamedTuple):
    pose: Pose
    velocity_mm_s: Vec3
    spin_rad_s: Vec3


States = Mapping[Piece, Kinetics]


def own_momentum(kind: Kind, pose: Pose, spin_rad_s: Vec3) -> VBase3:
    """A piece's angular momentum about its own centre."""
    if kind is Kind.CUBE:
        return spin_rad_s * _INERTIA_G_MM2[kind][0]
    rotation = pose.rotation
    inward = rotation.conjugate().xform(spin_rad_s)
    inward.componentwise_mult(_INERTIA_G_MM2[kind])
    return rotation.xform(inward)
