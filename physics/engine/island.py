"""Awake pieces that may touch each other, in a Bullet world of their own.

Its step, its friction and its bounce suit it alone, so nothing elsewhere on the table alters it.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from panda3d.core import Vec3

from physics.engine.bodies import AwakeBodies
from physics.engine.buildings.footing import Wrench
from physics.engine.buildings.plates import Plates
from physics.engine.buildings.structure import Structure
from physics.engine.columns.merging import ColumnMerger, seated
from physics.engine.friction import BlowWatch, GripWatch
from physics.engine.ground import Ground
from physics.engine.hinges import Hinges
from physics.engine.knocks import NUDGE_MM_S, KnockWatch
from physics.engine.motion import Hold, Impact, Kinetics
from physics.engine.stepping import (
    TICK_S,
    TREMBLING_MM_S,
    Demand,
    Solver,
    should_grip,
    steps_in_tick,
)
from physics.engine.touches import Touch, TouchWatch
from physics.pieces.forms import Form, height_mm
from physics.pieces.geometry import bottom_mm, lies_flat
from physics.pieces.kit import FRAME_OF
from physics.world import GRAVITY_MM_S2, Block, Pose, World
from rules.events import Kind, Piece

STIRRING_MM_S = 1.0
_FALL_A_TICK_MM_S = GRAVITY_MM_S2 * TICK_S
_FALL_A_TICK = Vec3(0, 0, _FALL_A_TICK_MM_S)
# A blow can send a piece off faster than the one that struck it.
_REACH_FACTOR = 1.6
_ON_THE_TABLE_MM = 0.1
# A piece this fast is no longer part of a tower that might stand.
_FALLING_MM_S = 250.0
# Bullet 2.84 bounces even the gentlest touch, which would set a resting tower buzzing.
_BOUNCING_MM_S = 400.0
_THIN = (Kind.CARD, Kind.SCREEN)
# A slower blow has too little friction in it to matter.
_STRIKING_MM_S = 100.0
# More than friction or gravity can change a speed in one tick.
_IMPACT_MM_S = 60.0


@dataclass
class Tabletop:
    """What all the islands share."""

    poses: dict[Piece, Pose]
    # Each is a screen, or a stack from its foot up.
    columns: list[tuple[Piece, ...]]
    structure: Structure
    furniture: Sequence[Block]
    forms: Mapping[Piece, Form]
    merging: bool
    held: Mapping[Piece, Hold] = field(default_factory=dict)
    # For each piece that was flicked, what it has touched.
    touches: dict[Piece, list[Touch]] = field(default_factory=dict)
    # Its own, along x, in a quake.
    acceleration_mm_s2: float = 0.0
    # The frames or arms whose latches have been sprung.
    let_off: set[Piece] = field(default_factory=set)

    @property
    def has_buildings(self) -> bool:
        return not (self.columns or self.forms)


class Island:
    """A tick is `begin_tick`, `run` and `accept`. One that proves false is taken back."""

    def __init__(self, top: Tabletop, solver: Solver) -> None:
        self.solver = solver
        self.ticks = 0
        self.speeds_mm_s: dict[Piece, float] = {}
        # The fastest piece that matters; and how far any may go in this tick, and how far down.
        self.fastest_mm_s = self.reach_mm = self.drop_mm = 0.0
        # What this tick's run came to, and how it pushed the sleepers.
        self.after: dict[Piece, Kinetics] | None = None
        self.pushes: dict[Piece, Wrench] = {}
        self.tries = self.overloaded_ticks = 0
        self._top = top
        self._world = World(solver.iterations, parts_overlaps=solver.parts_overlaps)
        self._ground = Ground(self._world, top.furniture)
        self.bodies = AwakeBodies(self._ground, top.forms)
        self.plates = Plates(self._ground)
        self._hinges = Hinges(self._world)
        self.knocks_mm_s: dict[Piece, float] = {}
        # By how little the most delicate column stands, or falls.
        self._margin_mm = math.inf
        self._mergers: list[ColumnMerger] | None = None
        self._last_states: Mapping[Piece, Kinetics] = {}
        self._jolts_mm_s: dict[Piece, float] = {}
        self._grip = GripWatch()
        self._held: dict[Piece, Hold] = {}
        self._touch_counts: list[tuple[list[Touch], int]] = []

    def add(self, piece: Piece, state: Kinetics) -> None:
        self.bodies.add(piece, state)
        self._hinges.note_added(piece)
        self._grip = GripWatch()
        self.speeds_mm_s[piece] = speed_mm_s(state, self.bodies.radii_mm[piece])
        self._note_change_of(piece)

    def drop(self, piece: Piece) -> Kinetics:
        state = self.bodies.states[piece]
        self._hinges.note_dropped(piece)
        self.bodies.drop(piece)
        del self.speeds_mm_s[piece]
        self._note_change_of(piece)
        return state

    def plan_merges_again(self) -> None:
        self._mergers = None

    def upright_columns(self) -> list[tuple[Piece, ...]]:
        """Of each column, the part that still stands on the table, piece on piece."""
        states = self.bodies.states
        feet = (c for c in self._top.columns if c[0] in states and c[0].kind is not Kind.SCREEN)
        chains = filter(None, (seated(column, states) for column in feet))
        return [c for c in chains if bottom_mm(c[0].kind, states[c[0]].pose) < _ON_THE_TABLE_MM]

    def movers(self) -> list[tuple[Piece, Pose]]:
        """A screen surrounds its stack, but is too heavy to reach it in the tick that it is hit."""
        return [
            (piece, state.pose)
            for piece, state in self.bodies.states.items()
            if piece.kind is not Kind.SCREEN or self.speeds_mm_s[piece] > STIRRING_MM_S
        ]

    def measure(self) -> None:
        """Sets the speed, the reach and the drop for this tick."""
        speeds_mm_s, states = self.speeds_mm_s, self.bodies.states
        held = self._held = {p: hold for p, hold in self._top.held.items() if p in states}
        if held:
            meant = {p: max(speeds_mm_s[p], math.hypot(*h.velocity_mm_s)) for p, h in held.items()}
            speeds_mm_s = speeds_mm_s | meant
        fastest_mm_s = self.fastest_mm_s = max(speeds_mm_s.values())
        sinking_mm_s = fastest_mm_s + _FALL_A_TICK_MM_S
        if len(held) == len(states):
            # A held piece isn't about to fall.
            rising = (min(h.velocity_mm_s[2], states[p].velocity_mm_s.z) for p, h in held.items())
            sinking_mm_s = -min(0, *rising)
        self.reach_mm = reach_mm(max(fastest_mm_s, sinking_mm_s))
        self.drop_mm = reach_mm(sinking_mm_s)
        if any(hold.is_clear for hold in held.values()):
            self.fastest_mm_s = max(map(speeds_mm_s.__getitem__, self._busy()), default=0)

    def begin_tick(self) -> None:
        self.ticks += 1
        self.tries = 0
        self.knocks_mm_s.clear()
        self._grip.note_speed(self.fastest_mm_s)
        self.bodies.resist_rolling()
        if self._mergers:
            self._plan_merges()

    def run(self) -> bool:
        """False if a merged joint gave way, and so the tick didn't count."""
        if self._mergers is None:
            self._plan_merges()
        top, bodies = self._top, self.bodies
        if len(bodies.of) < len(bodies.states):
            self._regroup()
        is_bouncing = self.fastest_mm_s + _FALL_A_TICK_MM_S > _BOUNCING_MM_S
        bodies.set_bounce_factor(self.solver.bounce_factor * is_bouncing)
        bodies.mark()
        self._prepare_ground()
        self.plates.lay_near(bodies.states, top.structure, self.reach_mm, self.drop_mm)
        for piece, hold in self._held.items():
            bodies.push(piece, hold)
        if top.acceleration_mm_s2:
            bodies.pull_sideways(-top.acceleration_mm_s2)
        self._step()
        self.after = after = bodies.read()
        self.pushes = self.plates.read()
        parted = [each.part_what_gave_way(bodies.states, after) for each in self._mergers or ()]
        return not any(parted)

    def take_back(self) -> None:
        if self.after is not None:
            self.after, self.pushes = None, {}
            self.tries += 1
            self.bodies.rewind()
            self._regroup()
            for touches, count in self._touch_counts:
                del touches[count:]

    def accept(self) -> list[Impact]:
        assert self.after is not None
        before = self._last_states = self.bodies.states
        self.bodies.states, self.after = self.after, None
        radii_mm, poses, speeds_mm_s = self.bodies.radii_mm, self._top.poses, self.speeds_mm_s
        last, self._jolts_mm_s, impacts = self._jolts_mm_s, {}, []
        for piece, state in self.bodies.states.items():
            poses[piece], velocity, _ = state
            speeds_mm_s[piece] = speed_mm_s(state, radii_mm[piece])
            change = velocity - before[piece].velocity_mm_s
            if piece.kind in FRAME_OF:
                # To swing round is no blow.
                gain_mm_s = abs(velocity.length() - before[piece].velocity_mm_s.length())
                change = Vec3(max(gain_mm_s - _FALL_A_TICK_MM_S, 0), 0, 0)
            if change.length() > _IMPACT_MM_S and piece not in self._held:
                jolt_mm_s = min(change.length(), (change + _FALL_A_TICK).length())
                if jolt_mm_s > _IMPACT_MM_S:
                    # A blow may lie across two ticks, and is no softer for that.
                    self._jolts_mm_s[piece] = jolt_mm_s
                    impacts.append(Impact(piece, state.pose[:3], jolt_mm_s + last.get(piece, 0)))
        self.plates.note_travel(max(speeds_mm_s.values()) * TICK_S)
        return impacts + [Impact(p, poses[p][:3], mm_s) for p, mm_s in self.knocks_mm_s.items()]

    def _note_change_of(self, piece: Piece) -> None:
        self.plates.look_again()
        if any(piece in column for column in self._top.columns if column[1:]):
            self._mergers = None

    def _busy(self) -> list[Piece]:
        clear = [piece for piece, hold in self._held.items() if hold.is_clear]
        return [piece for piece in self.speeds_mm_s if piece not in clear]

    def _plan_merges(self) -> None:
        top, states, changed = self._top, self.bodies.states, self._mergers is None
        if self._mergers is None:
            woken = (column for column in top.columns if column[0] in states and column[1:])
            self._mergers = [ColumnMerger(column) for column in woken]
        for merger in self._mergers:
            changed |= merger.plan(self._last_states, states, top.held, merging=top.merging)
        self._margin_mm = min((m.margin_mm for m in self._mergers), key=abs, default=math.inf)
        if changed:
            self._regroup()

    def _regroup(self) -> None:
        self.bodies.regroup(run for merger in self._mergers or () for run in merger.runs())

    def _prepare_ground(self) -> None:
        bodies, open_mm = self.bodies, self._ground.open_radius_mm - self.reach_mm
        for piece, (pose, _, _) in bodies.states.items():
            if math.hypot(pose.x, pose.y) + (radius_mm := bodies.radii_mm[piece]) > open_mm:
                self._ground.prepare_for(bodies.of[piece], pose, radius_mm + self.reach_mm)

    def _step(self) -> None:
        busy, world, plates = self._busy(), self._world, self.plates.of
        self._touch_counts = []
        if len(self.speeds_mm_s) == len(self._held) and len(busy) <= 1 and not plates:
            world.run(1, TICK_S)
            return
        loose = max(len(busy), 1) if self._top.has_buildings else 0
        thin = not loose or any(piece.kind in _THIN for piece in (*busy, *plates))
        standing_mm, (drifting, leaning) = self._standing_mm(busy), self._drifting_and_leaning()
        demand = Demand(
            standing_mm, self._margin_mm, self.fastest_mm_s, loose, thin, drifting, leaning
        )
        gripping = not self._grip.is_trying and should_grip(self.ticks, demand, self._is_slipping)
        steps = steps_in_tick(demand, self.solver, gripping=gripping)
        self._hinges.prepare(self.bodies.of, self._top.poses, self._top.let_off, TICK_S / steps)
        watches: list[TouchWatch | BlowWatch | KnockWatch] = [*self._touch_watches()]
        if self.fastest_mm_s > NUDGE_MM_S / 2:
            knocks = KnockWatch(world, self.bodies.of | plates, self.knocks_mm_s)
            if knocks.may_be_knocked(self.bodies.states, self._top.poses, self.reach_mm):
                watches.append(knocks)
        # It comes last, since it wipes what the others read.
        if self.fastest_mm_s > _STRIKING_MM_S:
            watches.append(BlowWatch(world, dict.fromkeys(self.bodies.of.values()), TICK_S / steps))

        def after_step() -> None:
            for watch in watches:
                watch.note_step()

        world.run(
            steps, TICK_S / steps, gripping=gripping, after_step=after_step if watches else None
        )
        if gripping and leaning and self.fastest_mm_s < TREMBLING_MM_S:
            self._grip.note_grip(world, TICK_S / steps)

    def _touch_watches(self) -> Iterable[TouchWatch]:
        for missile, touches in self._top.touches.items():
            if self.speeds_mm_s.get(missile, 0) > STIRRING_MM_S:
                bodies = self.bodies.of | self.plates.of
                watch = TouchWatch(self._world, missile, bodies, self._top.poses, touches)
                if watch.may_touch_anew(self.reach_mm):
                    self._touch_counts.append((touches, len(touches)))
                    watch.note_step()
                    yield watch

    def _is_slipping(self, least_mm_s: float) -> bool:
        """Before a piece's first step it has no contacts to ask, and may be about to slide."""
        speeds = self.speeds_mm_s.items()
        launched = (speed for piece, speed in speeds if piece not in self._last_states)
        return max(launched, default=0) > least_mm_s or self._world.is_slipping(least_mm_s)

    def _drifting_and_leaning(self) -> tuple[int, int]:
        if self.fastest_mm_s > _STRIKING_MM_S:
            return 0, 0
        poses = self._top.poses
        flat = [speed for piece, speed in self.speeds_mm_s.items() if lies_flat(poses[piece])]
        return sum(speed > STIRRING_MM_S for speed in flat), len(self.speeds_mm_s) - len(flat)

    def _standing_mm(self, pieces: Iterable[Piece]) -> float:
        poses, speeds_mm_s = self._top.poses, self.speeds_mm_s
        standing = [(poses[p].z, p.kind) for p in pieces if speeds_mm_s[p] < _FALLING_MM_S]
        if not standing:
            return 0.0
        top_mm = max(z + height_mm(kind) / 2 for z, kind in standing)
        return top_mm - min(standing)[0] * self._top.has_buildings


def speed_mm_s(state: Kinetics, radius_mm: float) -> float:
    return max(state.velocity_mm_s.length(), state.spin_rad_s.length() * radius_mm)


def reach_mm(speed_mm_s: float) -> float:
    """How far anything may get in one tick, among pieces that are no faster than that."""
    return speed_mm_s * TICK_S * _REACH_FACTOR
