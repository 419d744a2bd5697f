"""Puts each group of pieces to sleep once it is at rest. Slowness alone can't tell that."""

import math
from collections.abc import Sequence

from physics.table.boxes import Boxes, clusters
from physics.table.geometry import bounds
from physics.table.simulation import Simulation
from physics.table.stepping import TICKS_A_SECOND
from physics.world import Pose
from rules.events import Piece

_TICKS_BETWEEN_LOOKS = 6
_APART_MM = 0.5
_CALM_MM_S = 8.0
# To tip, the top of a tall tower needs some 13 mm/s for each mm of margin. This is far below that.
_SAFE_MM_S_PER_MM = 4.0
_STILL_MM_S = 2.0
# What statics can't prove must be seen to stay. Even a topple that starts from a hundredth of a
# millimetre moves further than this in that time, which is shorter for what is lower.
_STAYED_MM = 0.4
_TALL_MM, _TALL_WATCH_S, _LEAST_WATCH_S = 350.0, 1.0, 0.3
# A tower loses next to nothing at each landing, and would rock for a quarter of a minute.
_ROCKING_MM_S = 150.0
_ROCKING_PATIENCE_TICKS = 3 * TICKS_A_SECOND
_STEADIED_SHARE = 0.7
# By now, what is slow and still hasn't stayed is only creeping as Bullet's contacts do.
_LAST_PATIENCE_TICKS = 8 * TICKS_A_SECOND


class Settling:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._peaks_mm_s: dict[Piece, float] = {}
        # For each piece that is awake: where it has stayed and since when, and when it was quick.
        self._stayed: dict[Piece, tuple[Pose, int]] = {}
        self._quick_at: dict[Piece, int] = {}

    def note_tick(self) -> None:
        simulation, peaks = self._simulation, self._peaks_mm_s
        for piece, speed in simulation.speeds_mm_s.items():
            if speed > peaks.get(piece, -1.0):
                peaks[piece] = speed
        if simulation.ticks % _TICKS_BETWEEN_LOOKS:
            return
        self._note_who_stays()
        free = (peaks[piece] for piece in simulation.awake if piece != simulation.held)
        if min(free, default=math.inf) < _ROCKING_MM_S:
            poses = simulation.poses
            boxes = Boxes({piece: bounds(piece.kind, poses[piece]) for piece in simulation.awake})
            for group in clusters(boxes.neighbours(_APART_MM)):
                if simulation.held not in group:
                    spans = [boxes.of[piece] for piece in group]
                    self._look_at(group, max(s[5] for s in spans) - min(s[2] for s in spans))
        self._peaks_mm_s = {}

    def _note_who_stays(self) -> None:
        simulation, now = self._simulation, self._simulation.ticks
        stayed, quick_at = {}, {}
        for piece in simulation.awake:
            pose, peak = simulation.poses[piece], self._peaks_mm_s[piece]
            was, since = self._stayed.get(piece, (pose, now))
            has_moved = math.dist(was[:3], pose[:3]) > _STAYED_MM or peak > _ROCKING_MM_S
            stayed[piece] = (pose, now) if has_moved else (was, since)
            is_quick = peak > _ROCKING_MM_S or piece == simulation.held
            quick_at[piece] = now if is_quick else self._quick_at.get(piece, now)
        self._stayed, self._quick_at = stayed, quick_at

    def _look_at(self, group: Sequence[Piece], height_mm: float) -> None:
        simulation = self._simulation
        speed_mm_s = max(self._peaks_mm_s[piece] for piece in group)
        stayed_ticks = simulation.ticks - max(self._stayed[piece][1] for piece in group)
        slow_ticks = simulation.ticks - max(self._quick_at[piece] for piece in group)
        watch_s = max(_TALL_WATCH_S * math.sqrt(height_mm / _TALL_MM), _LEAST_WATCH_S)
        if stayed_ticks >= watch_s * TICKS_A_SECOND or slow_ticks > _LAST_PATIENCE_TICKS:
            simulation.lay_to_rest(group)
        elif speed_mm_s < _CALM_MM_S:
            needed_mm = speed_mm_s / _SAFE_MM_S_PER_MM if speed_mm_s > _STILL_MM_S else 0.0
            simulation.lay_to_rest(group, if_margin_mm=needed_mm)
        elif slow_ticks > _ROCKING_PATIENCE_TICKS:
            simulation.slow(group, _STEADIED_SHARE)
