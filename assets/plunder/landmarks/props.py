"""Blocks that several landmarks use."""

from assets.mesh import Mesh, merge
from assets.palette import GOLD, INK, Rgb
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
    flame,
    glowing,
    lighter,
    lump,
    rock,
    rod,
    spire,
    upright,
    window,
)
from assets.plunder.landmarks.model import ToyBlock, toy
from assets.plunder.paints import BONE, IRON, LAMPLIGHT, PLANK, STONE, TIMBER, WATER
from assets.solids import cone, lathe, quad


def storey(
    width: float, depth: float, height: float, paint: Rgb, windows: int, *, door: bool = False
) -> ToyBlock:
    """Half-timbered, with lit windows. A door takes the place of the middle one."""
    places = [(n + 0.5) * width / windows - width / 2 for n in range(windows)]
    front = [upright(quad(width, 1, TIMBER), 0, -depth / 2, height - 0.5)]
    for number, x in enumerate(places):
        if door and number == windows // 2:
            front.append(upright(arch(6, height - 1.5), x, -depth / 2, 0))
        else:
            front.append(upright(window(height * 0.42), x, -depth / 2, height * 0.45))
    others = [
        upright(window(height * 0.42), 0, -across / 2, height * 0.45).turned(turn)
        for turn, across in ((90, width), (180, depth), (270, width))
        if not door
    ]
    return toy(block(width, depth, height, paint), *front, *others)


def masonry(width: float, depth: float, height: float, paint: Rgb = STONE) -> ToyBlock:
    stone = quad(width * 0.36, height * 0.24, darker(paint, 0.2))
    stones = merge(
        upright(stone, x * width, -depth / 2, z * height) for x, z in ((-0.2, 0.7), (0.18, 0.3))
    )
    return toy(block(width, depth, height, paint), all_round(stones, 2))


def crate(side: float, paint: Rgb = PLANK) -> ToyBlock:
    slat = quad(side * 1.2, side / 6, darker(paint, 0.35))
    cross = slat.turned(45) + slat.turned(-45)
    lid, front = cross.moved(z=side + COAT_MM), upright(cross, 0, -side / 2, side / 2)
    return toy(block(side, side, side, paint), lid, front)


def barrel(radius: float, height: float, paint: Rgb = PLANK) -> ToyBlock:
    end = radius * 0.84
    staves = [(0, 0), (end, 0), (end, 0), (radius, 0.3), (radius, 0.7), (end, 1), (end, 1), (0, 1)]
    hoop = lathe([(radius + COAT_MM, -0.05), (radius + COAT_MM, 0.05)], IRON, 8)
    hoops = merge(hoop.moved(z=z) for z in (0.3, 0.7)).scaled(1, 1, height)
    lid = disc(end * 0.8, lighter(paint)).turned(22.5).moved(z=height + COAT_MM)
    return toy(lathe(staves, paint, 8).scaled(1, 1, height), hoops, lid)


def boulder(width: float, paint: Rgb = STONE) -> ToyBlock:
    return toy(rock(width, width * 0.62, paint))


def log_fire(size: float) -> Mesh:
    logs = all_round(rod((0, 0, 1.4), (size * 0.7, 0, 0.9), size / 8), 5)
    return logs + flame(size * 1.2).moved(z=1)


def brazier(height: float) -> ToyBlock:
    return toy(drum(3.4, height, IRON, 4, 6), flame(9).moved(z=height))


def lamp_post() -> ToyBlock:
    lantern = glowing(drum(2.4, 5, LAMPLIGHT, 3.2, 4)).moved(z=19) + spire(4, 3, IRON, 4).moved(
        z=24
    )
    return toy(drum(3, 19, IRON, 0.7, 5), lantern)


def ripples(*places: tuple[float, float]) -> Mesh:
    return merge(quad(6, 0.8, lighter(WATER, 0.7)).moved(x, y, 4 * COAT_MM) for x, y in places)


def duck() -> ToyBlock:
    beak = cone(1.2, 3, (244, 120, 30), 4).turned(roll=-90).moved(-4.6, 0, 6.4)
    head = merge([ball(2.6, GOLD), ball(0.5, INK, 4).moved(-0.8, -2, 1)]).moved(-2.6, 0, 6.6)
    return toy(lump(10, 7, 5, GOLD, 6), head, beak)


def bone(length: float) -> ToyBlock:
    knuckles = all_round(both_sides(ball(2.2, BONE, 5).moved(1.5, length / 2, 2)), 2)
    return toy(block(2.6, length, 3, BONE), knuckles)
