"""How a piece is moving, what a hand does to it, and how hard it is struck."""

from collections.abc import Mapping
from typing import NamedTuple

from panda3d.core import VBase3, Vec3

from physics.pieces.forms import BLOCKS, inertia_g_mm2
from physics.world import Pose, Vector
from rules.events import Kind, Piece

_INERTIA_G_MM2 = {kind: Vec3(*inertia_g_mm2(kind)) for kind in BLOCKS}


class Kinetics(NamedTuple):
    pose: Pose
    velocity_mm_s: Vec3
    spin_rad_s: Vec3


States = Mapping[Piece, Kinetics]
STILL: Vector = (0.0, 0.0, 0.0)
OFF_THE_TABLE_MM = -150.0


class Moving(NamedTuple):
    piece: Piece
    pose: Pose
    velocity_mm_s: Vector = STILL
    spin_rad_s: Vector = STILL

    @classmethod
    def of(cls, piece: Piece, state: Kinetics) -> "Moving":
        pose, velocity, spin = state
        return cls(piece, pose, as_tuple(velocity), as_tuple(spin))

    @property
    def state(self) -> Kinetics:
        return Kinetics(self.pose, Vec3(*self.velocity_mm_s), Vec3(*self.spin_rad_s))


class Hold(NamedTuple):
    """What a hand does to its piece in one tick. The push is in grams, mm and seconds."""

    # What it means the piece to have.
    velocity_mm_s: Vector = STILL
    force: Vector = STILL
    torque: Vector = STILL
    # It rides well above everything, and so is no concern of the other pieces'.
    is_clear: bool = False
    # It is being pulled out from where it lies.
    is_pinched: bool = False


class Impact(NamedTuple):
    piece: Piece
    point: Vector
    speed_change_mm_s: float


def as_tuple(vector: VBase3) -> Vector:
    return (vector.x, vector.y, vector.z)


def own_momentum(kind: Kind, pose: Pose, spin_rad_s: Vec3) -> VBase3:
    """A piece's angular momentum about its own centre."""
    if kind is Kind.CUBE:
        return spin_rad_s * _INERTIA_G_MM2[kind][0]
    rotation = pose.rotation
    inward = rotation.conjugate().xform(spin_rad_s)
    inward.componentwise_mult(_INERTIA_G_MM2[kind])
    return rotation.xform(inward)
