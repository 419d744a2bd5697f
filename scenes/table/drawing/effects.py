"""The punch of a blow: a flicked cube's trail, a flash, dust and a shake. Drawing only."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from panda3d.core import NodePath, Vec3

from assets.mesh import Mesh, floats, merge, unit
from assets.palette import GOLD, PAPER, WHITE, Rgb, blend
from assets.solids import blob, grid_triangles, polygon
from physics.engine.motion import Impact
from physics.pieces.forms import CUBE_MM, FULL_POWER_MM_S
from physics.pieces.plane import turned
from rules.events import Piece
from scenes.engine.camera import CameraRig
from scenes.engine.looks import decal, on_top

# The sudden change of speed that each takes.
_DUST_MM_S = 450.0
_SHAKE_MM_S = 900.0
_FLASH_MM_S = 600.0
_FLASH_S, _DUST_S, _TRAIL_S = 0.2, 0.65, 0.3
_MOST_BURSTS = 7
_LOW_MM = 1.5 * CUBE_MM
_SHORTEST_STRIDE_MM = 2.0


@dataclass
class _Burst:
    node: NodePath
    size_mm: float
    seconds: float
    age_s: float = 0.0


class Effects:
    """With reduced motion there is only the trail."""

    def __init__(self, parent: NodePath, camera: CameraRig) -> None:
        self._camera = camera
        self._root = parent.attach_new_node("blows")
        self._flash, self._dust = on_top(_flash().node(), 20), decal(_dust().node(), 10)
        self._bursts: list[_Burst] = []
        self._trail = decal(self._root.attach_new_node("trail"), 8)
        self._trail.set_two_sided(True)
        self._path: list[tuple[Vec3, float]] = []
        self._paint = WHITE
        self._time_s = 0.0
        self._flashed_s = -math.inf

    @property
    def count(self) -> int:
        """Of the flashes, puffs and trails that can be seen."""
        return len(self._bursts) + self._trail.get_num_children()

    def strike(self, impacts: Sequence[Impact], missile: Piece | None) -> None:
        """One frame's, the hardest first. Only a flicked cube's blow flashes."""
        if not impacts or self._camera.reduced_motion:
            return
        if impacts[0].speed_change_mm_s > _SHAKE_MM_S:
            self._camera.shake(_hardness(impacts[0].speed_change_mm_s))
        for piece, point, speed_mm_s in impacts:
            is_due = self._time_s > self._flashed_s + _FLASH_S
            if piece == missile and speed_mm_s > _FLASH_MM_S and is_due:
                self._flashed_s = self._time_s
                self._burst(self._flash, Vec3(*point), 16 + 44 * _hardness(speed_mm_s), _FLASH_S)
        for _piece, (x, y, z), speed_mm_s in impacts[:2]:
            if speed_mm_s > _DUST_MM_S and 0 < z < _LOW_MM and len(self._bursts) < _MOST_BURSTS:
                size_mm = 12 + 30 * _hardness(speed_mm_s)
                self._burst(self._dust, Vec3(x, y, 0), size_mm, _DUST_S)

    def follow(self, missile: Vec3, paint: Rgb) -> None:
        """Each frame of a flick."""
        self._paint = blend(paint, WHITE, 0.55)
        if not self._path or (missile - self._path[-1][0]).length() > _SHORTEST_STRIDE_MM:
            self._path.append((missile, self._time_s))

    def clear(self) -> None:
        self.advance(max(_DUST_S, _TRAIL_S))

    def advance(self, dt_s: float) -> bool:
        """Says whether that changed anything."""
        was_seen = bool(self.count)
        self._time_s += dt_s
        for burst in list(self._bursts):
            burst.age_s += dt_s
            if burst.age_s < burst.seconds:
                _grow(burst)
            else:
                burst.node.remove_node()
                self._bursts.remove(burst)
        self._path = [each for each in self._path if each[1] > self._time_s - _TRAIL_S]
        if was_seen or self._path[1:]:
            self._draw_trail()
        return was_seen or bool(self.count)

    def _burst(self, model: NodePath, at: Vec3, size_mm: float, seconds: float) -> None:
        node = model.copy_to(self._root)
        node.set_pos(at)
        node.set_billboard_point_eye()
        self._bursts.append(_Burst(node, size_mm, seconds))
        _grow(self._bursts[-1])

    def _draw_trail(self) -> None:
        self._trail.get_children().detach()
        if len(self._path) < 2:
            return
        centres = floats([tuple(point) for point, _ in self._path])
        fresh = floats([1 - (self._time_s - time_s) / _TRAIL_S for _, time_s in self._path])
        sight = centres - floats(tuple(self._camera.position))
        aside = unit(np.cross(np.gradient(centres, axis=0), sight)) * fresh[:, None] * CUBE_MM / 2
        points = np.stack([centres - aside, centres + aside], axis=1)
        ribbon = Mesh.of(points, (0, 0, 1), grid_triangles(len(centres), 2), self._paint)
        colours = ribbon.colours.copy()
        colours[:, 3] = np.repeat(fresh * 0.8, 2)
        replace(ribbon, colours=colours).node(self._trail)


def _hardness(speed_change_mm_s: float) -> float:
    return min(speed_change_mm_s / FULL_POWER_MM_S, 1)


def _grow(burst: _Burst) -> None:
    share = burst.age_s / burst.seconds
    burst.node.set_scale(burst.size_mm * (1 - 0.5 * (1 - share) ** 3))
    burst.node.set_alpha_scale(1 - share**2)


def _flash() -> Mesh:
    """A spiky ring, through which the blow itself is still seen."""
    rays = [
        polygon(
            [(0, 0.38), (0.1, 0.52), (0, 1 - 0.25 * (n % 2)), (-0.1, 0.52)], (GOLD, WHITE)[n % 2]
        ).turned(36 * n + 9)
        for n in range(10)
    ]
    return merge([_glow(0.7, (255, 250, 220), 0.75), *rays]).turned(pitch=90)


def _dust() -> Mesh:
    spots = (
        (turned((0.75, 0), turn), size)
        for turn, size in ((14, 0.5), (58, 0.42), (118, 0.48), (165, 0.55))
    )
    return merge(_glow(size, PAPER, 0.62).moved(x, 0.2 + y / 2) for (x, y), size in spots).turned(
        pitch=90
    )


def _glow(radius: float, paint: Rgb, opacity: float) -> Mesh:
    soft = blob(radius, opacity)
    colours = soft.painted(paint).colours.copy()
    colours[:, 3] = soft.colours[:, 3]
    return replace(soft, colours=colours)
