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
_STAYING_MM_S = 5.0
_TREMBLING_MM_S = 40.0
_ROCKING_MM_S = 150.0
# What statics can't prove must be seen to stay. Even a topple that starts from a hundredth of a
# millimetre is no longer slow after this time, which is shorter for what is lower.
_TALL_MM, _TALL_WATCH_S, _LEAST_WATCH_S = 350.0, 1.0, 0.25
_APART_MM = 0.5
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
    is_still: bool = False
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
        self._steadied: list[Piece] = []

    def note_tick(self) -> None:
        simulation, now = self._simulation, self._simulation.ticks
        if len(simulation.awake) == len(simulation.held) and not self._watches:
            return
        for piece, speed_mm_s in simulation.speeds_mm_s.items():
            if watch := self._watches.get(piece):
                watch.peak_mm_s = max(watch.peak_mm_s, speed_mm_s)
        if self._steadied:
            simulation.slow(self._steadied, _STEADIED_SHARE)
        if now % _TICKS_BETWEEN_LOOKS == 0:
            self._steadied = []
            self._look(now)
            if not simulation.has_own_forms:
                self._rest_what_is_proven(now)
            self._rest_what_has_stayed(now)
            self._watches = {
                p: watch
                for p, watch in self._watches.items()
                if now - watch.seen_at < _MEMORY_TICKS and p not in simulation.held
            }

    def forget(self, piece: Piece) -> None:
        self._watches.pop(piece, None)
        self._steadied = []

    def _look(self, now: int) -> None:
        simulation = self._simulation
        for piece in simulation.awake:
            pose, watch = simulation.poses[piece], self._watches.get(piece)
            if watch is None or piece in simulation.held:
                self._watches[piece] = _Watch(pose, now, now, now, (pose, now))
                continue
            speed_mm_s = way_mm(piece.kind, watch.pose, pose) / TICK_S / _TICKS_BETWEEN_LOOKS
            watch.is_still = speed_mm_s < _STILL_MM_S and watch.peak_mm_s < _TREMBLING_MM_S
            # It may have been struck just now.
            if speed_mm_s > _STAYING_MM_S or simulation.speeds_mm_s[piece] > _ROCKING_MM_S:
                watch.moved_at = now
            if speed_mm_s > _ROCKING_MM_S:
                watch.quick_at, watch.tries, watch.try_at = now, 0, now
            spot, since = watch.spot
            if speed_mm_s < _STAYING_MM_S or math.dist(spot[:3], pose[:3]) > _ON_THE_SPOT_MM:
                watch.spot = (pose, now)
            elif now - since > _ROCKING_PATIENCE_TICKS:
                self._steadied.append(piece)
            watch.last_peak_mm_s = watch.peak_mm_s
            watch.pose, watch.peak_mm_s, watch.seen_at = pose, 0.0, now

    def _rest_what_is_proven(self, now: int) -> None:
        simulation = self._simulation
        watches = {piece: self._watches[piece] for piece in simulation.awake}
        columns = {
            column: max(watches.pop(piece).last_peak_mm_s for piece in column)
            for column in simulation.upright_columns()
        }
        still = {
            piece: watch
            for piece, watch in watches.items()
            if watch.is_still and watch.try_at <= now
        }
        if still:
            simulation.lay_to_rest(list(still), only_proven=True)
        for column, peak_mm_s in columns.items():
            if is_safe(column, simulation.poses, peak_mm_s) and simulation.is_clear_of_others(
                column
            ):
                simulation.put_to_sleep(column)
        for watch in still.values():
            # Neighbours keep in step, since one may be proven only with the other.
            watch.tries += 1
            pause = _TICKS_BETWEEN_LOOKS * 2 ** min(watch.tries, 4)
            watch.try_at = (now // pause + 1) * pause

    def _rest_what_has_stayed(self, now: int) -> None:
        simulation, least_ticks = self._simulation, _LEAST_WATCH_S * TICKS_A_SECOND
        # What has only just woken, for want of a support, has no watch yet.
        watches = [self._watches.get(piece) for piece in simulation.awake]
        if None in watches or all(now - watch.quick_at < least_ticks for watch in watches if watch):
            return
        boxes = Boxes({p: bounds(p.kind, simulation.poses[p]) for p in simulation.awake})
        is_one_heap = simulation.has_own_forms
        for group in [list(boxes.of)] if is_one_heap else clusters(boxes.neighbours(_APART_MM)):
            spans = [boxes.of[piece] for piece in group]
            self._look_at(group, max(s[5] for s in spans) - min(s[2] for s in spans), now)

    def _look_at(self, group: Sequence[Piece], height_mm: float, now: int) -> None:
        stayed_ticks = now - max(self._watches[piece].moved_at for piece in group)
        slow_ticks = now - max(self._watches[piece].quick_at for piece in group)
        watch_s = max(_TALL_WATCH_S * math.sqrt(height_mm / _TALL_MM), _LEAST_WATCH_S)
        if stayed_ticks >= watch_s * TICKS_A_SECOND or slow_ticks > _LAST_PATIENCE_TICKS:
            self._simulation.lay_to_rest(group, only_proven=False)
        elif slow_ticks > _ROCKING_PATIENCE_TICKS and not stayed_ticks:
            self._steadied += group
