"""Seeded stacks whose fate statics knows, worked out here apart from the game's own statics."""

import math
from collections.abc import Sequence
from random import Random

from physics.implosion.pieces import CUBE_MM, IMP_MM
from physics.implosion.trial import Spot
from rules.events import Kind


def margin_mm(cubes: Sequence[Spot]) -> float:
    """For square-on cubes on an imp: how far inside its support the worst-placed load bears."""
    halves = [IMP_MM[0] / 2] + [CUBE_MM / 2] * len(cubes)
    margins = []
    for places in ([0.0] + [cube.x_mm for cube in cubes], [0.0] + [cube.y_mm for cube in cubes]):
        for level in range(1, len(places)):
            load = sum(places[level:]) / len(places[level:])
            margins += [halves[n] - abs(load - places[n]) for n in (level - 1, level)]
    return min(margins)


def crooked_stack(chance: Random, height: int, least_mm: float, most_mm: float) -> list[Spot]:
    """One whose margin lies in that range. Negative margins fall."""
    while True:
        cubes, x_mm, y_mm = [], 0.0, 0.0
        for _ in range(height):
            x_mm += chance.gauss(0, 8 / math.sqrt(height))
            y_mm += chance.gauss(0, 8 / math.sqrt(height))
            cubes.append(Spot(Kind.CUBE, x_mm, y_mm))
        if least_mm <= margin_mm(cubes) <= most_mm:
            return cubes


def crooked_stacks(count: int, least_mm: float, most_mm: float, seed: int) -> list[list[Spot]]:
    """Heights of 2 to 20 in turn. By that margin, one stack stands and the next falls."""
    chance = Random(seed)
    ranges = ((least_mm, most_mm), (-most_mm, -least_mm))
    return [crooked_stack(chance, 2 + n % 19, *ranges[n % 2]) for n in range(count)]


def nearly_straight(chance: Random, height: int = 20) -> list[Spot]:
    return [
        Spot(Kind.CUBE, chance.uniform(-0.7, 0.7), chance.uniform(-0.7, 0.7), chance.uniform(-8, 8))
        for _ in range(height)
    ]
