"""Many copies of a mesh, each with its own pose, in one draw call."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from assets.mesh import Floats, Mesh, floats
from physics.world import Pose


def rotations(poses: Floats) -> Floats:
    """One matrix for each pose, whose rows are its turned axes."""
    w, i, j, k = poses[:, 3:].T
    rows = [
        [1 - 2 * (j * j + k * k), 2 * (i * j + w * k), 2 * (i * k - w * j)],
        [2 * (i * j - w * k), 1 - 2 * (i * i + k * k), 2 * (j * k + w * i)],
        [2 * (i * k + w * j), 2 * (j * k - w * i), 1 - 2 * (i * i + j * j)],
    ]
    return floats(rows).transpose(2, 0, 1)


def pose_rows(poses: Sequence[Pose]) -> Floats:
    return np.fromiter(chain.from_iterable(poses), np.float32, 7 * len(poses)).reshape(-1, 7)


def copies(mesh: Mesh, poses: Sequence[Pose] | Floats, uvs: Floats | None = None) -> Mesh:
    """`uvs`, if given, holds each copy's own."""
    table = poses if isinstance(poses, np.ndarray) else pose_rows(poses)
    turns, count = rotations(table), len(table)
    starts = np.arange(count, dtype=np.uint32)[:, None, None] * len(mesh.points)
    return replace(
        mesh,
        points=(mesh.points @ turns + table[:, None, :3]).reshape(-1, 3),
        normals=(mesh.normals @ turns).reshape(-1, 3),
        colours=np.tile(mesh.colours, (count, 1)),
        uvs=np.tile(mesh.uvs, (count, 1)) if uvs is None else uvs.reshape(-1, 2),
        triangles=(mesh.triangles + starts).reshape(-1, 3),
    )
