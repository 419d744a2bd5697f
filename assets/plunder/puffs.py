"""Smoke and dust, as balls of cotton wool. They are solid, which is quicker to draw than a haze."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from assets.mesh import Mesh, floats
from assets.palette import Rgb
from assets.plunder.fewer_triangles import pared
from assets.solids import sphere

PUFFS_A_CHIMNEY = 3
PUFF_LIFE_S = 3.2
PUFF_MM = 4.6
DRIFT_MM = (11.0, 3.0, 22.0)
DUST_PUFFS = 11
DUST_MM = 7.0


@cache
def _puff() -> Mesh:
    return pared(sphere(1, sides=7))


def _puffs(centres_mm: ArrayLike, radii_mm: ArrayLike, paint: Rgb) -> Mesh:
    one, centres = _puff(), floats(centres_mm).reshape(-1, 1, 3)
    points = centres + one.points * floats(radii_mm).reshape(-1, 1, 1)
    triangles = one.triangles + len(one.points) * np.arange(len(centres)).reshape(-1, 1, 1)
    # Lit mostly from above, so that no side of it is dark.
    normals = np.tile(one.normals + floats((0, 0, 1.2)), (len(centres), 1))
    return Mesh.of(points, normals, triangles, paint)


def smoke(chimneys_mm: ArrayLike, scale: float, time_s: float, paint: Rgb) -> Mesh:
    """Each puff swells as it rises, and then shrinks away."""
    chimneys = floats(chimneys_mm).reshape(-1, 1, 3)
    starts = chimneys[..., 0] * 0.37 + np.arange(PUFFS_A_CHIMNEY) / PUFFS_A_CHIMNEY
    ages = (time_s / PUFF_LIFE_S + starts) % 1
    rise = np.stack([ages**2 + 0.12 * np.sin(9 * ages), ages, ages], axis=-1) * DRIFT_MM
    return _puffs(chimneys + rise * scale, PUFF_MM * scale * np.sin(np.pi * ages) ** 0.7, paint)


def dust(share: float, paint: Rgb) -> Mesh:
    """It rolls out from the foot of a falling landmark, and is gone when `share` is 1."""
    numbers = np.arange(DUST_PUFFS)
    bearings, sizes = np.radians(numbers * 200 / (DUST_PUFFS - 1) - 10), 0.6 + numbers * 0.37 % 0.5
    reach_mm = 26 + 24 * share**0.5
    centres = [
        reach_mm * np.cos(bearings),
        8 + reach_mm * 0.8 * np.sin(bearings),
        20 * share * sizes,
    ]
    return _puffs(np.column_stack(centres), DUST_MM * sizes * np.sin(np.pi * share**0.55), paint)
