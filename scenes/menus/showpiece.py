"""The toys that stand on the table behind the menu."""

import random
from dataclasses import replace

import numpy as np
from panda3d.core import NodePath

from assets.mesh import Mesh, floats, merge
from assets.painting import to_texture, wood_grain
from assets.palette import DUSK, GOLD, PAINTS, WHITE, Rgb, blend
from assets.solids import blob, box, cone, cylinder, emblem, sphere, tube
from match.setup import Colour
from scenes.engine.looks import stain

SIDE_MM = 30.0
HORN: Rgb = (250, 232, 190)


def _cube(colour: Colour) -> Mesh:
    mark = emblem(colour, SIDE_MM * 0.28).moved(z=SIDE_MM / 2 + 0.1)
    sides = [mark.turned(pitch=90).turned(90 * n) for n in range(4)]
    return merge([box([SIDE_MM] * 3, PAINTS[colour], 2), mark, *sides]).moved(z=SIDE_MM / 2)


def _grin() -> Mesh:
    """Half a squashed ball, sunk in the face, with a tongue in it."""
    mouth = sphere(1, (64, 12, 22), 20).scaled(10.5, 6, 7)
    points = np.minimum(mouth.points, floats((99, 99, 0)))
    points[:, 2] += points[:, 0] ** 2 / 17
    tongue = sphere(1, (255, 128, 146)).scaled(3.8, 2.4, 1.8).moved(0, -2.6, -4.2)
    return (replace(mouth, points=points) + tongue).moved(0, -12, 45.4)


def _onlooker(paint: Rgb) -> Mesh:
    """An imp on its feet, for once."""
    dark = blend(paint, DUSK, 0.22)
    half = merge(
        [
            sphere(6.5, WHITE, 16).scaled(1, 0.8, 1.1).moved(6.6, -14, 56),
            tube([(2.5, -13, 65.4), (7, -11.6, 66.2), (11, -10, 64.2)], (0.5, 1.1, 0.5), DUSK),
            cone(5, 11, dark, 8).scaled(1, 0.5, 1).turned(roll=72).moved(16, 0, 52),
            cone(1.2, 2.6, WHITE, 6).turned(pitch=180).moved(4.6, -17.2, 46.4),
            tube([(9, 0, 64), (15, 0, 72), (15, 0, 82)], (5, 3.6, 0.1), HORN),
            tube([(11, 0, 31), (22, -4, 32), (28, -8, 43)], 3.4, paint),
            sphere(5, paint).moved(28, -8, 44),
            sphere(8, dark).scaled(1, 1.4, 0.6).moved(9, -5, 4.8),
        ]
    )
    # It has its eye on the top of the tower.
    pupils = [sphere(3.2, DUSK).scaled(1, 0.6, 1).moved(x, -17.9, 57.6) for x in (-5.2, 7.8)]
    tail = tube([(0, 12, 14), (14, 26, 12), (30, 26, 22), (36, 22, 34)], 2, paint)
    body = sphere(16, paint, 20).scaled(1, 0.9, 1.2).moved(z=22) + sphere(18, paint, 20).moved(z=52)
    tip = cone(6, 12, paint).moved(36, 22, 32)
    return merge([body, half, half.scaled(-1, 1, 1), *pupils, _grin(), tail, tip])


def add_showpiece(parent: NodePath) -> None:
    chance, colours = random.Random(4), list(Colour)
    leans = (0, 3, -2, 2, 7, 3, 10)
    toys = [
        _cube(colours[n % 6]).turned(chance.uniform(-14, 24)).moved(lean, 20, n * SIDE_MM)
        for n, lean in enumerate(leans)
    ]
    fallen = [(70, -30), (112, 25), (35, -95), (-165, 40), (150, 110), (70, 150)]
    toys += [
        _cube(colours[(n + 1) % 6]).turned(chance.uniform(0, 90)).moved(x, y)
        for n, (x, y) in enumerate(fallen)
    ]
    hoard = [(108, -75, 6), (132, -58, 3), (92, -104, 1)]
    grain = to_texture(wood_grain(128, 128, WHITE, (222, 210, 198)))
    merge(toys).node(parent, grain)
    toys = [
        cylinder(12, 3, blend(GOLD, (190, 120, 20), n % 2 / 4)).moved(x + n % 3 / 2, y, 3.1 * n)
        for x, y, count in hoard
        for n in range(count)
    ]
    toys.append(_onlooker(PAINTS[Colour.RED]).scaled(1.15).turned(18).moved(-72, -40))
    merge(toys).node(parent)
    spots = [(0, 20), (-72, -40), *fallen]
    stain(merge(blob(SIDE_MM).moved(x, y, 0.1) for x, y in spots).node(parent))
