"""When the table is at rest. Slowness alone can't tell: a topple begins as slowly as you like."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from physics.table.columns.slabs import tilt_rad
from physics.table.columns.statics import least_margin_mm
from physics.table.geometry import upness
from physics.table.simulation import Simulation
from physics.table.stepping import TICKS_A_SECOND
from physics.world import Pose
from rules.events import Piece

Columns = Sequence[Sequence[Piece]]

_CALM_TICKS = 6
_TICKS_BETWEEN_LOOKS = 2 * _CALM_TICKS
_CALM_MM_S = 8.0
_STILL_MM_S = 0.5
# Tilted between these, a piece may yet come back upright.
_ON_EDGE_COSINES = (math.cos(math.radians(30)), math.cos(math.radians(3)))
# A rocking tower is slow at each end of its swing, but one of its joints then gapes.
_GAPING_RAD = 0.003
# To tip, the top of a tall tower needs some 13 mm/s for each mm of margin. This is far below that.
_SAFE_MM_S_PER_MM = 4.0
_SURE_MARGIN_MM = 0.15
# On a knife edge statics can’t say, so the tower must be seen to stay. Even a topple that starts
# from a hundredth of a millimetre moves ten times this far in that time.
_WATCH_TICKS = TICKS_A_SECOND
_WATCH_MM = 0.4
# A loose piece that still spins or rocks by now changes nothing.
_LOOSE_PATIENCE_TICKS = 3 * TICKS_A_SECOND
_LAST_PATIENCE_TICKS = 8 * TICKS_A_SECOND
_ROCKING_MM_S = 150.0
# A tall tower loses next to nothing at each landing, and would rock for a quarter of a minute.
# It is steadied once it has had time to swing both ways, since anything could have struck it.
_ROCKING_PATIENCE_TICKS = 3 * TICKS_A_SECOND // 2
_STRIKING_MM_S = 300.0
_STEADIED_SHARE = 0.5


def is_safe(column: Sequence[Piece], poses: Mapping[Piece, Pose], speed_mm_s: float) -> bool:
    """Statics says that it stands, and it is far too slow to climb out of that."""
    if speed_mm_s >= _CALM_MM_S:
        return False
    tilts = [tilt_rad(poses[piece]) for piece in column]
    if any(above - below > _GAPING_RAD for below, above in pairwise([0.0, *tilts])):
        return False
    margin_mm = least_margin_mm(column, poses)
    return margin_mm > _SURE_MARGIN_MM and speed_mm_s < margin_mm * _SAFE_MM_S_PER_MM


class RestWatch:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._ticks = 0
        self._peaks_mm_s: dict[Piece, float] = {}
        self._watched = dict(simulation.poses)
        self._watched_since = 0
        self._undisturbed_since = 0

    def at_rest(self, standing: Callable[[], Columns]) -> bool:
        """To be asked once after each tick. `standing` gives the awake columns that stand now."""
        self._ticks += 1
        peaks = self._peaks_mm_s
        for piece, speed in self._simulation.speeds_mm_s.items():
            if speed > peaks.get(piece, -1.0) and piece != self._simulation.held:
                peaks[piece] = speed
        if self._ticks % _CALM_TICKS:
            return False
        self._peaks_mm_s = {}
        fastest_mm_s = max(peaks.values(), default=0)
        if fastest_mm_s > _STRIKING_MM_S or self._simulation.held:
            self._undisturbed_since = self._ticks
        if self._ticks - self._undisturbed_since > _ROCKING_PATIENCE_TICKS:
            self._steady_what_rocks(standing())
        loose_limit = _CALM_MM_S if self._ticks < _LOOSE_PATIENCE_TICKS else _ROCKING_MM_S
        if self._ticks < _LAST_PATIENCE_TICKS and fastest_mm_s > loose_limit:
            self._watched_since = self._ticks
            if self._ticks % _TICKS_BETWEEN_LOOKS == 0:
                self._rest_bystanders(standing(), peaks)
            return False
        columns, poses = standing(), self._simulation.poses
        teetering = self._teetering(peaks)
        speeds_mm_s = (max(peaks.get(piece, 0) for piece in column) for column in columns)
        safe = (is_safe(c, poses, speed) for c, speed in zip(columns, speeds_mm_s, strict=True))
        return (
            (not teetering and all(safe))
            or self._has_stayed([*teetering, *(piece for column in columns for piece in column)])
            or self._ticks >= 2 * _LAST_PATIENCE_TICKS
        )

    def _teetering(self, peaks: Mapping[Piece, float]) -> list[Piece]:
        """What is on its edge and not quite still may be at the end of a swing, and come back."""
        if self._ticks >= _LOOSE_PATIENCE_TICKS:
            return []
        poses = self._simulation.poses
        stirring = (piece for piece, speed in peaks.items() if speed > _STILL_MM_S)
        least, most = _ON_EDGE_COSINES
        return [p for p in stirring if p in poses and least < upness(poses[p]) < most]

    def _steady_what_rocks(self, columns: Columns) -> None:
        """Drains the swing of a column that is still up by now, while its weight is righting it."""
        poses = self._simulation.poses
        for column in columns:
            if least_margin_mm(column, poses) > _SURE_MARGIN_MM:
                self._simulation.slow(column, _STEADIED_SHARE)

    def _rest_bystanders(self, columns: Columns, peaks: Mapping[Piece, float]) -> None:
        """What is left of a tower needn't stay awake while its top rolls about the table."""
        simulation = self._simulation
        for column in columns:
            if (
                column[0] in simulation.awake
                and is_safe(column, simulation.poses, max(peaks.get(p, 0) for p in column))
                and simulation.is_clear_of_others(column)
            ):
                simulation.put_to_sleep(column)

    def _has_stayed(self, pieces: Sequence[Piece]) -> bool:
        poses, watched = self._simulation.poses, self._watched
        if any(math.dist(poses[piece][:3], watched[piece][:3]) > _WATCH_MM for piece in pieces):
            self._watched, self._watched_since = dict(poses), self._ticks
        return self._ticks - self._watched_since >= _WATCH_TICKS
