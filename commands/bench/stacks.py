"""Seeded stacks whose fate statics knows, worked out here apart from the game's own statics."""

import math
from collections.abc import Sequence
from random import Random

from physics.implosion.trial import Spot
from physics.pieces.forms import GRAMS, SIZE_MM
from physics.pieces.plane import turned
from rules.events import Kind

# A card further from the mark than this might touch the screen.
_CARD_ROOM_MM = 5.0


def margin_mm(cubes: Sequence[Spot]) -> float:
    """For pieces on an imp: how far inside both faces of its joint the worst-placed load bears."""
    column, margins = [Spot(Kind.IMP), *cubes], []
    grams = moment_x = moment_y = 0.0
    for level in range(len(cubes), 0, -1):
        kind, x_mm, y_mm, _ = column[level]
        grams += GRAMS[kind]
        moment_x += GRAMS[kind] * x_mm
        moment_y += GRAMS[kind] * y_mm
        for kind, x_mm, y_mm, yaw_deg in column[level - 1 : level + 1]:
            load = turned((moment_x / grams - x_mm, moment_y / grams - y_mm), -yaw_deg)
            margins += [side / 2 - abs(at) for side, at in zip(SIZE_MM[kind], load, strict=False)]
    return min(margins)


def crooked_stack(
    chance: Random,
    height: int,
    least_mm: float,
    most_mm: float,
    *,
    twisted: bool = False,
    with_card: bool = False,
) -> list[Spot]:
    """One whose margin lies in that range. Negative margins fall."""
    while True:
        cubes, x_mm, y_mm = [], 0.0, 0.0
        for _ in range(height):
            x_mm += chance.gauss(0, 8 / math.sqrt(height))
            y_mm += chance.gauss(0, 8 / math.sqrt(height))
            cubes.append(Spot(Kind.CUBE, x_mm, y_mm, chance.uniform(0, 90) if twisted else 0.0))
        if with_card:
            level = chance.randrange(height)
            cubes.insert(level, card := cubes[level]._replace(kind=Kind.CARD))
            if level < 3 and math.hypot(card.x_mm, card.y_mm) > _CARD_ROOM_MM:
                continue
        if least_mm <= margin_mm(cubes) <= most_mm:
            return cubes


def close_calls(count: int, seed: int, *, all_stand: bool = False) -> list[list[Spot]]:
    """Within 0.3 to 1.2 mm of tipping, either way. Half are twisted, and a fifth hold a card."""
    chance = Random(seed)
    return [
        crooked_stack(
            chance,
            20 - 7 * n % 19,
            *((0.3, 1.2) if all_stand or n % 2 == 0 else (-1.2, -0.3)),
            twisted=n % 4 < 2,
            with_card=n % 5 == 4,
        )
        for n in range(count)
    ]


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
