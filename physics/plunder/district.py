"""A quarter's landmark, as loose blocks, and the quake that brings it down."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from physics.pieces.forms import Form, Shape
from physics.plunder.toys import QUARTER_RADIUS_MM, falling_token
from physics.plunder.tumble import Thrown, Tumble
from physics.world import Block, Pose, Vector

# Figures stand in the front of a quarter, and its landmark behind this line.
FIGURES_LINE_MM = 4.0
PEN_RADIUS_MM = QUARTER_RADIUS_MM * 1.16
TOKEN_SPOT_MM = (0.0, -23.0)
GRAMS_PER_MM3 = 0.0004
QUAKE_MM_S = 290.0
QUAKE_RAD_S = 26.0
QUAKE_S = 0.6
PEN_SIDES = 16
PEN_WALL_MM = 20.0


@dataclass(frozen=True)
class LooseBlock:
    """Convex. Its corners are given from its centre of mass, and it starts unturned."""

    corners_mm: tuple[Vector, ...]
    centre_mm: Vector
    # A second hull that weighs nothing, such as a sail.
    outrigger_mm: tuple[Vector, ...] = ()

    @property
    def form(self) -> Form:
        x, y, z = (max(along) - min(along) for along in zip(*self.corners_mm, strict=True))
        hulls = tuple(filter(None, (self.corners_mm, self.outrigger_mm)))
        return Form(Shape.HULL, (x, y, z), x * y * z * GRAMS_PER_MM3, hulls=hulls)


def raze(blocks: Sequence[LooseBlock], seed: int) -> Tumble:
    """The blocks in their order, and last the 0 token, which drops in front of them."""
    chance = Random(seed)
    toys = []
    for block in blocks:
        # The ground jumps: the higher a block is, the further it is thrown.
        force = QUAKE_MM_S * (0.5 + min(block.centre_mm[2], 24) / 30)
        heading = chance.uniform(0, math.tau)
        velocity = (force * math.cos(heading), force * math.sin(heading) / 2, QUAKE_MM_S + force)
        x, y, z = (chance.choice((-1, 1)) * chance.uniform(0.5, 1) * QUAKE_RAD_S for _ in range(3))
        toys.append(Thrown(block.form, Pose(*block.centre_mm), velocity, (x, y, z / 2)))
    # If it tilted far, it could still be rocking when the quake is cut short.
    toys.append(falling_token(*TOKEN_SPOT_MM, chance, wobble=0.3))
    return Tumble(toys, pen(), longest_s=QUAKE_S)


def pen() -> list[Block]:
    """Keeps rubble off the roads, and off the place where figures stand."""
    size = (PEN_RADIUS_MM * 2.2, 6.0, 300.0)
    walls = [Block(size, (0, FIGURES_LINE_MM - 3, 0))]
    reach_mm = PEN_RADIUS_MM + PEN_WALL_MM / 2
    for side in range(PEN_SIDES // 2 + 1):
        bearing = math.tau * side / PEN_SIDES
        centre = (reach_mm * math.cos(bearing), reach_mm * math.sin(bearing), 0.0)
        walls.append(Block((PEN_WALL_MM, 24.0, 300.0), centre, math.degrees(bearing)))
    return walls
