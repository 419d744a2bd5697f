"""The treasury's keep, for a quarter of the usual size, and the towers of the city's wall."""

from functools import cache

from assets.mesh import Mesh, merge
from assets.palette import BRICK, GOLD, Rgb
from assets.plunder.carving import (
    COAT_MM,
    all_round,
    arch,
    ball,
    block,
    both_sides,
    darker,
    disc,
    drum,
    flag,
    flame,
    lighter,
    spire,
    upright,
    window,
)
from assets.plunder.fewer_triangles import pared
from assets.plunder.paints import COIN, IRON, SANDSTONE, TIMBER
from assets.solids import polygon, quad
from physics.plunder.toys import KEEP

HOARD_SPOT_MM = (0.0, KEEP.centre_mm[1], KEEP.size_mm[2])
BANNER = [(-2.6, 0), (-2.6, -12), (0, -9.5), (2.6, -12), (2.6, 0)]


def turret(radius: float, height: float, roof: Rgb) -> Mesh:
    light = upright(window(radius * 0.4), 0, -radius * 0.93, height * 0.66)
    cap = spire(radius * 1.3, radius * 2, roof).moved(z=height)
    return merge([drum(radius, height, SANDSTONE), all_round(light, 2), cap])


@cache
def keep() -> Mesh:
    width, depth, height = KEEP.size_mm
    front = -depth / 2
    merlon = block(4, 2.6, 4, lighter(SANDSTONE))
    door = arch(14, 17, GOLD) + arch(11, 15, TIMBER).moved(z=COAT_MM)
    banner = polygon(BANNER, BRICK) + disc(1.5, GOLD).moved(0, -4, COAT_MM)
    torch = drum(0.6, 4, IRON, 1.6, 4) + flame(6).moved(z=4)
    coins = [
        drum(3, tall, COIN).moved(x, y) for x, y, tall in ((31, -13, 6), (36, -9, 9), (37, -15, 3))
    ]
    side = [
        turret(8, 33, BRICK).moved(24, -3),
        (flag(11, GOLD) + ball(1.4, GOLD, 4).moved(z=11)).moved(24, -3, 47),
        turret(5.5, 36, darker(BRICK, 0.1)).moved(17, 12),
        upright(banner, 12.5, front, height - 1),
        torch.moved(8.5, front - 1.5, 7),
        *(merlon.moved(x, depth / 2 - 1.3, height) for x in (3.5, 10)),
        *coins,
    ]
    parts = [
        block(width, depth, height, SANDSTONE),
        quad(width - 8, depth - 3, BRICK).moved(z=height + COAT_MM),
        upright(door, 0, front, 0),
        both_sides(merge(side)),
    ]
    return pared(merge(parts), grounded=True).moved(y=KEEP.centre_mm[1])
