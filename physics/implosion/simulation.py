"""Moves the pieces that are awake, a tick at a time, and wakes those that they come near."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from panda3d.core import Vec3

from physics.implosion.bodies import AwakeBodies
from physics.implosion.geometry import distance_mm
from physics.implosion.ground import Ground
from physics.implosion.merging import ColumnMerger
from physics.implosion.motion import Kinetics
from physics.implosion.pieces import RADIUS_MM, height_mm, make_body
from physics.implosion.sleep import Sleeper
from physics.implosion.stepping import SOLVER_ITERATIONS, TICK_S, Demand, should_grip, steps_in_tick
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
    """`poses` is always current, and a piece that is asleep is no more than its pose.

    Each group is a screen, or a column from its foot up. With `merging` off, every piece that is
    awake is a body of its own: slower and softer, and there to be compared with.
    """

    def __init__(
        self,
        poses: Mapping[Piece, Pose],
        groups: Iterable[Sequence[Piece]],
        furniture: Sequence[Block] = (),
        *,
        merging: bool = True,
    ) -> None:
        self.poses = dict(poses)
        self.speeds_mm_s: dict[Piece, float] = {}
        self.impacts: list[Impact] = []
        self.touches: list[Touch] = []
        self.held: Piece | None = None
        self.missile: Piece | None = None
        # By how little the most delicate column that is awake stands, or falls.
        self.margin_mm = math.inf
        self.ticks = 0
        self._sleepers = [Sleeper(group, poses) for group in groups]
        self._mover_count = 0
        self._world = World(SOLVER_ITERATIONS)
        self._ground = Ground(self._world, furniture)
        self._bodies = AwakeBodies(self._ground)
        # Pieces that are merged share a body.
        self.awake: dict[Piece, Body] = self._bodies.of
        self._merging = merging
        self._columns = [sleeper.pieces for sleeper in self._sleepers]
        self._mergers: list[ColumnMerger] | None = None
        self._last_states: Mapping[Piece, Kinetics] = {}

    @property
    def fastest_mm_s(self) -> float:
        return max(self.speeds_mm_s.values(), default=0.0)

    def launch(self, moving: Moving) -> None:
        """Puts a piece on the table, awake, and wakes whatever it slept with."""
        self.wake(moving.piece)
        self._put(moving)

    def expect_column(self, column: Sequence[Piece]) -> None:
        """Says what a column will be if the piece that is falling onto it stays."""
        self._columns = [tuple(column), *(old for old in self._columns if old[0] != column[0])]
        self._mergers = None

    def wake(self, piece: Piece) -> None:
        for sleeper in [sleeper for sleeper in self._sleepers if piece in sleeper.pieces]:
            self._sleepers.remove(sleeper)
            for member in sleeper.pieces:
                self._put(Moving(member, self.poses[member]))

    def put_to_sleep(self, group: Sequence[Piece]) -> None:
        for piece in group:
            self._drop_body(piece)
        self._sleepers.append(Sleeper(group, self.poses))

    def slow(self, pieces: Sequence[Piece], share: float) -> None:
        """Leaves them that share of their speed."""
        self._bodies.slow(pieces, share)

    def take_away(self, piece: Piece) -> None:
        """Whatever the piece carried wakes, and so finds its support gone."""
        self.wake(piece)
        self._drop_body(piece)
        self.poses.pop(piece, None)

    def in_motion(self) -> tuple[Moving, ...]:
        return tuple(
            Moving(piece, pose, _vector(velocity), _vector(spin))
            for piece, (pose, velocity, spin) in self._bodies.states.items()
        )

    def overlap_mm(self, first: Piece, second: Piece) -> float:
        """How deep two pieces are in each other. Negative if they are apart."""
        poses = self.poses
        centre, reach_mm = poses[first][:3], RADIUS_MM[first.kind] + _SKIN_MM
        if (
            math.dist(centre, poses[second][:3]) > reach_mm + RADIUS_MM[second.kind]
            or distance_mm(second.kind, poses[second], centre) > reach_mm
        ):
            return -math.inf
        # Bullet finds no contact between boxes that only just touch, so one is made a hair larger.
        bodies = make_body(first.kind, _SKIN_MM), make_body(second.kind)
        bodies[0].pose, bodies[1].pose = poses[first], poses[second]
        return self._world.overlap_mm(*bodies) - _SKIN_MM

    def is_asleep(self, piece: Piece) -> bool:
        return piece not in self.awake and self.poses[piece].z > OFF_THE_TABLE_MM

    def is_clear_of_others(self, group: Sequence[Piece]) -> bool:
        gap_mm = Sleeper(group, self.poses).least_gap_mm(self._movers(except_for=group), 0, 0)
        return gap_mm > _SLEEPING_GAP_MM

    def tick(self, hand_velocity_mm_s: Vector = STILL) -> None:
        """A hand gives the velocity that it is aiming for."""
        self.ticks += 1
        if not self.awake:
            return
        fastest_mm_s = max(self.fastest_mm_s, math.hypot(*hand_velocity_mm_s))
        sinking_mm_s = fastest_mm_s + _FALL_A_TICK_MM_S
        if self.held and len(self.awake) == 1:
            # A held piece isn't about to fall.
            sinking_mm_s = max(-hand_velocity_mm_s[2], -self.awake[self.held].velocity_mm_s.z, 0)
        reach_mm = max(fastest_mm_s, sinking_mm_s) * TICK_S * _REACH_FACTOR
        self._wake_within(reach_mm, sinking_mm_s * TICK_S * _REACH_FACTOR)
        self._bodies.set_bouncing(fastest_mm_s > _BOUNCING_MM_S)
        self._plan_merges()
        steps, gripping = 1, False
        if not (self.held and len(self.awake) == 1):
            demand = Demand(self._standing_mm(), self.margin_mm, fastest_mm_s)
            gripping = should_grip(self.ticks, demand, self._is_slipping)
            steps = steps_in_tick(demand, gripping=gripping)
        self._accept(self._run_while_joints_hold(steps, reach_mm, gripping=gripping))

    def _is_slipping(self, least_mm_s: float) -> bool:
        """Before a piece's first step it has no contacts to ask, and may be about to slide."""
        speeds = self.speeds_mm_s.items()
        launched = (speed for piece, speed in speeds if piece not in self._last_states)
        return max(launched, default=0) > least_mm_s or self._world.is_slipping(least_mm_s)

    def _plan_merges(self) -> None:
        states, changed = self._bodies.states, self._mergers is None
        if self._mergers is None:
            woken = (column for column in self._columns if column[0] in states and column[1:])
            self._mergers = [ColumnMerger(column) for column in woken]
        # A hand's force can't be told from a held piece's motion.
        merging = self._merging and not self.held
        for merger in self._mergers:
            changed |= merger.plan(self._last_states, states, merging=merging)
        self.margin_mm = min((m.margin_mm for m in self._mergers), key=abs, default=math.inf)
        if changed:
            self._regroup()

    def _regroup(self) -> None:
        self._bodies.regroup(run for merger in self._mergers or () for run in merger.runs())

    def _run_while_joints_hold(
        self, steps: int, reach_mm: float, *, gripping: bool
    ) -> dict[Piece, Kinetics]:
        """Runs one tick, and again from its start for as long as a merged joint had to part."""
        before, touch_count = self._bodies.states, len(self.touches)
        while True:
            self._bodies.mark()
            self._prepare_ground(reach_mm)
            self._run(steps, reach_mm, gripping=gripping)
            after = self._bodies.read()
            gave_way = [merger.part_what_gave_way(before, after) for merger in self._mergers or ()]
            if not any(gave_way):
                return after
            self._bodies.rewind()
            self._regroup()
            del self.touches[touch_count:]

    def _run(self, steps: int, reach_mm: float, *, gripping: bool) -> None:
        run = self._world.run_gripping if gripping else self._world.run
        if self.missile in self.awake and self._may_touch_anew(self.missile, reach_mm):
            # A flicked cube can touch and leave within one step.
            for _ in range(steps):
                run(1, TICK_S / steps)
                self._note_touches(self.awake[self.missile])
        else:
            run(steps, TICK_S / steps)

    def _may_touch_anew(self, missile: Piece, reach_mm: float) -> bool:
        known = {missile, *(touch.piece for touch in self.touches)}
        centre, around_mm = self.poses[missile][:3], RADIUS_MM[missile.kind] + 2 * reach_mm
        return self.speeds_mm_s[missile] > _STIRRING_MM_S and any(
            piece not in known and distance_mm(piece.kind, self.poses[piece], centre) < around_mm
            for piece in self.awake
        )

    def _standing_mm(self) -> float:
        standing = [piece for piece, speed in self.speeds_mm_s.items() if speed < _FALLING_MM_S]
        tops = (self.poses[piece].z + height_mm(piece.kind) / 2 for piece in standing)
        return max(tops, default=0.0)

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
                sleeper.clearance_mm = sleeper.least_gap_mm(movers, reach_mm, drop_mm)
                if sleeper.clearance_mm < _WAKING_GAP_MM:
                    self.wake(sleeper.pieces[0])
                    self._wake_within(reach_mm, drop_mm)
                    return

    def _prepare_ground(self, reach_mm: float) -> None:
        for piece, body in self.awake.items():
            pose, around_mm = self.poses[piece], RADIUS_MM[piece.kind] + reach_mm
            if math.hypot(pose.x, pose.y) + around_mm > self._ground.open_radius_mm:
                self._ground.prepare_for(body, pose, around_mm)

    def _accept(self, states: dict[Piece, Kinetics]) -> None:
        before = self._last_states = self._bodies.states
        self._bodies.states = states
        for piece, (pose, velocity, spin) in list(states.items()):
            self.poses[piece] = pose
            self.speeds_mm_s[piece] = max(velocity.length(), spin.length() * RADIUS_MM[piece.kind])
            change = velocity - before[piece].velocity_mm_s
            if change.length() > _IMPACT_MM_S and piece != self.held:
                jolt_mm_s = min(change.length(), (change + Vec3(0, 0, _FALL_A_TICK_MM_S)).length())
                if jolt_mm_s > _IMPACT_MM_S:
                    self.impacts.append(Impact(piece, pose[:3], jolt_mm_s))
            if pose.z <= OFF_THE_TABLE_MM:
                self._drop_body(piece)

    def _note_touches(self, missile: Body) -> None:
        for node, point in self._world.touching(missile):
            pieces = [piece for piece, body in self.awake.items() if body.node == node]
            if pieces:
                piece = min(pieces, key=lambda p: distance_mm(p.kind, self.poses[p], point))
                if all(touch.piece != piece for touch in self.touches):
                    self.touches.append(Touch(piece, point))

    def _put(self, moving: Moving) -> None:
        piece, pose, velocity, spin = moving
        self._bodies.put(piece, Kinetics(pose, Vec3(*velocity), Vec3(*spin)))
        self.poses[piece] = pose
        self.speeds_mm_s[piece] = math.hypot(*velocity)
        self._mover_count = 0
        if any(piece in column for column in self._columns if column[1:]):
            self._mergers = None

    def _drop_body(self, piece: Piece) -> None:
        if piece in self.awake:
            self._bodies.drop(piece)
            del self.speeds_mm_s[piece]
            self._mergers = None


def _vector(vector: Vec3) -> Vector:
    return (vector.x, vector.y, vector.z)
