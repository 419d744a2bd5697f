"""The tables that come with the toy box."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from match.toybox.machines import catapult, chain_reaction, marble_run
from match.toybox.plot import (
    BLUE,
    FLAT,
    GAP_MM,
    GREEN,
    ON_END,
    PURPLE,
    RAINBOW,
    RED,
    WHITE,
    WOOD,
    YELLOW,
    Plot,
)
from physics.pieces.layout import Layout
from physics.pieces.plane import turned
from physics.world import Vector
from rules.errors import translatable
from rules.events import Kind


def castle(site: Plot) -> None:
    for x, y in product((-98, 98), repeat=2):
        top = site.crosswise(Kind.BRICK, [WHITE, WOOD] * 3, x, y, (-16, 16))
        site.put(Kind.ROOF, RED, x, y, top, 90)
    for site.turn_deg in (90, 180, 270):
        for z, x in product((0, 32), (-1, 0, 1)):
            site.put(Kind.BRICK, WOOD, x * (48 + GAP_MM), -98, z)
        for x in (-2, -1, 0, 1, 2):
            site.put(Kind.BRICK if x % 2 else Kind.CUBE, WHITE, x * (32 + GAP_MM), -98, 16)
        for x in (-48, -16, 16, 48):
            site.put(Kind.CUBE, BLUE, x, -98, 48)
    site.turn_deg = 0
    for side in (-1, 1):
        for z, colour in ((0, WOOD), (16, WHITE), (32, WOOD)):
            site.put(Kind.BRICK, colour, side * 48, -98, z)
        site.put(Kind.CUBE, BLUE, side * 56, -98, 48)
    site.imp(GREEN, 0, -98, site.put(Kind.PLANK, RED, 0, -98, 48))
    for x, y in product((-15, 15), repeat=2):
        site.put(Kind.BRICK, WHITE, x, y, way=ON_END)
    floor = max([site.put(Kind.BRICK, BLUE, 0, y, 48) for y in (-15, 15)])
    for colour in (YELLOW, RED) * 3:
        floor = site.put(Kind.DISC, colour, 0, 0, floor)
    site.imp(PURPLE, 0, 0, floor)


def bridge(site: Plot) -> None:
    span, site.turn_deg = 80 + GAP_MM, 25
    for pier in range(-2, 3):
        for y in (-16, 16):
            site.put(Kind.BRICK, WHITE, pier * span, y, way=ON_END)
        site.put(Kind.BRICK, BLUE, pier * span, 0, 48, 90)
    for bay, colour in zip((-1.5, -0.5, 0.5, 1.5), RAINBOW, strict=False):
        deck = max([site.put(Kind.PLANK, WOOD, bay * span, y, 64) for y in (-16.2, 0, 16.2)])
        site.imp(colour, bay * span, -8 if abs(bay) < 1 else 0, deck)
    for y in (-16, 16):
        site.put(Kind.BRICK, RED, 0, y, deck, way=ON_END)
    site.put(Kind.ROOF, YELLOW, 0, 0, site.put(Kind.BRICK, RED, 0, 0, deck + 48, 90), 90)


def domino_spiral(site: Plot) -> None:
    """It begins at the front left, and forks: one line winds inward, and the other goes on."""
    for x in (-174, -148, -122, -96, -70):
        site.put(Kind.DOMINO, RED if x == -174 else WHITE, x, -160)
    angle, radius, number = -90.0, 146.0, 0
    for x, aside in ((-46, 13), (-21, 14)):
        for side in (-1, 1):
            site.put(Kind.DOMINO, YELLOW, x, -160 + side * aside)
    while radius > 50:
        site.put(Kind.DOMINO, RAINBOW[number // 3 % 5], *turned((radius, 0), angle), yaw=angle + 93)
        step = math.degrees((25 if radius > 80 else 21) / radius)
        angle, radius, number = angle + step, radius - step * 50 / 360, number + 1
    last = turned((radius, 0), angle)
    site.imp(PURPLE, *last, site.put(Kind.DOMINO, YELLOW, *last, yaw=angle + 93))
    for number in range(6):
        site.put(Kind.DOMINO, BLUE, 3 + 26 * number, -176 - 2 * number, yaw=-4)
    site.imp(GREEN, 162, -188, site.put(Kind.DOMINO, RED, 162, -188, yaw=-4))


def pulling_tower(site: Plot) -> None:
    colours = [(WOOD, RAINBOW[layer // 2 % 5])[layer % 2] for layer in range(12)]
    site.turn_deg = 30
    site.imp(RED, 0, 0, site.crosswise(Kind.BRICK, colours, 0, 0, (-16.3, 0, 16.3)))


def overhang(site: Plot) -> None:
    """Each plank reaches further out than the last, and the stones on their tails hold them up."""
    site.centre = (-70, 0)
    z = site.crosswise(Kind.BRICK, [WHITE, BLUE] * 2 + [WHITE], 0, 0, (-16.3, 0, 16.3))
    for number, stones in enumerate((4, 3, 1, 1)):
        floor = z = site.put(Kind.PLANK, RAINBOW[number], 8 + 30 * number, 0, z)
        for _ in range(stones):
            floor = site.put(Kind.STONE, WOOD, -22 + 30 * number, 0, floor)
    site.imp(RED, 129, 0, z)


def skittles(site: Plot) -> None:
    for row in range(4):
        for place in range(row + 1):
            x, y = (place - row / 2) * 30, 26 * row
            top = site.put(Kind.BRICK, WHITE, x, y, way=ON_END)
            site.imp(RAINBOW[(row + place * 2) % 5], x, y, top)
    for x, number in product((-85, 85), range(4)):
        site.put(Kind.BRICK, WOOD, x, -70 + number * (48 + GAP_MM), yaw=90)
    for x, kind, colour in ((-40, Kind.BALL, RED), (0, Kind.STONE, WOOD), (40, Kind.DISC, BLUE)):
        site.put(kind, colour, x, -130)


def log_tower(site: Plot) -> None:
    colours = [RAINBOW[layer // 6] if layer % 2 else WOOD for layer in range(30)]
    site.turn_deg = 30
    stilts = max([site.put(Kind.DOMINO, WHITE, 0, y, yaw=90) for y in (-28, 28)])
    stilts = max([site.put(Kind.PLANK, WOOD, x, 0, stilts, 90) for x in (-8.2, 8.2)])
    top = site.crosswise(Kind.PLANK, colours, 0, 0, (-28, 28), stilts)
    floor = max([site.put(Kind.PLANK, WOOD, 0, y, top) for y in (-16.3, 0, 16.3)])
    for x in (-27, 27):
        site.put(Kind.ROOF, RED, x, 0, floor, 90)
    site.imp(YELLOW, 0, 0, floor)


def temple(site: Plot) -> None:
    """Storeys of dominoes on end, each a bay narrower than the last."""
    z = 0.0
    for bays, colour in zip((4, 3, 2, 1), RAINBOW, strict=False):
        for x in ((bay - (bays - 1) / 2) * (48 + GAP_MM) for bay in range(bays)):
            top = max([site.put(Kind.DOMINO, WHITE, x + side, 0, z) for side in (-19, 19)])
            floor = site.put(Kind.DOMINO, colour, x, 0, top, way=FLAT)
            if bays % 2 == 0 and abs(x) < 30:
                site.imp(BLUE if x < 0 else GREEN, x, 0, z)
        z = floor
    site.put(Kind.ROOF, RED, 0, 0, z, 90)


@dataclass(frozen=True)
class Starter:
    name: str
    build: Callable[[Plot], None]
    # A drag to begin with, from one point to another. A machine has Go instead.
    first_try: tuple[Vector, Vector] | None = None
    # It is for pulling pieces from, rather than for flicking at.
    is_for_pulling: bool = False

    @cached_property
    def layout(self) -> Layout:
        site = Plot()
        self.build(site)
        return tuple(site.pieces)


STARTERS = {
    "castle": Starter(translatable("Castle"), castle, ((50, -165, 0), (0, -16, 85))),
    "dominoes": Starter(
        translatable("Domino spiral"), domino_spiral, ((-174, -172, 30), (-120, -172, 30))
    ),
    "bridge": Starter(translatable("Bridge"), bridge, ((-20, -140, 0), (8, -22, 35))),
    "pulling": Starter(
        translatable("Pull one out"),
        pulling_tower,
        ((-21, -12, 104), (-95, -55, 104)),
        is_for_pulling=True,
    ),
    "skittles": Starter(translatable("Skittles"), skittles, ((0, -130, 20), (0, -8, 20))),
    "temple": Starter(translatable("Temple"), temple, ((130, -85, 0), (29, -12, 85))),
    "overhang": Starter(
        translatable("Diving board"),
        overhang,
        ((-2, -10, 112), (20, -90, 112)),
        is_for_pulling=True,
    ),
    "logs": Starter(translatable("Log tower"), log_tower, ((-96, -113, 0), (4, -30, 30))),
    "marbles": Starter(translatable("Marble run"), marble_run),
    "catapult": Starter(translatable("Catapult"), catapult),
    "chain": Starter(translatable("Chain reaction"), chain_reaction),
}
