"""Moves the pieces that are awake, a tick at a time, and wakes those that they come near."""

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext
from functools import cache
from typing import NamedTuple

from panda3d.core import Vec3

from physics.engine.bodies import AwakeBodies
from physics.engine.buildings.plates import Plates
from physics.engine.buildings.structure import Structure
from physics.engine.colliders import make_body
from physics.engine.columns.merging import ColumnMerger, seated
from physics.engine.columns.sleep import Sleeper, Sleepers
from physics.engine.friction import BlowWatch
from physics.engine.ground import Ground
from physics.engine.motion import Kinetics
from physics.engine.stepping import (
    BUILDING_ITERATIONS,
    COLUMN_ITERATIONS,
    TICK_S,
    Demand,
    should_grip,
    steps_in_tick,
)
from physics.engine.touches import Touch, TouchWatch
from physics.pieces.forms import RADIUS_MM, Form, height_mm
from physics.pieces.geometry import bottom_mm, bounds, distance_mm
from physics.world import GRAVITY_MM_S2, Block, Body, Pose, Vector, World
from rules.events import Kind, Piece

STILL: Vector = (0.0, 0.0, 0.0)
OFF_THE_TABLE_MM = -150.0

_FALL_A_TICK_MM_S = GRAVITY_MM_S2 * TICK_S
# A blow can send a piece off faster than the one that struck it.
_REACH_FACTOR = 1.6
_SLEEPING_GAP_MM, _HELD_GAP_MM = 8.0, 0.2
_STIRRING_MM_S = 1.0
_SKIN_MM = 0.1
# A piece this fast is no longer part of a tower that might stand.
_FALLING_MM_S = 250.0
# Bullet 2.84 bounces even the gentlest touch, which would set a resting tower buzzing.
_BOUNCING_MM_S = 400.0
_THIN = (Kind.CARD, Kind.SCREEN)
# While all is this slow no momentum is at stake, and Bullet's contacts jolt as they settle. So a
# sleeper wakes only if it is overloaded for some ticks running.
_QUIET_MM_S = 20.0
_OVERLOADED_TICKS = 4
# A slower blow has too little friction in it to matter.
_STRIKING_MM_S = 100.0
# More than friction or gravity can change a speed in one tick.
_IMPACT_MM_S = 60.0


class Moving(NamedTuple):
    piece: Piece
    pose: Pose
    velocity_mm_s: Vector = STILL
    spin_rad_s: Vector = STILL


class Hold(NamedTuple):
    """What a hand means to do with its piece in this tick."""

    velocity_mm_s: Vector = STILL
    # It rides well above everything, and so is no concern of the other pieces'.
    is_clear: bool = False


class Impact(NamedTuple):
    piece: Piece
    point: Vector
    speed_change_mm_s: float


class Simulation:
    """`poses` is always current, and a piece that is asleep is no more than its pose.

    Each of the `columns` is a screen, or a stack from its foot up, and wakes as one when anything
    comes near. Every other piece sleeps in the `structure`, and wakes only if it can't be shown to
    stay still. With `merging` off, a column that is awake is separate bodies: slower and softer,
    and there to be compared with.
    """

    def __init__(
        self,
        poses: Mapping[Piece, Pose],
        columns: Iterable[Sequence[Piece]] = (),
        furniture: Sequence[Block] = (),
        *,
        merging: bool = True,
        forms: Mapping[Piece, Form] | None = None,
    ) -> None:
        """A piece in `forms` has that in place of its kind's. Those rest all together, for good."""
        self.poses = dict(poses)
        self.speeds_mm_s: dict[Piece, float] = {}
        self.impacts: list[Impact] = []
        # For each piece that was flicked, what it has touched.
        self.touches: dict[Piece, list[Touch]] = {}
        self.held: dict[Piece, Hold] = {}
        # By how little the most delicate column that is awake stands, or falls.
        self.margin_mm = math.inf
        self.ticks = 0
        # Those that have fallen off the table.
        self.gone_over: list[Piece] = []
        self._sleepers = Sleepers(columns, poses)
        self._columns = [sleeper.pieces for sleeper in self._sleepers.all]
        grouped = {piece for column in self._columns for piece in column}
        self.structure = Structure({p: pose for p, pose in poses.items() if p not in grouped})
        self.has_own_forms = bool(forms)
        self._has_buildings = not (self._columns or forms)
        self._world = World(BUILDING_ITERATIONS if self._has_buildings else COLUMN_ITERATIONS)
        self._ground = Ground(self._world, furniture)
        self._bodies = AwakeBodies(self._ground, forms or {})
        # Pieces that are merged share a body.
        self.awake: dict[Piece, Body] = self._bodies.of
        self._merging = merging
        self._plates = Plates(self._ground)
        self._overloaded_ticks = 0
        self._jolts_mm_s: dict[Piece, float] = {}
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
        self.wake_all([piece])

    def wake_all(self, pieces: Sequence[Piece]) -> None:
        """Whatever sleeps with them, or depends on them, wakes too."""
        structure = self.structure
        woken = [member for piece in pieces for member in self._sleepers.take(piece)]
        if structure.poses:
            near = structure.boxes.meeting([bounds(p.kind, self.poses[p]) for p in woken])
            structure.study(near)
            leaning = [piece for piece in near if piece in structure.unproven]
            loose = structure.waking_with([*leaning, *(p for p in pieces if p in structure.poses)])
            structure.remove(loose)
            self._plates.lift(loose)
            woken += loose
        for piece in woken:
            self._put(Moving(piece, self.poses[piece]))

    def put_to_sleep(self, group: Sequence[Piece]) -> None:
        """Makes them a group."""
        self.wake_all([piece for piece in group if piece in self.structure.poses])
        for piece in group:
            self._drop_body(piece)
        self._sleepers.all.append(Sleeper(group, self.poses))

    def lay_to_rest(self, pieces: Sequence[Piece], *, only_proven: bool) -> None:
        """Returns pieces that are still to the structure."""
        if not self.has_own_forms:
            pieces = self.structure.add({p: self.poses[p] for p in pieces}, only_proven=only_proven)
        for piece in pieces:
            self._drop_body(piece)
        self._wake_the_unsupported()

    def slow(self, pieces: Sequence[Piece], share: float) -> None:
        """Leaves them that share of their speed."""
        self._bodies.slow(pieces, share)

    def take_away(self, piece: Piece) -> None:
        """Whatever the piece carried wakes, and so finds its support gone."""
        self.wake(piece)
        self._drop_body(piece)
        self.poses.pop(piece, None)
        self._wake_the_unsupported()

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
        bodies = _probe(first.kind, _SKIN_MM), _probe(second.kind, 0.0)
        bodies[0].pose, bodies[1].pose = poses[first], poses[second]
        return self._world.overlap_mm(*bodies) - _SKIN_MM

    def upright_columns(self) -> list[tuple[Piece, ...]]:
        """Of each column that is awake, the part that still stands on the table, piece on piece."""
        states = self._bodies.states
        feet = (c for c in self._columns if c[0] in states and c[0].kind is not Kind.SCREEN)
        chains = filter(None, (seated(column, states) for column in feet))
        return [c for c in chains if bottom_mm(c[0].kind, self.poses[c[0]]) < _SKIN_MM]

    def is_clear_of_others(self, group: Sequence[Piece]) -> bool:
        """A hand keeps its piece where it is, so that one may be much nearer."""
        sleeper, held = Sleeper(group, self.poses), [(p.kind, self.poses[p]) for p in self.held]
        return (
            self.held.keys().isdisjoint(group)
            and sleeper.least_gap_mm(self._movers([*group, *self.held]), 0, 0) > _SLEEPING_GAP_MM
            and sleeper.least_gap_mm(held, 0, 0) > _HELD_GAP_MM
        )

    def tick(self) -> None:
        self.ticks += 1
        if not self.awake:
            return
        held = self.held
        speeds_mm_s = self.speeds_mm_s | {
            piece: max(self.speeds_mm_s[piece], math.hypot(*hold.velocity_mm_s))
            for piece, hold in held.items()
        }
        fastest_mm_s = max(speeds_mm_s.values())
        sinking_mm_s = fastest_mm_s + _FALL_A_TICK_MM_S
        if len(self.awake) == len(held):
            # A held piece isn't about to fall.
            rising = (
                min(h.velocity_mm_s[2], self.awake[p].velocity_mm_s.z) for p, h in held.items()
            )
            sinking_mm_s = -min(0, *rising)
        reach_mm = max(fastest_mm_s, sinking_mm_s) * TICK_S * _REACH_FACTOR
        drop_mm = sinking_mm_s * TICK_S * _REACH_FACTOR
        if clear := self._clear_pieces():
            fastest_mm_s = max((speeds_mm_s[p] for p in speeds_mm_s.keys() - clear), default=0)
        self._wake_within(reach_mm, drop_mm)
        self._bodies.set_bouncing(fastest_mm_s > _BOUNCING_MM_S)
        self._bodies.resist_rolling()
        if self._mergers is None or self._mergers:
            self._plan_merges()
        self._accept(self._run_until_true(fastest_mm_s, reach_mm, drop_mm))

    def _clear_pieces(self) -> set[Piece]:
        return {piece for piece, hold in self.held.items() if hold.is_clear}

    def _wake_the_unsupported(self) -> None:
        """With nothing awake, there will be no next tick to find them."""
        if self.structure.poses and not self.awake:
            self.wake_all(self.structure.giving_way({}, 0))

    def _is_slipping(self, least_mm_s: float) -> bool:
        """Before a piece's first step it has no contacts to ask, and may be about to slide."""
        speeds = self.speeds_mm_s.items()
        launched = (speed for piece, speed in speeds if piece not in self._last_states)
        return max(launched, default=0) > least_mm_s or self._world.is_slipping(least_mm_s)

    def _plan_merges(self) -> None:
        states, changed = self._bodies.states, self._mergers is None
        if self._mergers is None:
            woken = (column for column in self._columns if column[0] in states and column[1:])
            self._mergers = [ColumnMerger(column, self.held) for column in woken]
        for merger in self._mergers:
            changed |= merger.plan(self._last_states, states, merging=self._merging)
        self.margin_mm = min((m.margin_mm for m in self._mergers), key=abs, default=math.inf)
        if changed:
            self._regroup()

    def _regroup(self) -> None:
        self._bodies.regroup(run for merger in self._mergers or () for run in merger.runs())

    def _run_until_true(
        self, fastest_mm_s: float, reach_mm: float, drop_mm: float
    ) -> dict[Piece, Kinetics]:
        """Runs one tick, and again from its start for as long as a shortcut proves false."""
        touch_counts, tries = [(touches, len(touches)) for touches in self.touches.values()], 0
        nodes = (self.awake[piece].node for piece in self.held)
        pulls = [(node, node.get_total_force(), node.get_total_torque()) for node in nodes]
        while True:
            before = self._bodies.states
            self._bodies.mark()
            self._prepare_ground(reach_mm)
            if self.structure.poses:
                movers = {piece: self.poses[piece] for piece in self.awake}
                self._plates.lay_near(movers, self.structure, reach_mm, drop_mm)
            self._run(fastest_mm_s, reach_mm)
            after = self._bodies.read()
            parted = [merger.part_what_gave_way(before, after) for merger in self._mergers or ()]
            pushes = self._plates.read()
            stirred = self.structure.giving_way(pushes, fastest_mm_s)
            self._overloaded_ticks = self._overloaded_ticks + 1 if stirred and not tries else 0
            if fastest_mm_s < _QUIET_MM_S and self._overloaded_ticks < _OVERLOADED_TICKS:
                stirred = []
            if not (stirred or any(parted)):
                return after
            self._bodies.rewind()
            self._regroup()
            tries += 1
            # A blow may pass through many pieces, and each try costs a whole tick.
            self.wake_all([*stirred, *((), pushes, self._plates.of)[min(tries, 3) - 1]])
            for touches, count in touch_counts:
                del touches[count:]
            for node, force, torque in pulls:
                node.apply_central_force(force)
                node.apply_torque(torque)

    def _run(self, fastest_mm_s: float, reach_mm: float) -> None:
        busy = self.awake.keys() - self._clear_pieces()
        if len(self.awake) == len(self.held) and len(busy) <= 1 and not self._plates.of:
            self._world.run(1, TICK_S)
            return
        loose = max(len(busy), 1) if self._has_buildings else 0
        thin = not loose or any(piece.kind in _THIN for piece in (*self.awake, *self._plates.of))
        is_handled = not busy.isdisjoint(self.held)
        demand = Demand(
            self._standing_mm(busy), self.margin_mm, fastest_mm_s, loose, thin, is_handled
        )
        gripping = should_grip(self.ticks, demand, self._is_slipping)
        steps = steps_in_tick(demand, gripping=gripping)
        run = self._world.run_gripping if gripping else self._world.run
        is_striking, bodies = fastest_mm_s > _STRIKING_MM_S, dict.fromkeys(self.awake.values())
        with BlowWatch(self._world, bodies, TICK_S / steps) if is_striking else nullcontext():
            if watches := self._touch_watches(reach_mm):
                for _ in range(steps):
                    run(1, TICK_S / steps)
                    for watch in watches:
                        watch.note_step(self._world)
            else:
                run(steps, TICK_S / steps)

    def _touch_watches(self, reach_mm: float) -> list[TouchWatch]:
        watches = (
            TouchWatch(missile, self.awake | self._plates.of, self.poses, touches)
            for missile, touches in self.touches.items()
            if self.speeds_mm_s.get(missile, 0) > _STIRRING_MM_S
        )
        return [watch for watch in watches if watch.may_touch_anew(reach_mm)]

    def _standing_mm(self, pieces: Iterable[Piece]) -> float:
        standing = [piece for piece in pieces if self.speeds_mm_s[piece] < _FALLING_MM_S]
        tops = (self.poses[piece].z + height_mm(piece.kind) / 2 for piece in standing)
        feet = (self.poses[piece].z for piece in standing if self._has_buildings)
        return max(tops, default=0.0) - min(feet, default=0.0)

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
        while self._sleepers.all and (
            piece := self._sleepers.one_within(self._movers(), reach_mm, drop_mm)
        ):
            self.wake(piece)

    def _prepare_ground(self, reach_mm: float) -> None:
        for piece, body in self.awake.items():
            pose, around_mm = self.poses[piece], self._bodies.radii_mm[piece] + reach_mm
            if math.hypot(pose.x, pose.y) + around_mm > self._ground.open_radius_mm:
                self._ground.prepare_for(body, pose, around_mm)

    def _accept(self, states: dict[Piece, Kinetics]) -> None:
        before = self._last_states = self._bodies.states
        self._bodies.states, radii_mm = states, self._bodies.radii_mm
        last, self._jolts_mm_s = self._jolts_mm_s, {}
        for piece, (pose, velocity, spin) in list(states.items()):
            self.poses[piece] = pose
            self.speeds_mm_s[piece] = max(velocity.length(), spin.length() * radii_mm[piece])
            change = velocity - before[piece].velocity_mm_s
            if change.length() > _IMPACT_MM_S and piece not in self.held:
                jolt_mm_s = min(change.length(), (change + Vec3(0, 0, _FALL_A_TICK_MM_S)).length())
                if jolt_mm_s > _IMPACT_MM_S:
                    # A blow may lie across two ticks, and is no softer for that.
                    self._jolts_mm_s[piece] = jolt_mm_s
                    self.impacts.append(Impact(piece, pose[:3], jolt_mm_s + last.get(piece, 0)))
            if pose.z <= OFF_THE_TABLE_MM and piece not in self.held:
                self._drop_body(piece)
                self.gone_over.append(piece)

    def _put(self, moving: Moving) -> None:
        piece, pose, velocity, spin = moving
        self._bodies.put(piece, Kinetics(pose, Vec3(*velocity), Vec3(*spin)))
        self.poses[piece] = pose
        self.speeds_mm_s[piece] = math.hypot(*velocity)
        self._sleepers.measure_again()
        if any(piece in column for column in self._columns if column[1:]):
            self._mergers = None

    def _drop_body(self, piece: Piece) -> None:
        if piece in self.awake:
            self._bodies.drop(piece)
            del self.speeds_mm_s[piece]
            self._mergers = None


@cache
def _probe(kind: Kind, skin_mm: float) -> Body:
    return make_body(kind, skin_mm)


def _vector(vector: Vec3) -> Vector:
    return (vector.x, vector.y, vector.z)
