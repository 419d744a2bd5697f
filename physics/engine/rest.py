"""Puts pieces back to sleep once they are at rest. Slowness alone can't tell that:
a topple begins as slowly as you like.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from physics.engine.buildings.structure import SURE_MARGIN_MM
from physics.engine.columns.slabs import tilt_rad
from physics.engine.columns.statics import least_margin_mm
from physics.engine.island import Island
from physics.engine.motion import Moving
from physics.engine.simulation import Simulation
from physics.engine.stepping import TICK_S, TICKS_A_SECOND
from physics.pieces.boxes import Boxes, clusters
from physics.pieces.geometry import bounds, way_mm
from physics.world import Pose
from rules.events import Piece

_TICKS_BETWEEN_LOOKS = 6
# Pieces in a heap tremble in Bullet, so these speeds are of how far one got between two looks.
# To tip, a tall tower needs some 13 mm/s for each mm of its margin.
_STILL_MM_S = 2.0
_STAYING_MM_S = 3.0
_TREMBLING_MM_S = 40.0
_ROCKING_MM_S = 150.0
# What statics can't prove must be seen to stay. Even a topple that starts from a hundredth of a
# millimetre is no longer slow after this time, which is shorter for what is lower.
_TALL_MM, _TALL_WATCH_S, _LEAST_WATCH_S = 350.0, 1.0, 0.25
_APART_MM = 0.5
_MOST_TRIED_AFRESH, _HELD_MM = 30, 0.55
# Less time will do for a heap that is all but still, and in which nothing gathers speed. A topple
# that could hide in that stands within a twentieth of a millimetre of its balance.
_HUSHED_MM_S, _UNSEEN_MM_S, _HUSHED_LOOKS = 1.0, 0.3, 3
# A piece that wakes again this soon hadn't really come to rest.
_MEMORY_TICKS = 2 * _TICKS_BETWEEN_LOOKS
# A tower loses next to nothing at each landing, and would rock for a quarter of a minute.
_ROCKING_PATIENCE_TICKS = 2 * TICKS_A_SECOND
# In every tick, or a swing could fall into step with it and lose nothing.
_STEADIED_SHARE = 0.9
# Nor does anything in Bullet stop a piece that spins on one point.
_ON_THE_SPOT_MM = 15.0
# By now, what is slow and still hasn't stayed is only creeping, as Bullet's contacts do.
_LAST_PATIENCE_TICKS = 5 * TICKS_A_SECOND


# A rocking column is slow at each end of its swing, but one of its joints then gapes.
_GAPING_RAD = 0.003
_CALM_COLUMN_MM_S = 8.0
_SAFE_MM_S_PER_MM = 4.0


def is_safe(column: Sequence[Piece], poses: Mapping[Piece, Pose], speed_mm_s: float) -> bool:
    """Statics says that it stands, and it is far too slow to climb out of that."""
    if speed_mm_s >= _CALM_COLUMN_MM_S:
        return False
    tilts = [tilt_rad(poses[piece]) for piece in column]
    if any(above - below > _GAPING_RAD for below, above in pairwise([0.0, *tilts])):
        return False
    margin_mm = least_margin_mm(column, poses)
    return margin_mm > SURE_MARGIN_MM and speed_mm_s < margin_mm * _SAFE_MM_S_PER_MM


@dataclass
class _Watch:
    """Of one piece that is awake. Times are ticks."""

    pose: Pose
    moved_at: int
    quick_at: int
    seen_at: int
    # Where and when it began to move without getting anywhere.
    spot: tuple[Pose, int]
    # Where it was when it last had new contacts.
    fresh_start: Pose
    is_still: bool = False
    # How fast it got along between the last two looks, and for how many it has been hushed.
    speed_mm_s: float = math.inf
    hushed_looks: int = 0
    gaining_looks: int = 0
    # Its top speed since the last look, and between the last two.
    peak_mm_s: float = 0.0
    last_peak_mm_s: float = math.inf
    # Each try at putting it to sleep puts the next one off for longer.
    tries: int = 0
    try_at: int = 0


class RestWatch:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._watches: dict[Piece, _Watch] = {}
        self._steadied: set[Piece] = set()

    def note_tick(self) -> None:
        simulation, watches = self._simulation, self._watches
        held = simulation.top.held
        for island in list(simulation.islands):
            for piece, speed_mm_s in island.speeds_mm_s.items():
                if (watch := watches.get(piece)) and speed_mm_s > watch.peak_mm_s:
                    watch.peak_mm_s = speed_mm_s
            if self._steadied:
                island.bodies.slow([*island.speeds_mm_s.keys() & self._steadied], _STEADIED_SHARE)
            if island.ticks % _TICKS_BETWEEN_LOOKS == 0 and island.speeds_mm_s.keys() - held.keys():
                self._steadied.difference_update(island.speeds_mm_s)
                self._look(island)
                if not simulation.top.forms:
                    self._rest_what_is_proven(island)
                self._rest_what_has_stayed(island)

    def forget(self, piece: Piece) -> None:
        self._watches.pop(piece, None)
        self._steadied.discard(piece)

    def _look(self, island: Island) -> None:
        held, now = self._simulation.top.held, self._simulation.ticks
        for piece, (pose, _, _) in island.bodies.states.items():
            watch = self._watches.get(piece)
            if watch is None or piece in held or now - watch.seen_at > _MEMORY_TICKS:
                self._watches[piece] = _Watch(pose, now, now, now, (pose, now), pose)
                continue
            speed_mm_s = way_mm(piece.kind, watch.pose, pose) / TICK_S / _TICKS_BETWEEN_LOOKS
            watch.is_still = speed_mm_s < _STILL_MM_S and watch.peak_mm_s < _TREMBLING_MM_S
            most_mm_s = min(max(watch.speed_mm_s, _UNSEEN_MM_S), _HUSHED_MM_S)
            is_hushed = watch.is_still and speed_mm_s <= most_mm_s
            watch.hushed_looks = is_hushed * (watch.hushed_looks + 1)
            is_gaining = speed_mm_s > watch.speed_mm_s + _UNSEEN_MM_S / 3
            watch.speed_mm_s, watch.gaining_looks = (
                speed_mm_s,
                is_gaining * (watch.gaining_looks + 1),
            )
            # It may have been struck just now.
            is_going = speed_mm_s > _STAYING_MM_S or watch.gaining_looks >= _HUSHED_LOOKS
            if is_going or island.speeds_mm_s[piece] > _ROCKING_MM_S:
                watch.moved_at = now
            if speed_mm_s > _ROCKING_MM_S:
                watch.quick_at, watch.tries, watch.try_at = now, 0, now
            spot, since = watch.spot
            if speed_mm_s < _STAYING_MM_S or math.dist(spot[:3], pose[:3]) > _ON_THE_SPOT_MM:
                watch.spot = (pose, now)
            elif now - since > _ROCKING_PATIENCE_TICKS:
                self._steadied.add(piece)
            watch.last_peak_mm_s = watch.peak_mm_s
            watch.pose, watch.peak_mm_s, watch.seen_at = pose, 0.0, now

    def _rest_what_is_proven(self, island: Island) -> None:
        simulation, now = self._simulation, self._simulation.ticks
        watches = {piece: self._watches[piece] for piece in island.speeds_mm_s}
        columns = {
            column: max(watches.pop(piece).last_peak_mm_s for piece in column)
            for column in island.upright_columns()
        }
        still = {
            piece: watch
            for piece, watch in watches.items()
            if watch.is_still and watch.try_at <= now
        }
        if still:
            simulation.lay_to_rest(list(still), only_proven=True)
        for column, peak_mm_s in columns.items():
            is_sure = is_safe(column, simulation.poses, peak_mm_s)
            if is_sure and simulation.is_clear_of_others(column, island):
                simulation.put_to_sleep(column)
        for watch in still.values():
            # Neighbours keep in step, since one may be proven only with the other.
            watch.tries += 1
            pause = _TICKS_BETWEEN_LOOKS * 2 ** min(watch.tries, 4)
            watch.try_at = now + pause - island.ticks % pause

    def _rest_what_has_stayed(self, island: Island) -> None:
        simulation, least_ticks = self._simulation, _LEAST_WATCH_S * TICKS_A_SECOND
        now, states = simulation.ticks, island.bodies.states
        watches = map(self._watches.__getitem__, states)
        if all(now - w.quick_at < least_ticks and w.hushed_looks < _HUSHED_LOOKS for w in watches):
            return
        boxes = Boxes({piece: bounds(piece.kind, state.pose) for piece, state in states.items()})
        is_one_heap = bool(simulation.top.forms)
        for group in [list(boxes.of)] if is_one_heap else clusters(boxes.neighbours(_APART_MM)):
            spans = [boxes.of[piece] for piece in group]
            self._look_at(group, max(s[5] for s in spans) - min(s[2] for s in spans), now)

    def _look_at(self, group: Sequence[Piece], height_mm: float, now: int) -> None:
        stayed_ticks = now - max(self._watches[piece].moved_at for piece in group)
        slow_ticks = now - max(self._watches[piece].quick_at for piece in group)
        watch_s = max(_TALL_WATCH_S * math.sqrt(height_mm / _TALL_MM), _LEAST_WATCH_S)
        is_hushed = all(self._watches[piece].hushed_looks >= _HUSHED_LOOKS for piece in group)
        if (
            is_hushed
            or stayed_ticks >= watch_s * TICKS_A_SECOND
            or slow_ticks > _LAST_PATIENCE_TICKS
        ):
            for piece in group:
                self._watches[piece].hushed_looks = 0
            if slow_ticks > _LAST_PATIENCE_TICKS or self._holds_afresh(group):
                self._simulation.lay_to_rest(group, only_proven=False)
            else:
                self._try_afresh(group, now)
        elif slow_ticks > _ROCKING_PATIENCE_TICKS and not stayed_ticks:
            self._steadied.update(group)

    def _holds_afresh(self, group: Sequence[Piece]) -> bool:
        """Bullet's memory of its contacts can hold a heap that would fall on being opened."""
        simulation = self._simulation
        if not simulation.top.has_buildings or len(group) > _MOST_TRIED_AFRESH:
            return True
        starts = ((piece, self._watches[piece].fresh_start) for piece in group)
        return all(way_mm(p.kind, at, simulation.poses[p]) < _HELD_MM for p, at in starts)

    def _try_afresh(self, group: Sequence[Piece], now: int) -> None:
        simulation, states = self._simulation, self._simulation.states
        for piece in group:
            watch = self._watches[piece]
            watch.fresh_start, watch.moved_at = simulation.poses[piece], now
            simulation.launch(Moving.of(piece, states[piece]))
