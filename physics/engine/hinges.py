"""The hinges of one island, with their latches, springs and friction."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from panda3d.bullet import BulletHingeConstraint
from panda3d.core import LQuaternionf, TransformState, Vec3

from physics.pieces.hinged import frames_by_arm, is_set
from physics.pieces.kit import BUILDS, HINGED, HINGES, Hinge
from physics.world import GRAVITY_MM_S2, UNITS_PER_MM, Body, Pose, World
from rules.events import Kind, Piece

# A torque of one gram's weight at a millimetre.
_WEIGHT = GRAVITY_MM_S2 * UNITS_PER_MM**2
# As Bullet calls them: a stop's softness, how fast an overshoot is mended, and its bounce.
_STOP = (0.9, 0.1, 0.0)


class _Joint(NamedTuple):
    frame: Piece
    constraint: BulletHingeConstraint
    was_set: bool


class Hinges:
    def __init__(self, world: World) -> None:
        self._bullet = world.bullet
        self._joints: dict[Piece, _Joint] = {}
        self._is_joined = True

    def note_added(self, piece: Piece) -> None:
        self._is_joined &= piece.kind not in HINGED

    def note_dropped(self, piece: Piece) -> None:
        for arm in [arm for arm, joint in self._joints.items() if piece in (arm, joint.frame)]:
            self._bullet.remove(self._joints.pop(arm).constraint)

    def prepare(
        self,
        bodies: Mapping[Piece, Body],
        poses: Mapping[Piece, Pose],
        let_off: Container[Piece],
        step_s: float,
    ) -> None:
        """For the next run of the world."""
        if not self._is_joined:
            self._is_joined = True
            for arm, frame in frames_by_arm({piece: poses[piece] for piece in bodies}).items():
                if arm not in self._joints:
                    self._join(frame, arm, bodies, is_set(frame, arm, poses))
        for arm, (frame, constraint, was_set) in self._joints.items():
            hinge = HINGES[frame.kind]
            is_latched = was_set and hinge.latch and not (arm in let_off or frame in let_off)
            if is_latched or hinge.stop_deg is not None:
                stop_deg = hinge.set_deg if is_latched else hinge.stop_deg or 0
                constraint.set_limit(hinge.set_deg, stop_deg, *_STOP)
            else:
                constraint.set_limit(1, -1, *_STOP)
            constraint.enable_angular_motor(
                bool(hinge.friction), 0, hinge.friction * _WEIGHT * step_s
            )
            # As a motor, a spring would have no limit to its torque while it is at a stop.
            if hinge.spring and not is_latched:
                torque = (
                    Vec3(poses[frame].rotation.xform(Vec3(*hinge.axis))) * hinge.spring * _WEIGHT
                )
                bodies[arm].node.apply_torque(torque)
                bodies[frame].node.apply_torque(-torque)

    def _join(self, frame: Piece, arm: Piece, bodies: Mapping[Piece, Body], was_set: bool) -> None:
        hinge = HINGES[frame.kind]
        ends = _end(hinge, arm.kind), _end(hinge, frame.kind)
        constraint = BulletHingeConstraint(bodies[arm].node, bodies[frame].node, *ends)
        # The two don't collide with each other.
        self._bullet.attach_constraint(constraint, True)
        self._joints[arm] = _Joint(frame, constraint, was_set)


def _end(hinge: Hinge, kind: Kind) -> TransformState:
    """Bullet turns it about this one's z."""
    turn = LQuaternionf()
    turn.set_from_axis_angle(90, Vec3.up().cross(Vec3(*hinge.axis)))
    pivot = Vec3(*BUILDS[kind].origin_mm) + Vec3(*hinge.pivot_mm)
    return TransformState.make_pos_quat_scale(pivot * UNITS_PER_MM, turn, Vec3(1))
