"""The playroom round the table, at night. Its light is already in its colours."""

import math
import random
from dataclasses import replace

import numpy as np

from assets import furniture
from assets.furniture import CORAL, MUSTARD, SEA, SKY, panel
from assets.mesh import Mesh, floats, merge, unit
from assets.palette import DUSK, MAPLE, OAK, PAPER, Rgb, as_floats, blend
from assets.solids import lathe, quad, ring, wide_disc
from match.setup import Colour

FLOOR_MM = -520.0
WALLS = 8
WALL_MM = 2200.0
# Nothing within this of the middle is taller than the table.
CLEAR_MM = 1350.0

_WALL_WIDTH_MM = 2 * WALL_MM * math.tan(math.pi / WALLS) + 2
_RUG_MM = 1480.0
_TRACK_MM = 1240.0
_LAMP = floats((0, 0, 1500))
_DADO_MM = 560.0
_WALLPAPER: Rgb = (66, 104, 138)
_WAINSCOT: Rgb = (104, 146, 146)
_NIGHT = floats((0.29, 0.33, 0.47))
_LAMPLIGHT = floats((0.52, 0.41, 0.22))


def _lit(mesh: Mesh) -> Mesh:
    """Warm where it faces the lamp, cool elsewhere, and darker near the floor and the ceiling."""
    facing = np.clip((mesh.normals * unit(_LAMP - mesh.points)).sum(axis=1), 0, 1)
    by_height = np.interp(mesh.points[:, 2], (0, 260, 900, 2600), (0.66, 0.95, 0.95, 0.3))
    return mesh.tinted((_NIGHT + _LAMPLIGHT * facing[:, None]) * by_height[:, None])


def _bare_wall() -> Mesh:
    width, boards, stripes = _WALL_WIDTH_MM, 8, 7
    parts = [panel(0, 0, width, 90, PAPER, 4), panel(0, _DADO_MM - 20, width, 36, PAPER, 4)]
    for n in range(boards):
        paint = blend(_WAINSCOT, _WALLPAPER, 0.3 * (n % 2))
        parts.append(panel(width * ((n + 0.5) / boards - 0.5), 0, width / boards, _DADO_MM, paint))
    star = furniture.sticker(Colour.YELLOW, 26, blend(_WALLPAPER, MAPLE, 0.6))
    for n in range(stripes):
        x, paint = width * ((n + 0.5) / stripes - 0.5), blend(_WALLPAPER, SKY, 0.14 * (n % 2))
        parts.append(panel(x, _DADO_MM, width / stripes, 2600 - _DADO_MM, paint))
        parts.append(star.moved(x, -3, 700 + 170 * (n % 2)))
    return merge(parts) + furniture.bunting(width - 130).moved(z=1080)


def _on_floor(toy: Mesh, x: float, out: float, turn_deg: float = 0) -> Mesh:
    """`out` is from the wall."""
    return toy.turned(turn_deg).moved(x, -out)


def _shadows_under(things: list[Mesh]) -> Mesh:
    disc, shadows = wide_disc([1], 10, (*DUSK, 0)), []
    # Clear at the rim, and dark at its last point, which is its middle.
    spot = replace(disc, colours=np.vstack([disc.colours[:-1], floats(as_floats(DUSK))]))
    for thing in things:
        foot = thing.points[thing.points[:, 2] < 130, :2]
        if len(foot):
            low, high = foot.min(axis=0), foot.max(axis=0)
            (width, depth), (x, y) = (high - low) * 0.66 + 60, (low + high) / 2
            shadows.append(spot.scaled(width, depth, 1).moved(x, y, 14))
    return merge(shadows)


def _furnishings() -> list[tuple[list[Mesh], list[Mesh]]]:
    """For each wall, what the lamp lights and what shines by itself."""
    f = furniture
    window, teddy, ball, rings = f.window_frame(), f.teddy(), f.ball(), f.stacking_rings()
    drawers, lamp = f.drawers().moved(-380, -170), f.toadstool_lamp().moved(-380, -170)
    heart, moon = f.picture(Colour.RED, CORAL), f.picture(Colour.PURPLE, MUSTARD)
    chest, blocks = f.toy_chest(), f.blocks(1)
    return [
        (
            [window, _on_floor(teddy, 640, 430, -18), blocks.moved(-520, -560)],
            [f.night_sky(moon=True)],
        ),
        (
            [
                f.bookcase(1).moved(-300, -125),
                heart.moved(520, 0, 640),
                _on_floor(ball, 470, 520),
            ],
            [],
        ),
        (
            [
                f.tent().moved(330, -400),
                moon.moved(-480, 0, 640),
                _on_floor(f.drum(), -420, 540),
            ],
            [f.tent_door().moved(330, -400)],
        ),
        ([drawers, _on_floor(f.rocking_horse(), 420, 420, -10)], [lamp]),
        (
            [window, _on_floor(rings, -480, 560), _on_floor(ball, 330, 420, 70)],
            [f.night_sky(moon=False)],
        ),
        (
            [f.dolls_house().moved(-350, -200), _on_floor(teddy.scaled(0.85), 430, 440, 10)],
            [f.dolls_house_lights().moved(-350, -200)],
        ),
        ([f.bookcase(5).moved(300, -125), _on_floor(f.blocks(4), -500, 520)], []),
        (
            [
                chest.moved(260, -200),
                rings.moved(400, -200, 396),
                f.picture(Colour.GREEN, SEA).moved(100, 0, 640),
                drawers.moved(-120),
            ],
            [lamp.moved(-120)],
        ),
    ]


def furnished_walls() -> list[tuple[Mesh, Mesh]]:
    """Anticlockwise from the one at +y, each with the toys before it, and their shadows."""
    bare = _bare_wall()
    lights = furniture.fairy_lights(_WALL_WIDTH_MM).moved(z=_DADO_MM - 20)
    train = merge(
        wagon.moved(y=_TRACK_MM - 1, z=14).turned(10.5 * n - 16)
        for n, wagon in enumerate(furniture.train())
    )
    drawings = [
        furniture.drawing(shape, paint).turned(turn_deg).moved(-120, _RUG_MM - 10)
        for shape, paint, turn_deg in (
            (Colour.RED, CORAL, 14),
            (Colour.PURPLE, SKY, 170),
            (Colour.GREEN, SEA, -20),
        )
    ]
    walls = []
    for number, (things, shining) in enumerate(_furnishings()):
        # The nearest first, so that what they hide is never shaded.
        near = [train if number in (1, 4, 6) else drawings[number % 3]]
        solid = _lit(merge([*near, merge([*things, bare]).moved(y=WALL_MM)]))
        wall = merge([merge([*shining, lights]).moved(y=WALL_MM), solid])
        shadows = _shadows_under(things).moved(y=WALL_MM)
        turn_deg = 360 * number / WALLS
        walls.append(
            (wall.turned(turn_deg).moved(z=FLOOR_MM), shadows.turned(turn_deg).moved(z=FLOOR_MM))
        )
    return walls


def _rug() -> Mesh:
    """In shades of one colour, since it is the backdrop to every game."""
    deep, blue, pale = (40, 64, 92), (50, 78, 106), (62, 92, 118)
    bands = [(860, blue), (890, pale), (1120, (46, 70, 100)), (_TRACK_MM - 50, blue)]
    bands += [(_TRACK_MM + 50, (104, 102, 104)), (_RUG_MM - 60, blue), (_RUG_MM, (112, 104, 92))]
    inners = [620.0, *(outer for outer, _ in bands)]
    wool = [ring(inners[n], outer, paint, 48) for n, (outer, paint) in enumerate(bands)]
    wool.append(wide_disc((620, 500, 330), 48, deep))
    patch = furniture.sticker(Colour.YELLOW, 62, pale).turned(pitch=-90).moved(0, 1005, 3)
    sleeper = quad(112, 60, (74, 76, 86)).moved(0, _TRACK_MM, 3)
    trim = [patch.turned(n * 20) for n in range(18)] + [
        sleeper.turned(n * 7.5 + 3.75) for n in range(48)
    ]
    return merge([*trim, *wool]).moved(z=8)


def _is_seen(x: float, y: float, half_length: float, half_width: float) -> bool:
    """Whether any of a board lies between the rug and the walls."""
    furthest = math.hypot(x + half_length, y + half_width)
    nearest = math.hypot(max(x - half_length, 0), y - half_width)
    return furthest > _RUG_MM - 10 and nearest < WALL_MM / math.cos(math.pi / WALLS)


def _floorboards() -> Mesh:
    chance, width, length, reach = random.Random(2), 200, 900, 2400
    board = quad(length, width)
    return merge(
        board.painted(blend((150, 108, 84), (116, 80, 66), chance.random())).moved(x, y)
        for row, y in enumerate(range(-reach, reach + 1, width))
        for x in range(-reach - row * 370 % length, reach + length, length)
        if _is_seen(abs(x), abs(y), length / 2, width / 2)
    )


def floor() -> Mesh:
    """With the table's leg, and the table's shadow."""
    turned = [(240, 0), (230, 30), (80, 70), (50, 160), (85, 280), (50, 400), (160, 492)]
    leg = lathe(turned, OAK, 10)
    ground = merge([leg.shaded(0.9 + 0.35 * leg.normals[:, 0]), _rug(), _floorboards()])
    reach = np.linalg.norm(ground.points, axis=1)
    warmth = np.interp(reach, (0, 620, 860, 1500, WALL_MM, 3000), (0, 0.1, 0.9, 0.85, 0.4, 0))
    fading = np.interp(reach, (0, 620, 860, WALL_MM, 3200), (0.7, 0.9, 1, 0.95, 0.3))
    return ground.tinted((_NIGHT + _LAMPLIGHT * warmth[:, None]) * fading[:, None]).moved(
        z=FLOOR_MM
    )
