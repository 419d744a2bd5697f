"""Moves the pieces that are awake, a tick at a time, and wakes those that they come near."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import partial

import numpy as np

from physics.engine.buildings.footing import Wrench
from physics.engine.buildings.plates import SLACK_MM
from physics.engine.buildings.structure import Structure
from physics.engine.columns.sleep import Sleeper, Sleepers
from physics.engine.grouping import Circle, gaps_mm, groups
from physics.engine.island import Island, Tabletop, reach_mm
from physics.engine.motion import OFF_THE_TABLE_MM, Impact, Kinetics, Moving
from physics.engine.stepping import TICK_S, Solver, solver_among_columns, solver_for
from physics.pieces.forms import FORMS, RADIUS_MM, Form
from physics.pieces.geometry import bounds
from physics.pieces.kit import HINGED
from physics.world import GRAVITY_MM_S2, Block, Pose
from rules.events import Piece

# What is set down, and must try whether it stands, is let go from this height.
_DROP_MM = 0.05
_SLEEPING_GAP_MM, _HELD_GAP_MM = 8.0, 0.2
# While an island is this slow no momentum is at stake, and Bullet's contacts jolt as they settle.
# So a sleeper wakes only if it is overloaded for some ticks running.
_QUIET_MM_S = 20.0
_OVERLOADED_TICKS = 4
# A piece that changes worlds forgets its contacts, so an island is slow to part.
_PARTING_GAP_MM = 30.0
_TICKS_BETWEEN_PARTINGS = 12


class Simulation:
    """A piece that is asleep is no more than its pose.

    Each of the `columns` is a screen, or a stack from its foot up, and wakes as one when anything
    comes near. Every other piece sleeps in the `structure`, and wakes only if it can't be shown to
    stay still. With `merging` off, a column that is awake is separate bodies: slower and softer,
    and there to be compared with. A piece in `forms` has that in place of its kind's, and those
    rest all together, for good.
    """

    def __init__(
        self,
        poses: Mapping[Piece, Pose],
        columns: Iterable[Sequence[Piece]],
        furniture: Sequence[Block],
        forms: Mapping[Piece, Form],
        merging: bool,
    ) -> None:
        self.poses = dict(poses)
        self.ticks = 0
        self.islands: list[Island] = []
        self._sleepers = Sleepers(columns, poses)
        stacks = [sleeper.pieces for sleeper in self._sleepers.all]
        grouped = {piece for column in stacks for piece in column}
        self.structure = Structure({p: pose for p, pose in poses.items() if p not in grouped})
        self.top = Tabletop(self.poses, stacks, self.structure, furniture, forms, merging)
        # Awake, and in no island until the next tick.
        self._arrivals: dict[Piece, Kinetics] = {}
        # No two islands are nearer than this.
        self._clearance_mm = 0.0

    @property
    def states(self) -> dict[Piece, Kinetics]:
        """Of all that are awake."""
        states: dict[Piece, Kinetics] = {}
        for island in self.islands:
            states |= island.bodies.states
        return states | self._arrivals

    def launch(self, moving: Moving) -> None:
        """Puts a piece on the table, awake, and wakes whatever it slept with."""
        self.wake([moving.piece])
        self._drop(moving.piece)
        self._arrive(moving)

    def expect_column(self, column: Sequence[Piece]) -> None:
        """Says what a column will be if the piece that is falling onto it stays."""
        others = (old for old in self.top.columns if old[0] != column[0])
        self.top.columns = [tuple(column), *others]
        for island in self.islands:
            if column[0] in island.speeds_mm_s:
                island.plan_merges_again()

    def wake(self, pieces: Sequence[Piece]) -> None:
        """Whatever sleeps with them, or depends on them, wakes too."""
        structure = self.structure
        woken = [member for piece in pieces for member in self._sleepers.take(piece)]
        if structure.poses:
            near = structure.boxes.meeting([bounds(p.kind, self.poses[p]) for p in woken])
            structure.study(near)
            leaning = [piece for piece in near if piece in structure.unproven]
            loose = structure.waking_with([*leaning, *(p for p in pieces if p in structure.poses)])
            structure.remove(loose)
            for island in self.islands:
                if not island.plates.of.keys().isdisjoint(loose):
                    island.take_back()
                    island.plates.lift(loose)
            woken += loose
        for piece in woken:
            self._arrive(Moving(piece, self.poses[piece]))

    def wake_unproven(self) -> None:
        self.structure.study(self.structure.poses)
        self.wake(sorted(self.structure.unproven, key=self.poses.__getitem__))

    def let_off(self, pieces: Sequence[Piece]) -> None:
        """Springs the latches of those frames or arms."""
        self.top.let_off.update(pieces)
        self.wake(pieces)

    def set_down(self, poses: Mapping[Piece, Pose]) -> None:
        """All together, and still. Those that are proven to stand need never wake."""
        structure = self.structure
        cluster = structure.cluster_round(*(bounds(p.kind, pose) for p, pose in poses.items()))
        structure.study(cluster)
        self.wake([piece for piece in cluster if piece in structure.unproven])
        self.poses.update(poses)
        structure.add(poses, only_proven=True)
        for piece, pose in poses.items():
            if piece not in structure.poses:
                self._arrive(Moving(piece, pose._replace(z=pose.z + _DROP_MM)))
        for island in self.islands:
            island.plates.look_again()
        self._wake_the_unsupported()

    def put_to_sleep(self, group: Sequence[Piece]) -> None:
        """Makes them a group."""
        self.wake([piece for piece in group if piece in self.structure.poses])
        for piece in group:
            self._drop(piece)
        self._sleepers.all.append(Sleeper(group, self.poses))

    def lay_to_rest(self, pieces: Sequence[Piece], *, only_proven: bool) -> None:
        """Returns pieces that are still to the structure."""
        if not self.top.forms:
            pieces = self.structure.add({p: self.poses[p] for p in pieces}, only_proven=only_proven)
        for piece in pieces:
            self._drop(piece)
        self._wake_the_unsupported()

    def take_away(self, piece: Piece) -> None:
        """Whatever the piece carried wakes, and so finds its support gone."""
        self.wake([piece])
        self._drop(piece)
        self.poses.pop(piece, None)
        self.top.let_off.discard(piece)
        self._wake_the_unsupported()

    def is_clear_of_others(self, group: Sequence[Piece], island: Island) -> bool:
        """A hand keeps its piece where it is, so that one may be much nearer."""
        sleeper, held = Sleeper(group, self.poses), self.top.held
        others = [each for each in island.movers() if each[0] not in group]
        loose = [each for each in others if each[0] not in held]
        return (
            held.keys().isdisjoint(group)
            and sleeper.least_gap_mm(loose, 0, 0) > _SLEEPING_GAP_MM
            and sleeper.least_gap_mm(others, 0, 0) > _HELD_GAP_MM
        )

    def tick(self) -> tuple[list[Impact], list[Piece]]:
        """Gives the blows, and the pieces that have fallen off the table and been taken away."""
        self.ticks += 1
        for island in list(self.islands):
            if island.ticks % _TICKS_BETWEEN_PARTINGS == _TICKS_BETWEEN_PARTINGS - 1:
                self._part(island)
        self._gather()
        for island in self.islands:
            island.begin_tick()
        while not self._run_is_true():
            self._gather()
        impacts = [impact for island in self.islands for impact in island.accept()]
        gone_over = [
            piece
            for island in self.islands
            for piece, state in island.bodies.states.items()
            if state.pose.z <= OFF_THE_TABLE_MM and piece not in self.top.held
        ]
        knocked = [piece for island in self.islands for piece in island.knocks_mm_s]
        for piece in gone_over:
            self._drop(piece)
        if sprung := [p for p in knocked if p.kind in HINGED and p not in self.top.let_off]:
            self.let_off([piece for piece in sprung if piece not in gone_over])
        return impacts, gone_over

    def _run_is_true(self) -> bool:
        """Runs each island that has yet to, and takes back those whose shortcuts proved false."""
        islands = self.islands
        parted = [island for island in islands if island.after is None and not island.run()]
        overloaded = self._overloaded()
        woken = []
        for island in islands:
            pieces = overloaded.get(island, [])
            if not island.tries:
                island.overloaded_ticks = island.overloaded_ticks + 1 if pieces else 0
            if island.fastest_mm_s < _QUIET_MM_S and island.overloaded_ticks < _OVERLOADED_TICKS:
                pieces = []
            if pieces or island in parted:
                # A blow may pass through many pieces, and each try costs a whole tick.
                tries = min(island.tries, 2) * (island.fastest_mm_s >= _QUIET_MM_S)
                woken += [*pieces, *((), island.pushes, island.plates.of)[tries]]
                island.take_back()
        if woken:
            self.wake(woken)
        return all(island.after is not None for island in islands)

    def _overloaded(self) -> dict[Island, list[Piece]]:
        """The sleepers that give way, by the island that is nearest to each."""
        pushes: dict[Piece, Wrench] = {}
        strikers_mm_s: dict[Piece, float] = {}
        for island in self.islands:
            for piece, push in island.pushes.items():
                pushes[piece] = Wrench.total([pushes[piece], push]) if piece in pushes else push
                strikers_mm_s[piece] = max(strikers_mm_s.get(piece, 0), island.fastest_mm_s)

        def distance_mm(island: Island, piece: Piece) -> float:
            at = self.poses[piece][:2]
            return min(math.dist(at, self.poses[other][:2]) for other in island.speeds_mm_s)

        found: dict[Island, list[Piece]] = {}
        for piece in self.structure.giving_way(pushes, strikers_mm_s) if self.islands else ():
            near = [each for each in self.islands if piece in each.plates.of] or self.islands
            nearest = min(near, key=partial(distance_mm, piece=piece)) if near[1:] else near[0]
            found.setdefault(nearest, []).append(piece)
        return found

    def _wake_the_unsupported(self) -> None:
        """With nothing awake, there will be no next tick to find them."""
        if self.structure.poses and not (self.islands or self._arrivals):
            self.wake(self.structure.giving_way({}, {}))

    def _gather(self) -> None:
        """Until whatever may be touched in this tick is awake, and in one island."""
        while True:
            for island in self.islands:
                island.measure()
            if not self._join():
                if not (near := self._sleepers.within(self.islands)):
                    return
                self.wake(near)

    def _join(self) -> bool:
        """Says whether any piece changed islands."""
        islands, arrivals = self.islands, self._arrivals
        self._clearance_mm -= 2 * max((island.reach_mm for island in islands), default=0)
        if not arrivals and (len(islands) < 2 or self._clearance_mm > 0):
            return False
        members = [(island, piece) for island in islands for piece in island.speeds_mm_s]
        circles = [circle for island in islands for circle in _circles(island)]
        for piece, (pose, velocity, _) in arrivals.items():
            far_mm = reach_mm(velocity.length() + GRAVITY_MM_S2 * TICK_S) + SLACK_MM
            circles.append((pose.x, pose.y, RADIUS_MM[piece.kind] + far_mm))
        sizes = [len(island.speeds_mm_s) for island in islands] + [1] * len(arrivals)
        labels = np.repeat(np.arange(len(sizes)), sizes)
        gaps, together = gaps_mm(circles), labels == labels[:, None]
        self._clearance_mm = float(gaps.min(where=~together, initial=math.inf))
        if self._clearance_mm > 0 and not arrivals:
            return False
        self._arrivals, fresh = {}, list(arrivals)
        for group in groups(together | (gaps < 0) | bool(self.top.forms)):
            joined = list(dict.fromkeys(members[n][0] for n in group if n < len(members)))
            new = [fresh[n - len(members)] for n in group if n >= len(members)]
            if new or joined[1:]:
                self._unite(joined, {piece: arrivals[piece] for piece in new})
        self._clearance_mm = 0.0
        return True

    def _unite(self, islands: Sequence[Island], states: dict[Piece, Kinetics]) -> None:
        """The largest keeps its world, unless it has outgrown that."""
        for island in islands:
            island.take_back()
        solver = self._solver_for([*states, *(p for each in islands for p in each.speeds_mm_s)])
        largest = max(islands, key=lambda island: len(island.speeds_mm_s), default=None)
        if largest and (largest.solver is solver or solver.parts_overlaps):
            home = largest
        else:
            self.islands.append(home := Island(self.top, solver))
            home.ticks = largest.ticks if largest else 0
        for island in islands:
            if island is not home:
                states = island.bodies.states | states
                home.tries = max(home.tries, island.tries)
                self.islands.remove(island)
        for piece, state in states.items():
            home.add(piece, state)

    def _part(self, island: Island) -> None:
        pieces = list(island.speeds_mm_s)
        if self.top.forms or (island.solver.parts_overlaps and not pieces[1:]):
            return
        island.measure()
        parts = sorted(groups(gaps_mm(_circles(island)) < _PARTING_GAP_MM), key=len)
        # A crowd's world is kept until well after it is needed.
        largest = [pieces[n] for n in parts[-1]]
        if island.solver.parts_overlaps or not self._solver_for(2 * largest).parts_overlaps:
            parts.pop()
        for part in parts:
            self._unite([], {pieces[n]: island.drop(pieces[n]) for n in part})
            self.islands[-1].ticks = island.ticks
            self._clearance_mm = 0.0
        if not island.speeds_mm_s:
            self.islands.remove(island)

    def _solver_for(self, pieces: Sequence[Piece]) -> Solver:
        top = self.top
        if top.columns:
            # Separate cubes are there to be compared with, and are never walked apart.
            has_missile = top.merging and not top.touches.keys().isdisjoint(pieces)
            return solver_among_columns(len(pieces), has_missile=has_missile)
        return solver_for([top.forms.get(piece, FORMS[piece.kind]).grams for piece in pieces])

    def _arrive(self, moving: Moving) -> None:
        self._arrivals[moving.piece], self.poses[moving.piece] = moving.state, moving.pose
        self._sleepers.measure_again()

    def _drop(self, piece: Piece) -> None:
        self._arrivals.pop(piece, None)
        for island in self.islands:
            if piece in island.speeds_mm_s:
                island.drop(piece)
                if not island.speeds_mm_s:
                    self.islands.remove(island)
                return


def _circles(island: Island) -> list[Circle]:
    radii_mm, far_mm = island.bodies.radii_mm, island.reach_mm + SLACK_MM
    return [(at.x, at.y, radii_mm[p] + far_mm) for p, (at, _, _) in island.bodies.states.items()]
