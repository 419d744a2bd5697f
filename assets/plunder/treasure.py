"""Tokens, the bag, the hoard and the dice."""

import math
from functools import cache

import numpy as np

from assets.mesh import Mesh, merge
from assets.palette import BRICK, GOLD, INK, OAK, PAINTS, PAPER, WALNUT, Point, Rgb, blend, ink_on
from assets.plunder.fewer_triangles import pared
from assets.plunder.paints import COIN, FELT, SILVER, SOOT, TIMBER
from assets.solids import box, cylinder, emblem, lathe, quad, ring, sphere, tube
from match.setup import Colour
from physics.plunder.dice import DIE_MM, FACES, TRAY_MM, tray_blocks
from physics.plunder.toys import SPILT_COIN_MM, TOKEN_HEIGHT_MM, TOKEN_RADIUS_MM

BAG_RADIUS_MM = 33.0
BAG_HEIGHT_MM = 66.0
MAT_RADIUS_MM = 35.0
MAT_HEIGHT_MM = 2.0
CHEST_MM = (24.0, 14.0, 9.0)
# From the chest's middle to the back of its open lid.
LID_REACH_MM = 12.0
GOLD_RADII_MM = (11.0, 6.4, 5.0)
# No hero's colour, since the winner stands in front of it.
LINING: Rgb = (66, 36, 58)
COINS_A_STACK = 5
STACK_SPOTS_MM = [(-11.5, 19), (11.5, 19), (-22.5, 0), (22.5, 0), (0, 0)]
DIGITS: dict[int, list[Point]] = {
    0: [(0.55 * np.cos(turn), 0.9 * np.sin(turn)) for turn in np.linspace(0, 2 * np.pi, 13)],
    1: [(-0.45, 0.5), (0.05, 0.95), (0.1, 0.7), (0.1, 0.15), (0.1, -0.4), (0.1, -1)],
    2: [(-0.55, 0.5), (-0.3, 0.85), (0.2, 0.9), (0.5, 0.5), (0.3, 0), (-0.4, -0.65), (-0.5, -0.85)],
}
PIP_PAIRS: list[Point] = [(1, 1), (1, -1), (1, 0)]


@cache
def hidden_token() -> Mesh:
    """As it is in the hand, before anybody has looked."""
    return _blank(TIMBER) + ring(0, TOKEN_RADIUS_MM - 2, GOLD, 16).moved(
        z=TOKEN_HEIGHT_MM / 2 + 0.1
    )


@cache
def token(worth: int) -> Mesh:
    """About its centre, with its number on both faces."""
    metal, ink = {0: (SOOT, PAPER), 1: (COIN, TIMBER), 2: (SILVER, BRICK)}[worth]
    half = TOKEN_HEIGHT_MM / 2
    strokes = [DIGITS[worth], *([[(-0.6, -0.85), (0.65, -0.85)]] if worth == 2 else [])]
    digit = merge(tube([(x, y, 0) for x, y in line], 0.19, ink, 4) for line in strokes)
    border = ring(TOKEN_RADIUS_MM - 2, TOKEN_RADIUS_MM - 1.2, blend(metal, ink, 0.4), 16)
    face = (digit.scaled(6, 6, 0.8) + border).moved(z=half + 0.1)
    return merge([_blank(metal), face, face.turned(roll=180)])


def rough_zero() -> Mesh:
    """The 0 token in few triangles, for seeing from afar."""
    face = ring(4, 6.6, PAPER, 8).scaled(0.7, 1, 1).moved(z=TOKEN_HEIGHT_MM / 2 + 0.3)
    blank = cylinder(TOKEN_RADIUS_MM, TOKEN_HEIGHT_MM, SOOT, 8).moved(z=-TOKEN_HEIGHT_MM / 2)
    return merge([blank, face, face.turned(roll=180)])


def loot_mat(colour: Colour) -> Mesh:
    leather = cylinder(MAT_RADIUS_MM, MAT_HEIGHT_MM, PAINTS[colour], 28)
    stitches = ring(MAT_RADIUS_MM - 4, MAT_RADIUS_MM - 3, ink_on(PAINTS[colour]), 28)
    return leather + (stitches + emblem(colour, 9).moved(y=-20)).moved(z=MAT_HEIGHT_MM + 0.2)


def coin_place(number: int) -> tuple[float, float, float]:
    """Where that coin of a player's loot lies on the mat. They stand in stacks of five."""
    stack, level = divmod(number, COINS_A_STACK)
    storey, spot = divmod(stack, len(STACK_SPOTS_MM))
    x, y = STACK_SPOTS_MM[spot]
    z = MAT_HEIGHT_MM + (storey * COINS_A_STACK + level + 0.5) * TOKEN_HEIGHT_MM
    return x + number * 7 % 3 * 0.7 - 0.7, y + number * 5 % 4 * 0.5 - 0.7, z


def coins(count: int) -> Mesh:
    """Only the top coin of a stack needs its number."""
    tops = {count - 1, *range(COINS_A_STACK - 1, count, COINS_A_STACK)}
    faces = (token(1) if n in tops else _blank(COIN) for n in range(count))
    placed = (coin.shaded(1 - n % 2 * 0.14).moved(*coin_place(n)) for n, coin in enumerate(faces))
    return pared(merge(placed), grounded=True)


def spilt_coin() -> Mesh:
    radius, height = SPILT_COIN_MM
    return cylinder(radius, height, COIN, 10).moved(z=-height / 2)


def _blank(metal: Rgb) -> Mesh:
    return cylinder(TOKEN_RADIUS_MM, TOKEN_HEIGHT_MM, metal, 14).moved(z=-TOKEN_HEIGHT_MM / 2)


@cache
def hoard() -> Mesh:
    """An open chest that brims with gold."""
    lid = box((24, 3, 12), TIMBER, 1) + box((20, 0.6, 8), LINING).moved(y=-1.5)
    parts = [box(CHEST_MM, TIMBER, 0.8).moved(z=4.5), lid.turned(pitch=-18).moved(0, 8.5, 14)]
    parts += [box((2.4, 14.6, 9.2), GOLD).moved(x, 0, 4.5) for x in (-8, 8)]
    parts.append((box((4.4, 1, 4.6), GOLD) + box((1, 1.2, 2.2), INK)).moved(0, -7, 5.6))
    parts.append(sphere(1, COIN, 10).scaled(*GOLD_RADII_MM).moved(z=CHEST_MM[2]))
    for n in range(9):
        coin = cylinder(2.8, 0.8, blend(GOLD, PAPER, n % 3 * 0.3), 8).turned(n * 70, 25)
        parts.append(coin.moved(n * 2.2 - 9, n * 5 % 7 - 4.5, 13.6 - abs(n - 4) * 0.7))
    parts += [
        sphere(2, paint, 6).moved(x, -2, 14) for x, paint in ((-4, BRICK), (5, (60, 150, 220)))
    ]
    return merge(parts)


def gold_height_mm(x_mm: float) -> float:
    """Of the heap in the chest, that far to one side of its middle."""
    across, _along, up = GOLD_RADII_MM
    return CHEST_MM[2] + up * math.sqrt(1 - (x_mm / across) ** 2)


@cache
def bag() -> Mesh:
    shape = [(0, 0), (0.7, 0), (0.97, 0.14), (1, 0.3), (0.86, 0.52), (0.5, 0.7), (0.33, 0.77)]
    shape += [(0.42, 0.86), (0.62, 1), (0.52, 0.98), (0.3, 0.84)]
    cloth = lathe([(r * BAG_RADIUS_MM, z * BAG_HEIGHT_MM) for r, z in shape], (150, 52, 58), 28)
    x, y, z = cloth.points.T
    folds = np.sin(np.arctan2(y, x) * 7) * (z / BAG_HEIGHT_MM) ** 1.5
    cloth.points[:, :2] *= 1 + 0.16 * folds[:, None]
    neck = 0.77 * BAG_HEIGHT_MM
    loop = [(13 * np.cos(turn), 13 * np.sin(turn), neck) for turn in np.linspace(0, 2 * np.pi, 15)]
    ends = [
        [(0, -13, neck), (side * 6, -22, neck - 5), (side * 11, -28, neck - 14)] for side in (-1, 1)
    ]
    cord = merge(tube(line, 1.8, GOLD, 5) for line in (loop, *ends))
    inside = ring(0, 13, INK, 12).moved(z=0.88 * BAG_HEIGHT_MM)
    return merge([cloth.shaded(1 + 0.35 * folds), cord, inside])


@cache
def die(colour: Colour) -> Mesh:
    """Its one pip has its owner's colour and shape."""
    parts = [box((DIE_MM,) * 3, PAPER, 2)]
    pip = ring(0, DIE_MM / 10, INK, 12)
    one = ring(0, DIE_MM / 3.4, PAINTS[colour]) + emblem(colour, DIE_MM / 6).moved(z=0.1)
    for number, (x, y, z) in FACES.items():
        spots = [(side * a, side * b) for a, b in PIP_PAIRS[: number // 2] for side in (-1, 1)]
        spots += [(0, 0)] * (number % 2)
        face = merge(pip.moved(a * DIE_MM / 4, b * DIE_MM / 4) for a, b in spots)
        face = one if number == 1 else face
        face = face.moved(z=DIE_MM / 2 + 0.1)
        parts.append(face.turned(pitch=180 if z < 0 else -90 * y, roll=90 * x))
    return merge(parts)


def dice_tray() -> Mesh:
    wood = blend(OAK, WALNUT, 0.25)
    frame = merge(box(block.size_mm, wood, 2.5).moved(*block.centre_mm) for block in tray_blocks())
    crest = ring(52, 54, blend(FELT, GOLD, 0.45), 48) + ring(58, 59, blend(FELT, GOLD, 0.3), 48)
    return merge([frame, quad(*TRAY_MM, FELT).moved(z=0.2), crest.moved(z=0.5)])
