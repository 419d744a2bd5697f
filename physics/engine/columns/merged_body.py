"""A run of pieces as one Bullet body, with just the mass, inertia and momentum that they had."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from panda3d.core import LMatrix3f, LQuaternionf, Vec3

from physics.engine.motion import Kinetics, States, own_momentum
from physics.pieces.forms import GRAMS, PIECE_FRICTION_FACTOR, SIZE_MM, inertia_g_mm2
from physics.pieces.geometry import axes
from physics.world import UNITS_PER_MM, Block, Body, Pose
from rules.events import Kind, Piece


class Run(NamedTuple):
    """Neighbours in a column, bottom first, and any more colliders within the bottom one."""

    pieces: tuple[Piece, ...]
    toes: tuple[Block, ...] = ()


class MergedBody(Body):
    def __init__(self, run: Run, states: States) -> None:
        pieces = run.pieces
        super().__init__(sum(GRAMS[piece.kind] for piece in pieces), PIECE_FRICTION_FACTOR)
        centre, velocity = Vec3(0), Vec3(0)
        for piece in pieces:
            share = GRAMS[piece.kind] / self.grams
            centre += states[piece].pose.position * share
            velocity += states[piece].velocity_mm_s * share
        inertia, momentum = _inertia_and_momentum(pieces, states, centre)

        # Bullet wants a body's own axes to be its principal ones.
        moments, principal = np.linalg.eigh(inertia)
        x_axis, y_axis = Vec3(*principal[:, 0]), Vec3(*principal[:, 1])
        rotation = LQuaternionf()
        rotation.set_from_matrix(LMatrix3f(x_axis, y_axis, x_axis.cross(y_axis)))
        rotation.normalize()
        inward = rotation.conjugate()
        self._places = [
            (piece, inward.xform(pose.position - centre), _unit(pose.rotation * inward))
            for piece in pieces
            for pose in [states[piece].pose]
        ]
        for piece, place, turn in self._places:
            self.add_box(SIZE_MM[piece.kind], place, turn)
        _, place, turn = self._places[0]
        for toe in run.toes:
            yaw = Pose.level(0, 0, 0, toe.yaw_deg).rotation
            self.add_box(toe.size_mm, place + turn.xform(Vec3(*toe.centre_mm)), yaw * turn)
        self.node.set_mass(self.grams)
        self.node.set_inertia(Vec3(*moments) * UNITS_PER_MM**2)
        self.pose = Pose(*centre, *rotation)
        self.velocity_mm_s = velocity
        self.spin_rad_s = Vec3(*principal @ (momentum @ principal / moments))

    def members(self) -> Iterator[tuple[Piece, Kinetics]]:
        pose, velocity, spin = self.pose, self.velocity_mm_s, self.spin_rad_s
        (x, y, z), rotation = pose[:3], pose.rotation
        for piece, place, turn in self._places:
            arm, q = rotation.xform(place), turn * rotation
            at = Pose(x + arm[0], y + arm[1], z + arm[2], q[0], q[1], q[2], q[3])
            yield piece, Kinetics(at, velocity + spin.cross(arm), spin)


def _inertia_and_momentum(
    pieces: Sequence[Piece], states: States, centre: Vec3
) -> tuple[np.ndarray, np.ndarray]:
    """The inertia tensor and the angular momentum, both about `centre`."""
    grams = np.array([GRAMS[piece.kind] for piece in pieces])
    arms = np.array([states[piece].pose[:3] for piece in pieces]) - tuple(centre)
    spread = (arms.T * grams) @ arms
    inertia = np.trace(spread) * np.eye(3) - spread
    momentum, even_g_mm2 = Vec3(0), 0.0
    for piece in pieces:
        pose, velocity, spin = states[piece]
        momentum += (pose.position - centre).cross(velocity) * GRAMS[piece.kind]
        momentum += own_momentum(piece.kind, pose, spin)
        if piece.kind is Kind.CUBE:
            even_g_mm2 += inertia_g_mm2(Kind.CUBE)[0]
        else:
            turned = np.array(axes(pose))
            inertia += (turned.T * inertia_g_mm2(piece.kind)) @ turned
    return inertia + even_g_mm2 * np.eye(3), np.array(tuple(momentum))


def _unit(rotation: LQuaternionf) -> LQuaternionf:
    rotation.normalize()
    return rotation
