"""A Bullet world that is spoken to in millimetres, grams and seconds, under real gravity."""

import math
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from panda3d.bullet import BulletBoxShape, BulletRigidBodyNode, BulletShape, BulletWorld
from panda3d.core import (
    BitMask32,
    ConfigVariableBool,
    ConfigVariableInt,
    ConfigVariableString,
    LPoint3f,
    LQuaternionf,
    NodePath,
    PandaNode,
    PythonCallbackObject,
    TransformState,
    VBase3,
    Vec3,
)

GRAVITY_MM_S2 = 9810.0
# Bullet takes an overlap of over 0.04 units for a blow's, and a shallower one for a load's.
UNITS_PER_MM = 10.0
_ROUNDED_MM = 0.4
# Panda3D keeps every pose until it is swept, and with no window nothing else sweeps.
_RUNS_BETWEEN_SWEEPS = 16
_NEARLY = 0.995
_TOUCHING_MM = 0.05
PRESSING_MM = 0.002

Vector = tuple[float, float, float]


class Pose(NamedTuple):
    """Where a body's centre of mass is, in mm, and its rotation as a quaternion."""

    x: float
    y: float
    z: float
    w: float = 1.0
    i: float = 0.0
    j: float = 0.0
    k: float = 0.0

    @classmethod
    def level(cls, x: float, y: float, z: float, yaw_deg: float = 0.0) -> "Pose":
        rotation = LQuaternionf()
        rotation.set_hpr(Vec3(yaw_deg, 0, 0))
        return cls(x, y, z, *rotation)

    @property
    def position(self) -> Vec3:
        return Vec3(self.x, self.y, self.z)

    @property
    def rotation(self) -> LQuaternionf:
        return LQuaternionf(self.w, self.i, self.j, self.k)

    def toward(self, other: "Pose", share: float) -> "Pose":
        """That share of the way to another pose, turning by the shorter way round."""
        x, y, z, w, i, j, k = self
        to_x, to_y, to_z, to_w, to_i, to_j, to_k = other
        rest = 1 - share
        turn = share if w * to_w + i * to_i + j * to_j + k * to_k >= 0 else -share
        x, y, z = x + (to_x - x) * share, y + (to_y - y) * share, z + (to_z - z) * share
        w, i = w * rest + to_w * turn, i * rest + to_i * turn
        j, k = j * rest + to_j * turn, k * rest + to_k * turn
        # A damaged recording may hold no turn at all.
        size = math.hypot(w, i, j, k)
        return Pose(x, y, z, w / size, i / size, j / size, k / size) if size else Pose(x, y, z)


@dataclass(frozen=True)
class Block:
    """One box of a body's collider, placed from the body's centre of mass."""

    size_mm: Vector
    centre_mm: Vector = (0.0, 0.0, 0.0)
    yaw_deg: float = 0.0

    def grown(self, skin_mm: float) -> "Block":
        width, depth, height = (side + 2 * skin_mm for side in self.size_mm)
        return Block((width, depth, height), self.centre_mm, self.yaw_deg)


@lru_cache(maxsize=64)
def _box(size_mm: Vector) -> BulletBoxShape:
    box = BulletBoxShape(Vec3(*size_mm) * UNITS_PER_MM / 2)
    # Only what is round meets these rounded edges, which make its contacts quick to find.
    box.set_margin(min(_ROUNDED_MM, min(size_mm) / 20) * UNITS_PER_MM)
    return box


class Body:
    """A rigid body. With no mass it is fixed."""

    def __init__(self, grams: float, friction: float) -> None:
        self.node = BulletRigidBodyNode()
        self._path = NodePath(self.node)
        self.grams = grams
        # Bullet multiplies the two bodies' values.
        self.node.set_friction(friction)
        # Bullet's own sleeping can freeze a tower that has only begun to lean.
        self.node.set_deactivation_enabled(False)

    @classmethod
    def of_blocks(cls, blocks: Sequence[Block], grams: float, friction: float) -> "Body":
        body = cls(grams, friction)
        for block in blocks:
            body.add_shape(_box(block.size_mm), block.centre_mm, block.yaw_deg)
        return body

    def add_shape(self, shape: BulletShape, centre_mm: Vector, yaw_deg: float = 0.0) -> None:
        if any(centre_mm) or yaw_deg:
            offset = Vec3(*centre_mm) * UNITS_PER_MM
            self.node.add_shape(shape, TransformState.make_pos_hpr(offset, Vec3(yaw_deg, 0, 0)))
        else:
            self.node.add_shape(shape)
        self.node.set_mass(self.grams)

    def add_box(self, size_mm: Vector, centre_mm: VBase3, rotation: LQuaternionf) -> None:
        """The body's mass and inertia are the caller's to set, once all its boxes are in."""
        place = TransformState.make_pos_quat_scale(centre_mm * UNITS_PER_MM, rotation, Vec3(1))
        self.node.add_shape(_box(size_mm), place)

    def set_layers(self, *layers: int) -> None:
        """Bodies collide if they share one of 32 layers. Set it while out of the world."""
        self.node.set_into_collide_mask(BitMask32(sum(1 << layer for layer in layers)))

    @property
    def pose(self) -> Pose:
        transform = self.node.get_transform()
        at, turn = transform.get_pos() / UNITS_PER_MM, transform.get_quat()
        return Pose(at.x, at.y, at.z, turn[0], turn[1], turn[2], turn[3])

    @pose.setter
    def pose(self, pose: Pose) -> None:
        rotation = pose.rotation
        rotation.normalize()
        self._path.set_pos_quat(pose.position * UNITS_PER_MM, rotation)

    @property
    def velocity_mm_s(self) -> Vec3:
        return self.node.get_linear_velocity() / UNITS_PER_MM

    @velocity_mm_s.setter
    def velocity_mm_s(self, velocity: Vec3) -> None:
        self.node.set_linear_velocity(velocity * UNITS_PER_MM)

    @property
    def spin_rad_s(self) -> Vec3:
        return self.node.get_angular_velocity()

    @spin_rad_s.setter
    def spin_rad_s(self, spin: Vec3) -> None:
        self.node.set_angular_velocity(spin)


class World:
    def __init__(self, solver_iterations: int, *, parts_overlaps: bool = False) -> None:
        """Bullet ends an overlap by adding speed, which would add to a bounce by however deep the
        step happened to go. With `parts_overlaps` it moves the bodies apart instead.
        """
        # Read once, when the world is made.
        ConfigVariableInt("bullet-solver-iterations").set_value(solver_iterations)
        ConfigVariableBool("bullet-split-impulse").set_value(parts_overlaps)
        ConfigVariableString("bullet-filter-algorithm").set_value("groups-mask")
        self.bullet = BulletWorld()
        self._runs, self._spare_s = 0, 0.0
        TransformState.garbage_collect()
        self.bullet.set_gravity(Vec3(0, 0, -GRAVITY_MM_S2 * UNITS_PER_MM))

    def add(self, body: Body) -> None:
        self.bullet.attach(body.node)

    def remove(self, body: Body) -> None:
        self.bullet.remove(body.node)

    def run(
        self,
        steps: int,
        step_s: float,
        *,
        gripping: bool = False,
        after_step: Callable[[], None] | None = None,
    ) -> None:
        """With `gripping`, friction is along two fixed directions, not each contact's last slip."""
        bullet = self.bullet
        if gripping:
            # Panda3D offers it only as a side effect of having this callback.
            bullet.set_contact_added_callback(PythonCallbackObject(lambda _: None))
        if after_step:
            bullet.set_tick_callback(PythonCallbackObject(lambda _: after_step()))
        try:
            self._step(steps, step_s)
        finally:
            # One that is left set crashes Python at exit.
            bullet.clear_contact_added_callback()
            bullet.clear_tick_callback()
        self._runs += 1
        if self._runs % _RUNS_BETWEEN_SWEEPS == 0:
            TransformState.garbage_collect()

    def _step(self, steps: int, step_s: float) -> None:
        """Bullet keeps what time is left over, and its poses lag by what that lacks of a step."""
        if steps == 1:
            self.bullet.do_physics(step_s, 0)
            self._spare_s = 0.0
            return
        spare_s = _NEARLY * step_s
        self.bullet.do_physics(steps * step_s + spare_s - self._spare_s, steps, step_s)
        self._spare_s = spare_s
        if self._runs % _RUNS_BETWEEN_SWEEPS == _RUNS_BETWEEN_SWEEPS - 1:
            # Before rounding can add up.
            self.bullet.do_physics(0, 0)
            self._spare_s = 0.0

    def touching(self, body: Body) -> Iterator[tuple[PandaNode, Vector]]:
        """What the next step will find pressing on `body`, and where."""
        for contact in self.bullet.contact_test(body.node).get_contacts():
            point, first = contact.get_manifold_point(), contact.get_node0()
            if point.get_distance() <= PRESSING_MM * UNITS_PER_MM:
                at = point.get_position_world_on_a() / UNITS_PER_MM
                yield contact.get_node1() if first == body.node else first, (at.x, at.y, at.z)

    def jolts_from(self, nodes: Container[PandaNode]) -> Iterator[tuple[PandaNode, Vec3]]:
        """For each body that met one of those in the last step: which, and its change of speed."""
        for manifold in self.bullet.get_manifolds():
            pair = manifold.get_node0(), manifold.get_node1()
            for own, other in (pair, pair[::-1]):
                if own in nodes and isinstance(other, BulletRigidBodyNode) and other.get_mass():
                    push = Vec3()
                    for point in manifold.get_manifold_points():
                        push += point.get_normal_world_on_b() * point.get_applied_impulse()
                    yield own, push / (other.get_mass() * UNITS_PER_MM)

    def is_slipping(self, least_mm_s: float) -> bool:
        """Whether any two surfaces that touch are sliding that fast."""
        least = least_mm_s * UNITS_PER_MM
        for manifold in self.bullet.get_manifolds():
            for point in manifold.get_manifold_points():
                if point.get_distance() < _TOUCHING_MM * UNITS_PER_MM:
                    at = point.get_position_world_on_a()
                    first, second = manifold.get_node0(), manifold.get_node1()
                    slip = _velocity_at(first, at) - _velocity_at(second, at)
                    if slip.cross(point.get_normal_world_on_b()).length() > least:
                        return True
        return False

    def overlap_mm(self, first: Body, second: Body) -> float:
        """How deep two bodies are in each other. Negative if they are apart."""
        result = self.bullet.contact_test_pair(first.node, second.node)
        distances = [
            contact.get_manifold_point().get_distance() for contact in result.get_contacts()
        ]
        return -min(distances, default=math.inf) / UNITS_PER_MM


def _velocity_at(node: PandaNode, point: LPoint3f) -> Vec3:
    assert isinstance(node, BulletRigidBodyNode)
    arm = point - node.get_transform().get_pos()
    return node.get_linear_velocity() + node.get_angular_velocity().cross(arm)
