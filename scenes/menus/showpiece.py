"""The toys that stand on the table behind the menu."""

import random

from panda3d.core import NodePath

from assets.imps.figure import upright_imp
from assets.imps.moods import Mood, expression_of
from assets.mesh import Mesh, merge
from assets.painting import to_texture, wood_grain
from assets.palette import GOLD, PAINTS, WHITE, blend
from assets.solids import blob, box, cylinder, emblem
from match.setup import Colour
from scenes.engine.looks import stain

SIDE_MM = 30.0
# It has its eye on the top of the tower.
_ONLOOKER = expression_of(Mood.CHEER)._replace(
    left_eye=1, right_eye=1, eye_arch=0, gaze_x=0.7, gaze_up=0.7, mouth_open=0.8, hand_up_mm=21
)


def _cube(colour: Colour) -> Mesh:
    mark = emblem(colour, SIDE_MM * 0.28).moved(z=SIDE_MM / 2 + 0.1)
    sides = [mark.turned(pitch=90).turned(90 * n) for n in range(4)]
    return merge([box([SIDE_MM] * 3, PAINTS[colour], 2), mark, *sides]).moved(z=SIDE_MM / 2)


def showpiece() -> NodePath:
    parent = NodePath("showpiece")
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
    toys.append(upright_imp(Colour.RED, _ONLOOKER).scaled(3).turned(18).moved(-72, -40))
    merge(toys).node(parent)
    spots = [(0, 20), (-72, -40), *fallen]
    stain(merge(blob(SIDE_MM).moved(x, y, 0.1) for x, y in spots).node(parent))
    return parent
