"""The sizes of the small pieces, and how they fall.

A quarter, and all that stands in it, is made and simulated at one size. A crowded map shows it
smaller.
"""

from random import Random

from physics.pieces.forms import Form, Shape
from physics.plunder.tumble import Thrown, Tumble
from physics.world import Block, Pose, Vector

QUARTER_RADIUS_MM = 40.0
TOKEN_RADIUS_MM = 11.0
TOKEN_HEIGHT_MM = 3.0
TOKEN_GRAMS = 1.5
TOKEN_DROP_MM = 45.0
GOBLIN_RADIUS_MM = 7.5
GOBLIN_HEIGHT_MM = 18.0
GOBLIN_GRAMS = 2.0
# More of them stand in several stacks, side by side. A taller one would hide the quarter behind.
TALLEST_STACK = 4
GOBLIN_PITCH_MM = 15.6
BRAWL_S = 0.45
HERO_RADIUS_MM = 9.5
# The hoard stands on it.
KEEP = Block((40.0, 20.0, 22.0), (0.0, 22.0, 11.0))
SPILT_COINS = 12
SPILT_COIN_MM = (4.0, 1.4)
SPILT_COIN_GRAMS = 0.2
SPILL_S = 0.5


def falling_token(x_mm: float, y_mm: float, chance: Random, wobble: float = 1.0) -> Thrown:
    x, y, z = (wobble * chance.uniform(-most, most) for most in (5, 5, 4))
    token = _round(TOKEN_RADIUS_MM, TOKEN_HEIGHT_MM, TOKEN_GRAMS)
    return Thrown(token, Pose(x_mm, y_mm, TOKEN_DROP_MM), (0, 0, 0), (x, y, z))


def drop_token(chance: Random) -> Tumble:
    return Tumble([falling_token(0, 0, chance)], longest_s=0.5)


def goblin_feet(count: int) -> list[Vector]:
    """Each stands on the head of the one before, or begins another stack."""
    stacks = -(-count // TALLEST_STACK)
    places = (divmod(number, stacks) for number in range(count))
    return [
        ((stack - (stacks - 1) / 2) * GOBLIN_PITCH_MM, 0.0, tier * GOBLIN_HEIGHT_MM)
        for tier, stack in places
    ]


def standing_goblins(count: int) -> list[Thrown]:
    goblin = _round(GOBLIN_RADIUS_MM, GOBLIN_HEIGHT_MM, GOBLIN_GRAMS)
    return [Thrown(goblin, Pose(x, y, z + GOBLIN_HEIGHT_MM / 2)) for x, y, z in goblin_feet(count)]


def brawl(count: int, chance: Random) -> Tumble:
    """A blow sends the first goblin flying to one side, and tosses the rest to the other."""
    (first, *rest), side = standing_goblins(count), chance.choice((-1, 1))
    velocity = (side * chance.uniform(220, 280), -120, 260)
    struck = first._replace(velocity_mm_s=velocity, spin_rad_s=(14, 22 * side, 0))
    tipped = (
        each._replace(
            velocity_mm_s=(-3.5 * side * each.pose.z, 0, 460), spin_rad_s=(5, -12 * side, 0)
        )
        for each in rest
    )
    return Tumble([struck, *tipped], longest_s=BRAWL_S)


def spill_coins(chance: Random) -> Tumble:
    """They leap out of the hoard as it is snatched, and rain on the keep and the ground."""
    coins = []
    for number in range(SPILT_COINS):
        level, place = divmod(number, 3)
        pose = Pose(8.5 * (place - 1), KEEP.centre_mm[1] - 2, KEEP.size_mm[2] + 4 + 2 * level)
        velocity = (
            130 * (place - 1) + chance.uniform(-60, 60),
            chance.uniform(-220, -80),
            480 + 70 * level,
        )
        spin = (chance.uniform(-30, 30), chance.uniform(-30, 30), 0)
        coins.append(Thrown(_round(*SPILT_COIN_MM, SPILT_COIN_GRAMS), pose, velocity, spin))
    return Tumble(coins, [KEEP], longest_s=SPILL_S)


def _round(radius_mm: float, height_mm: float, grams: float) -> Form:
    return Form(Shape.CYLINDER, (2 * radius_mm, 2 * radius_mm, height_mm), grams)
