"""Moves the pieces that are awake, a tick at a time, and wakes those that they come near."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from panda3d.core import Vec3

from physics.implosion import layout
from physics.implosion.pieces import (
    BOUNCE_FACTOR,
    RADIUS_MM,
    TABLE_FRICTION_FACTOR,
    height_mm,
    make_body,
)
from physics.implosion.sleep import Sleeper
from physics.implosion.stepping import SOLVER_ITERATIONS, TICK_S, should_grip, steps_in_tick
from physics.world import GRAVITY_MM_S2, Block, Body, Pose, Vector, World
from rules.events import Kind, Piece

STILL: Vector = (0.0, 0.0, 0.0)
OFF_THE_TABLE_MM = -150.0

_FALL_A_TICK_MM_S = GRAVITY_MM_S2 * TICK_S
# A blow can send a piece off faster than the one that struck it.
_REACH_FACTOR = 1.6
_WAKING_GAP_MM = 0.1
_SLEEPING_GAP_MM = 8.0
_STIRRING_MM_S = 1.0
_SKIN_MM = 0.1
# A piece this fast is no longer part of a tower that might stand.
_FALLING_MM_S = 250.0
# Bullet 2.84 bounces even the gentlest touch, which would set a resting tower buzzing.
_BOUNCING_MM_S = 400.0
# More than friction or gravity can change a speed in one tick.
_IMPACT_MM_S = 60.0


class Moving(NamedTuple):
    piece: Piece
    pose: Pose
    velocity_mm_s: Vector = STILL
    spin_rad_s: Vector = STILL


class Impact(NamedTuple):
    piece: Piece
    point: Vector
    speed_change_mm_s: float


class Touch(NamedTuple):
    piece: Piece
    point: Vector


class Simulation:
    """`poses` is always current, and a piece that is asleep is no more than its pose."""

    def __init__(
        self,
        poses: Mapping[Piece, Pose],
        groups: Iterable[Sequence[Piece]],
        furniture: Sequence[Block] = (),
    ) -> None:
        self.poses = dict(poses)
        self.awake: dict[Piece, Body] = {}
        self.speeds_mm_s: dict[Piece, float] = {}
        self.impacts: list[Impact] = []
        self.touches: list[Touch] = []
        self.held: Piece | None = None
        self.missile: Piece | None = None
        # By how little the most delicate column in this move stands, or falls.
        self.margin_mm = math.inf
        self._sleepers = [Sleeper(group, poses) for group in groups]
        self._furniture = furniture
        self._velocities: dict[Piece, Vec3] = {}
        self._mover_count = 0
        self.ticks = 0
        self._bouncing = False
        self._has_outskirts = False
        self._world = World(SOLVER_ITERATIONS)
        # Moved as a body: a box placed within one would be a compound, which is slower.
        self._add_fixed([Block(layout.CORE.size_mm)], layout.CORE.centre_mm[2])

    @property
    def fastest_mm_s(self) -> float:
        return max(self.speeds_mm_s.values(), default=0.0)

    def launch(self, moving: Moving) -> None:
        """Puts a piece on the table, awake, and wakes whatever it slept with."""
        piece = moving.piece
        self.wake(piece)
        if piece not in self.awake:
            self._add(piece, moving.pose)
        body = self.awake[piece]
        body.pose = self.poses[piece] = moving.pose
        body.velocity_mm_s = self._velocities[piece] = Vec3(*moving.velocity_mm_s)
        body.spin_rad_s = Vec3(*moving.spin_rad_s)
        self.speeds_mm_s[piece] = math.hypot(*moving.velocity_mm_s)
        self._mover_count = 0

    def wake(self, piece: Piece) -> None:
        for sleeper in [sleeper for sleeper in self._sleepers if piece in sleeper.pieces]:
            self._sleepers.remove(sleeper)
            for member in sleeper.pieces:
                self._add(member, self.poses[member])

    def put_to_sleep(self, group: Sequence[Piece]) -> None:
        for piece in group:
            self._drop_body(piece)
        self._sleepers.append(Sleeper(group, self.poses))

    def take_away(self, piece: Piece) -> None:
        """Whatever the piece carried wakes, and so finds its support gone."""
        self.wake(piece)
        self._drop_body(piece)
        self.poses.pop(piece, None)

    def in_motion(self) -> tuple[Moving, ...]:
        return tuple(
            Moving(piece, self.poses[piece], _vector(body.velocity_mm_s), _vector(body.spin_rad_s))
            for piece, body in self.awake.items()
        )

    def overlap_mm(self, first: Piece, second: Piece) -> float:
        """How deep two pieces are in each other. Negative if they are apart."""
        poses = self.poses
        reach_mm = RADIUS_MM[first.kind] + RADIUS_MM[second.kind]
        if math.dist(poses[first][:3], poses[second][:3]) > reach_mm:
            return -math.inf
        # Bullet finds no contact between boxes that only just touch, so one is made a hair larger.
        bodies = make_body(first.kind, _SKIN_MM), make_body(second.kind)
        bodies[0].pose, bodies[1].pose = poses[first], poses[second]
        return self._world.overlap_mm(*bodies) - _SKIN_MM

    def is_asleep(self, piece: Piece) -> bool:
        return piece not in self.awake and self.poses[piece].z > OFF_THE_TABLE_MM

    def is_clear_of_others(self, group: Sequence[Piece]) -> bool:
        sleeper = Sleeper(group, self.poses)
        gaps = (sleeper.gap_mm(*mover, 0, 0) for mover in self._movers(except_for=group))
        return min(gaps, default=math.inf) > _SLEEPING_GAP_MM

    def tick(self, hand_velocity_mm_s: Vector = STILL) -> None:
        """A hand gives the velocity that it is aiming for."""
        self.ticks += 1
        if not self.awake:
            return
        fastest_mm_s = max(self.fastest_mm_s, math.hypot(*hand_velocity_mm_s))
        sinking_mm_s = fastest_mm_s + _FALL_A_TICK_MM_S
        if self.held and len(self.awake) == 1:
            # A held piece isn't about to fall.
            sinking_mm_s = max(-hand_velocity_mm_s[2], -self._velocities[self.held].z, 0)
        reach_mm = max(fastest_mm_s, sinking_mm_s) * TICK_S * _REACH_FACTOR
        self._wake_within(reach_mm, sinking_mm_s * TICK_S * _REACH_FACTOR)
        self._set_bouncing(fastest_mm_s > _BOUNCING_MM_S)
        steps = 1 if self.held and len(self.awake) == 1 else self._steps(fastest_mm_s)
        if (
            self.missile in self.awake
            and len(self.awake) > 1
            and self.speeds_mm_s[self.missile] > 1
        ):
            # A flicked cube can touch and leave within one step.
            for _ in range(steps):
                self._world.run(1, TICK_S / steps)
                self._note_touches(self.awake[self.missile])
        elif steps > 1 and should_grip(self.ticks, fastest_mm_s):
            self._world.run_gripping(steps, TICK_S / steps)
        else:
            self._world.run(steps, TICK_S / steps)
        self._read_bodies()

    def _steps(self, fastest_mm_s: float) -> int:
        standing = [piece for piece, speed in self.speeds_mm_s.items() if speed < _FALLING_MM_S]
        tops = (self.poses[piece].z + height_mm(piece.kind) / 2 for piece in standing)
        with_card = any(piece.kind is Kind.CARD for piece in self.awake)
        return steps_in_tick(
            max(tops, default=0.0), self.margin_mm, fastest_mm_s, self.ticks, with_card=with_card
        )

    def _movers(self, except_for: Sequence[Piece] = ()) -> list[tuple[Kind, Pose]]:
        """A screen surrounds its stack, but is too heavy to reach it in the tick that it is hit."""
        return [
            (piece.kind, self.poses[piece])
            for piece, speed_mm_s in self.speeds_mm_s.items()
            if piece not in except_for
            and (piece.kind is not Kind.SCREEN or speed_mm_s > _STIRRING_MM_S)
        ]

    def _wake_within(self, reach_mm: float, drop_mm: float) -> None:
        """Wakes whatever may be touched in this tick."""
        movers = self._movers()
        newcomers, self._mover_count = len(movers) != self._mover_count, len(movers)
        for sleeper in self._sleepers if movers else ():
            sleeper.clearance_mm -= reach_mm
            if newcomers or sleeper.clearance_mm < _WAKING_GAP_MM:
                gaps = (sleeper.gap_mm(kind, pose, reach_mm, drop_mm) for kind, pose in movers)
                sleeper.clearance_mm = min(gaps)
                if sleeper.clearance_mm < _WAKING_GAP_MM:
                    self.wake(sleeper.pieces[0])
                    self._wake_within(reach_mm, drop_mm)
                    return
        if not self._has_outskirts and any(
            math.hypot(pose.x, pose.y) + RADIUS_MM[kind] + reach_mm > layout.CORE_HALF_MM
            for kind, pose in movers
        ):
            self._has_outskirts = True
            self._add_fixed([*layout.planks(), *self._furniture])

    def _read_bodies(self) -> None:
        for piece, body in list(self.awake.items()):
            pose = self.poses[piece] = body.pose
            velocity = body.velocity_mm_s
            change = velocity - self._velocities[piece]
            self._velocities[piece] = velocity
            spin_mm_s = body.spin_rad_s.length() * RADIUS_MM[piece.kind]
            self.speeds_mm_s[piece] = max(velocity.length(), spin_mm_s)
            if change.length() > _IMPACT_MM_S and piece != self.held:
                jolt_mm_s = min(change.length(), (change + Vec3(0, 0, _FALL_A_TICK_MM_S)).length())
                if jolt_mm_s > _IMPACT_MM_S:
                    self.impacts.append(Impact(piece, pose[:3], jolt_mm_s))
            if pose.z <= OFF_THE_TABLE_MM:
                self._drop_body(piece)

    def _note_touches(self, missile: Body) -> None:
        for node, point in self._world.touching(missile):
            for piece, body in self.awake.items():
                if body.node == node and all(touch.piece != piece for touch in self.touches):
                    self.touches.append(Touch(piece, point))

    def _set_bouncing(self, bouncing: bool) -> None:
        if bouncing != self._bouncing:
            self._bouncing = bouncing
            for body in self.awake.values():
                body.node.set_restitution(BOUNCE_FACTOR * bouncing)

    def _add(self, piece: Piece, pose: Pose) -> None:
        body = self.awake[piece] = make_body(piece.kind)
        body.pose = pose
        body.node.set_restitution(BOUNCE_FACTOR * self._bouncing)
        self._velocities[piece] = Vec3(0)
        self.speeds_mm_s[piece] = 0.0
        self._mover_count = 0
        self._world.add(body)

    def _add_fixed(self, blocks: Sequence[Block], z_mm: float = 0.0) -> None:
        body = Body.of_blocks(blocks, 0, TABLE_FRICTION_FACTOR)
        body.pose = Pose(0, 0, z_mm)
        body.node.set_restitution(BOUNCE_FACTOR)
        self._world.add(body)

    def _drop_body(self, piece: Piece) -> None:
        if piece in self.awake:
            self._world.remove(self.awake.pop(piece))
            del self.speeds_mm_s[piece], self._velocities[piece]


def _vector(vector: Vec3) -> Vector:
    return (vector.x, vector.y, vector.z)
