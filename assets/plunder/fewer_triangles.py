"""Makes a mesh cheaper to draw. With no graphics card, every vertex and triangle takes time."""

import numpy as np

from assets.mesh import Mesh

NOTHING_MM2 = 1e-4
# Just under the first coat of paint on the ground.
BURIED_MM = 0.14


def pared(mesh: Mesh, *, grounded: bool = False, finest_mm2: float = NOTHING_MM2) -> Mesh:
    """Without what can't be seen. A `grounded` one never leaves z = 0, so has no underside."""
    corners = mesh.points[mesh.triangles]
    facing = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) / 2
    area = np.linalg.norm(facing, axis=1)
    seen = area > finest_mm2
    if grounded:
        seen &= (facing[:, 2] > -0.9 * area) & (corners[:, :, 2].max(axis=1) > BURIED_MM)
    used = mesh.triangles[seen].ravel()
    rows = np.hstack([mesh.points, mesh.normals, mesh.colours, mesh.uvs])
    # Corners that are alike become one. As bytes, rows are quick to sort.
    rounded = np.ascontiguousarray((rows * 200).round(), np.int32)
    keys = rounded.view(f"V{rounded.strides[0]}").ravel()
    _, firsts, renumbered = np.unique(keys[used], return_index=True, return_inverse=True)
    kept, triangles = used[firsts], renumbered.reshape(-1, 3).astype(np.uint32)
    return Mesh(
        mesh.points[kept], mesh.normals[kept], mesh.colours[kept], mesh.uvs[kept], triangles
    )
