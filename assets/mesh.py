"""Triangles in NumPy arrays, which are moved, painted and merged before they become one Geom."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    LQuaternionf,
    NodePath,
    Texture,
    Vec3,
)

from assets.palette import Paint, as_floats

Floats = NDArray[np.float32]


def floats(values: ArrayLike) -> Floats:
    return np.asarray(values, dtype=np.float32)


def unit(vectors: ArrayLike) -> Floats:
    array = floats(vectors)
    return floats(array / np.maximum(np.linalg.norm(array, axis=-1, keepdims=True), 1e-9))


@dataclass(frozen=True, eq=False)
class Mesh:
    """Each method returns a new mesh. `a + b` merges two, and `merge` many."""

    points: Floats
    normals: Floats
    colours: Floats
    uvs: Floats
    triangles: NDArray[np.uint32]

    @classmethod
    def of(
        cls,
        points: ArrayLike,
        normals: ArrayLike,
        triangles: ArrayLike,
        paint: Paint,
        uvs: ArrayLike = (0, 0),
    ) -> "Mesh":
        """One normal or one uv may stand for all the points."""
        corners = floats(points).reshape(-1, 3)
        count = len(corners)
        return cls(
            corners,
            np.broadcast_to(unit(normals).reshape(-1, 3), (count, 3)),
            np.broadcast_to(floats(as_floats(paint)), (count, 4)),
            np.broadcast_to(floats(uvs).reshape(-1, 2), (count, 2)),
            np.asarray(triangles, dtype=np.uint32).reshape(-1, 3),
        )

    def __add__(self, other: "Mesh") -> "Mesh":
        return merge([self, other])

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Mesh":
        return replace(self, points=self.points + floats((x, y, z)))

    def turned(self, heading: float = 0, pitch: float = 0, roll: float = 0) -> "Mesh":
        """Degrees about z, x and y, as Panda3D's `set_hpr`."""
        rotation = LQuaternionf()
        rotation.set_hpr(Vec3(heading, pitch, roll))
        return self.rotated(rotation)

    def rotated(self, rotation: LQuaternionf) -> "Mesh":
        axes = (rotation.get_right(), rotation.get_forward(), rotation.get_up())
        matrix = floats([tuple(axis) for axis in axes])
        return replace(self, points=self.points @ matrix, normals=self.normals @ matrix)

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> "Mesh":
        """A negative factor mirrors."""
        factors = floats((x, x if y is None else y, x if z is None else z))
        return replace(
            self,
            points=self.points * factors,
            normals=unit(self.normals / factors),
            triangles=self.triangles[:, ::-1] if factors.prod() < 0 else self.triangles,
        )

    def painted(self, paint: Paint) -> "Mesh":
        return replace(self, colours=np.broadcast_to(floats(as_floats(paint)), self.colours.shape))

    def shaded(self, brightness: ArrayLike) -> "Mesh":
        """Multiplies the colours by one number, or by one for each point."""
        colours = self.colours.copy()
        colours[:, :3] *= floats(brightness).reshape(-1, 1)
        return replace(self, colours=colours)

    def tinted(self, light: ArrayLike) -> "Mesh":
        """Multiplies the colours by a red, green and blue for each point."""
        colours = self.colours.copy()
        colours[:, :3] *= floats(light)
        return replace(self, colours=colours)

    def mapped(self, left: float, bottom: float, right: float, top: float) -> "Mesh":
        """Squeezes the uvs into that part of a texture atlas."""
        size = floats((right - left, top - bottom))
        return replace(self, uvs=self.uvs * size + floats((left, bottom)))

    def inside_out(self) -> "Mesh":
        return replace(self, normals=-self.normals, triangles=self.triangles[:, ::-1])

    def faceted(self) -> "Mesh":
        """Flat faces and sharp edges, as if carved: a four-sided cone becomes a roof."""
        order = self.triangles.ravel()
        first, second, third = (self.points[self.triangles[:, n]] for n in range(3))
        normals = np.repeat(unit(np.cross(second - first, third - first)), 3, axis=0)
        triangles = np.arange(len(order), dtype=np.uint32).reshape(-1, 3)
        return Mesh(self.points[order], normals, self.colours[order], self.uvs[order], triangles)

    def node(self, parent: NodePath | None = None, texture: Texture | None = None) -> NodePath:
        """One Geom, and so one draw call."""
        vertices = GeomVertexData("mesh", _vertex_format(), Geom.UH_static)
        rows = np.hstack([self.points, self.normals, self.colours, self.uvs], dtype=np.float32)
        vertices.modify_array_handle(0).copy_data_from(rows)
        triangles = GeomTriangles(Geom.UH_static)
        triangles.set_index_type(Geom.NT_uint32)
        triangles.modify_vertices().modify_handle().set_data(self.triangles.tobytes())
        geom = Geom(vertices)
        geom.add_primitive(triangles)
        holder = GeomNode("mesh")
        holder.add_geom(geom)
        path: NodePath = NodePath(holder) if parent is None else parent.attach_new_node(holder)
        if texture is not None:
            path.set_texture(texture)
        return path


def merge(meshes: Iterable[Mesh]) -> Mesh:
    parts = list(meshes) or [Mesh.of([], (0, 0, 1), [], (0, 0, 0))]
    if not parts[1:]:
        return parts[0]
    starts = np.cumsum([0] + [len(part.points) for part in parts[:-1]], dtype=np.uint32)
    return Mesh(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.normals for part in parts]),
        np.concatenate([part.colours for part in parts]),
        np.concatenate([part.uvs for part in parts]),
        np.concatenate([part.triangles + start for part, start in zip(parts, starts, strict=True)]),
    )


@cache
def _vertex_format() -> GeomVertexFormat:
    columns = GeomVertexArrayFormat()
    columns.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    columns.add_column("normal", 3, Geom.NT_float32, Geom.C_normal)
    columns.add_column("color", 4, Geom.NT_float32, Geom.C_color)
    columns.add_column("texcoord", 2, Geom.NT_float32, Geom.C_texcoord)
    return GeomVertexFormat.register_format(columns)
