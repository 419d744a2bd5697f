"""What a landmark is made of: painted ground, and toy blocks that only their weight holds up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from assets.mesh import Mesh, merge
from assets.palette import Rgb
from assets.plunder.paints import CLOTHS, PLASTERS, TILES
from physics.plunder.district import LooseBlock
from physics.world import Vector


@dataclass(frozen=True)
class ToyBlock:
    """Bullet feels the hulls of `solid` and of the weightless `outrigger`, but not the `trim`."""

    solid: Mesh
    trim: Mesh
    outrigger: Mesh

    @property
    def mesh(self) -> Mesh:
        return merge([self.solid, self.trim, self.outrigger])

    def at(self, x: float, y: float, z: float = 0, heading: float = 0) -> "ToyBlock":
        return self._changed(lambda mesh: mesh.turned(heading).moved(x, y, z))

    def scaled(self, factor: float) -> "ToyBlock":
        return self._changed(lambda mesh: mesh.scaled(factor))

    def loose(self) -> LooseBlock:
        corners = np.array(_corners(self.solid))
        middle = (corners.min(axis=0) + corners.max(axis=0)) / 2
        x, y, z = ((corners.mean(axis=0) + middle) / 2).tolist()
        centred = self.at(-x, -y, -z)
        return LooseBlock(_corners(centred.solid), (x, y, z), _corners(centred.outrigger))

    def _changed(self, change: Callable[[Mesh], Mesh]) -> "ToyBlock":
        return ToyBlock(change(self.solid), change(self.trim), change(self.outrigger))


def _corners(mesh: Mesh) -> tuple[Vector, ...]:
    return tuple(sorted({(x, y, z) for x, y, z in mesh.points.astype(float).round(2).tolist()}))


def toy(solid: Mesh, *trim: Mesh, outrigger: Mesh | None = None) -> ToyBlock:
    return ToyBlock(solid, merge(trim), outrigger or merge([]))


def pile(x: float, y: float, *blocks: ToyBlock, heading: float = 0, z: float = 0) -> list[ToyBlock]:
    """Each on top of the one before."""
    placed = []
    for block in blocks:
        placed.append(block.at(x, y, z, heading))
        z += float(block.solid.points[:, 2].max())
    return placed


class LandmarkModel(NamedTuple):
    ground: Sequence[Mesh]
    blocks: Sequence[ToyBlock]
    # Where smoke comes from.
    chimneys: Sequence[Vector] = ()


class Paintwork(NamedTuple):
    """What tells two of a kind apart. A model asks for its first colour, its second, and so on."""

    variation: int

    def cloth(self, number: int = 0) -> Rgb:
        return CLOTHS[(self.variation + number) % len(CLOTHS)]

    def tiles(self, number: int = 0) -> Rgb:
        return TILES[(2 * self.variation + number) % len(TILES)]

    def plaster(self, number: int = 0) -> Rgb:
        return PLASTERS[(self.variation + number) % len(PLASTERS)]
