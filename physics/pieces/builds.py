"""A piece that is built of several convex parts, and how its mass then lies."""

import math
from collections.abc import Callable
from enum import Enum
from typing import NamedTuple

import numpy as np

from physics.pieces.convex import Solid, ball, box, joined
from physics.pieces.plane import Outline, Point
from physics.world import Block, Vector

Span = tuple[float, float]


class Stuff(Enum):
    """By its grams in a cubic millimetre."""

    WOOD = 2.7 / 16**3
    STEEL = 7.85e-3
    # A hollow casting.
    BRASS = 1.8e-3
    # A box within another part, since Bullet finds four contacts a step only on a box.
    SOLE = 0.0


class Part(NamedTuple):
    solid: Solid
    stuff: Stuff
    # If it is just a box, or a ball.
    block: Block | None = None
    ball: tuple[Vector, float] | None = None


def bar(x: Span, y: Span, z: Span, stuff: Stuff = Stuff.WOOD) -> Part:
    (a, b, c), (i, j, k) = zip(*((abs(b - a), (a + b) / 2) for a, b in (x, y, z)), strict=True)
    return cuboid(Block((a, b, c), (i, j, k)), stuff)


def cuboid(block: Block, stuff: Stuff = Stuff.WOOD) -> Part:
    return Part(box(block), stuff, block)


def bob(centre_mm: Vector, radius_mm: float, stuff: Stuff) -> Part:
    return Part(ball(radius_mm).moved(centre_mm), stuff, ball=(centre_mm, radius_mm))


def raised(outline: Outline, bottom_mm: float, top_mm: Callable[[Point], float]) -> Part:
    """Its top may slope, but must be flat."""
    rings = [(*at, bottom_mm) for at in outline], [(*at, top_mm(at)) for at in outline]
    return Part(joined(rings), Stuff.WOOD)


class Build:
    """Its parts are measured from its origin, which is on the table when it stands there."""

    def __init__(self, *parts: Part) -> None:
        self.parts = parts
        moments = [_moments(part) * part.stuff.value for part in parts]
        self.grams, *sums = map(float, np.sum(moments, axis=0))
        x, y, z = (each / self.grams for each in sums[:3])
        xx, yy, zz = (s - self.grams * at**2 for s, at in zip(sums[3:], (x, y, z), strict=True))
        self.inertia_g_mm2: Vector = (yy + zz, xx + zz, xx + yy)
        # These are from its centre of mass.
        self.origin_mm: Vector = (-x, -y, -z)
        corners = np.array([at for part in parts for at in part.solid.corners]) + self.origin_mm
        least, most = corners.min(axis=0), corners.max(axis=0)
        self.box = Block(tuple((most - least).tolist()), tuple(((most + least) / 2).tolist()))
        self.radius_mm = float(np.linalg.norm(corners, axis=1).max())


def _moments(part: Part) -> np.ndarray:
    if not part.ball:
        return part.solid.moments()
    centre, radius = np.array(part.ball[0]), part.ball[1]
    return np.asarray(4 / 3 * math.pi * radius**3 * np.r_[1, centre, centre**2 + radius**2 / 5])
