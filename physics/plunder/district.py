"""A quarter's crooked houses, as loose blocks, and the quake that brings them down."""

import math
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from physics.plunder.toys import QUARTER_RADIUS_MM, falling_token
from physics.plunder.tumble import FLOOR, FRICTION, Tumble, hull_body, launch
from physics.world import Block, Body, Pose, Vector

# Figures stand in the front of a quarter, and houses behind them.
HOUSE_BEARINGS_DEG = (31, 70, 110, 149)
HOUSE_CIRCLE_MM = 30.0
FIGURES_LINE_MM = 3.0
TOKEN_SPOT_MM = (0.0, -13.0)
GRAMS_PER_MM3 = 0.0006
QUAKE_MM_S = 260.0
QUAKE_RAD_S = 28.0
QUAKE_S = 0.42
PEN_SIDES = 12
PEN_WALL_MM = 20.0


class Part(Enum):
    GROUND_FLOOR = auto()
    UPPER_FLOOR = auto()
    GABLE = auto()
    SPIRE = auto()


@dataclass(frozen=True)
class HouseBlock:
    part: Part
    house: int
    size_mm: Vector
    pose: Pose

    def roof_corners(self) -> list[Vector]:
        """Four eaves, anticlockwise from the front left, then the ridge's front and back."""
        x, y, z = (side / 2 for side in self.size_mm)
        eaves = [(-x, -y, -z), (x, -y, -z), (x, y, -z), (-x, y, -z)]
        lean = x * (0.25 if self.house % 2 else -0.3)
        ridge = y if self.part is Part.GABLE else y / 12
        return [*eaves, (lean, -ridge, z), (lean / 3, ridge, z * 0.8)]

    def body(self) -> Body:
        grams = math.prod(self.size_mm) * GRAMS_PER_MM3
        if self.part in (Part.GABLE, Part.SPIRE):
            return hull_body(self.roof_corners(), grams / 2)
        return Body.of_blocks([Block(self.size_mm)], grams, FRICTION)


def district(style: int) -> list[HouseBlock]:
    chance = Random(style)
    pieces = []
    for house, bearing_deg in enumerate(HOUSE_BEARINGS_DEG):
        bearing = math.radians(bearing_deg)
        x, y = HOUSE_CIRCLE_MM * math.cos(bearing), HOUSE_CIRCLE_MM * math.sin(bearing)
        yaw_deg = (bearing_deg - 90) / 2 + chance.uniform(-10, 10)
        width, depth, z = chance.uniform(10.5, 13), chance.uniform(9, 10.5), 0.0
        floors = [Part.UPPER_FLOOR] * chance.choice((1, 1, 2) if house in (0, 3) else (0, 1, 1))
        for part in [
            Part.GROUND_FLOOR,
            *floors,
            chance.choice((Part.GABLE, Part.GABLE, Part.SPIRE)),
        ]:
            height = chance.uniform(
                *{Part.GABLE: (8, 10), Part.SPIRE: (12, 15)}.get(part, (7, 8.5))
            )
            pose = Pose.level(x, y, z + height / 2, yaw_deg)
            pieces.append(HouseBlock(part, house, (width, depth, height), pose))
            # Goblins build each floor wider than the last, and never quite straight.
            width, depth, z = width + 1.1, depth + 0.9, z + height
            x, y = x + chance.uniform(-1, 1), y + chance.uniform(-0.6, 0.6)
            yaw_deg += chance.uniform(-13, 13)
    return pieces


def raze(style: int) -> Tumble:
    """The district's pieces in their order, and last the 0 token, which drops in front of them."""
    chance = Random(f"quake {style}")
    bodies = []
    for piece in district(style):
        # The ground jumps: the higher a block is, the further it is thrown.
        force = QUAKE_MM_S * (0.35 + min(piece.pose.z, 20) / 24)
        heading = chance.uniform(0, math.tau)
        velocity = (force * math.cos(heading), force * math.sin(heading), force * 1.2)
        x, y, z = (chance.choice((-1, 1)) * chance.uniform(0.4, 1) * QUAKE_RAD_S for _ in range(3))
        bodies.append(launch(piece.body(), piece.pose, velocity, (x, y, z)))
    bodies.append(falling_token(*TOKEN_SPOT_MM, chance))
    # If it bounced or tilted far, it could still be rocking when the quake is cut short.
    bodies[-1].node.set_restitution(0)
    bodies[-1].spin_rad_s *= 0.3
    return Tumble(bodies, [FLOOR, *_pen()], longest_s=QUAKE_S)


def _pen() -> list[Block]:
    """Keeps rubble off the roads, and off the place where figures stand."""
    size = (QUARTER_RADIUS_MM * 2.4, 3.0, 300.0)
    walls = [Block(size, (0, FIGURES_LINE_MM - 1.5, 0))]
    reach_mm = QUARTER_RADIUS_MM * 1.1 + PEN_WALL_MM / 2
    for side in range(PEN_SIDES // 2 + 1):
        bearing = math.tau * side / PEN_SIDES
        centre = (reach_mm * math.cos(bearing), reach_mm * math.sin(bearing), 0.0)
        walls.append(Block((PEN_WALL_MM, 40.0, 300.0), centre, math.degrees(bearing)))
    return walls
