"""One smooth skin round a skeleton, as if of clay, which bends when the bones are moved."""

from dataclasses import replace
from itertools import product

import numpy as np
from numpy.typing import NDArray

from assets.mesh import Floats, Mesh, floats, unit
from assets.palette import WHITE

# How far limbs melt into each other, and how far one bone's pull reaches into the next.
_MELTS_MM, _BENDS_MM = 0.9, 0.8
_SHADE_MM = 3.0


class Clay:
    """`limbs` are chains of joints, all as long, and `radii_mm` the thickness at each joint."""

    def __init__(self, limbs: Floats, radii_mm: Floats, grain_mm: float) -> None:
        self._limbs, self._radii_mm = len(limbs), _ends(radii_mm)
        bones = self._bones = _ends(limbs)
        room_mm = radii_mm.max() + 2 * grain_mm
        least, most = bones.min(axis=(0, 1)) - room_mm, bones.max(axis=(0, 1)) + room_mm
        steps = (np.arange(a, b, grain_mm) for a, b in zip(least, most, strict=True))
        grid = floats(np.stack(np.meshgrid(*steps, indexing="ij"), axis=-1))
        cells, triangles = _skin(self._outside_mm(grid.reshape(-1, 3)).reshape(grid.shape[:3]) < 0)
        points = floats(least + (cells + 0.5) * grain_mm)
        for _again in range(4):
            points -= self._outward(points) * self._outside_mm(points)[:, None]
        normals = self._outward(points)
        openness = self._outside_mm(points + normals * _SHADE_MM) / _SHADE_MM
        self._mesh = Mesh.of(points, normals, triangles, WHITE).shaded(
            0.55 + 0.45 * openness.clip(0, 1)
        )
        pulls = np.exp(-self._from_each_mm(points) / _BENDS_MM)
        self._pulls = floats(pulls / pulls.sum(axis=0))

    def bent(self, limbs: Floats) -> Mesh:
        """Each bone turns the shortest way to where it now is."""
        bones = _ends(limbs)
        was, now = (unit(each[:, 1] - each[:, 0]) for each in (self._bones, bones))
        crossed = now[:, None] * was[:, :, None] - was[:, None] * now[:, :, None]
        turns = np.eye(3) + crossed + crossed @ crossed / (1 + (was * now).sum(1))[:, None, None]
        shifts = bones[:, 0] - (self._bones[:, :1] @ turns)[:, 0]
        blended = (self._pulls.T @ floats(turns).reshape(-1, 9)).reshape(-1, 3, 3)
        points, normals = (
            (each[:, None] @ blended)[:, 0] for each in (self._mesh.points, self._mesh.normals)
        )
        return replace(
            self._mesh, points=floats(points + self._pulls.T @ shifts), normals=unit(normals)
        )

    def _from_each_mm(self, points: Floats) -> Floats:
        """By bone and by point."""
        distances = []
        for (start, end), (thick, thin) in zip(self._bones, self._radii_mm, strict=True):
            way, offsets = end - start, points - start
            along = (offsets @ way / (way @ way)).clip(0, 1)
            aside = offsets - along[:, None] * way
            distances.append(
                np.sqrt((aside * aside) @ floats((1, 1, 1))) - thick - (thin - thick) * along
            )
        return floats(distances)

    def _outside_mm(self, points: Floats) -> Floats:
        from_limbs_mm = self._from_each_mm(points).reshape(self._limbs, -1, len(points)).min(axis=1)
        return floats(-_MELTS_MM * np.log(np.exp(-from_limbs_mm / _MELTS_MM).sum(axis=0)))

    def _outward(self, points: Floats) -> Floats:
        steps = floats(np.eye(3) * 0.9)
        slopes = [self._outside_mm(points + s) - self._outside_mm(points - s) for s in steps]
        return unit(np.column_stack(slopes))


def _ends(by_joint: Floats) -> Floats:
    """By bone, what was given for the joints at its two ends."""
    return floats(np.concatenate(np.stack([by_joint[:, :-1], by_joint[:, 1:]], axis=2)))


def _skin(inside: NDArray[np.bool_]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The cells of a grid that the surface passes through, and the triangles that join them."""
    quads, steps = [], np.eye(3, dtype=np.intp)
    for axis, outward in product(range(3), (1, -1)):
        edges = np.argwhere(np.diff(inside.astype(np.int8), axis=axis) == -outward)
        one, other = steps[axis - 2], steps[axis - 1]
        quads.append(edges[:, None] - np.array([one + other, other, 0 * one, one][::outward]))
    cells, corners = np.unique(np.concatenate(quads).reshape(-1, 3), axis=0, return_inverse=True)
    return cells, corners.reshape(-1, 4)[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
