"""The imp, standing on its head. It faces +y, and its crown and soles fill its collider's ends."""

from assets.mesh import Mesh, merge
from assets.palette import DUSK, PAINTS, PAPER, WHITE, Rgb, blend
from assets.solids import box, cone, emblem, sphere, tube
from match.setup import Colour
from physics.implosion.pieces import IMP_MM

HORN: Rgb = (255, 226, 160)
TONGUE: Rgb = (244, 110, 128)
MOUTH: Rgb = (70, 16, 20)

_WIDTH, _DEPTH, _HEIGHT = IMP_MM
_HEAD_MM = 13.0
_FACE = _DEPTH / 2


def imp(colour: Colour) -> Mesh:
    """It is modelled on its feet, with its soles at z = 0, and then turned over."""
    paint = PAINTS[colour]
    dark = blend(paint, DUSK, 0.3)
    mood = list(Colour).index(colour)
    side = merge(
        [
            box((6.2, _DEPTH, 2.6), dark, 1.1).moved(_WIDTH / 2 - 3.1, 0, 1.3),
            *(sphere(0.8, HORN, 6).moved(2.3 + 1.6 * toe, _FACE - 0.3, 1.5) for toe in range(3)),
            tube([(3.9, -1.5, 2), (4.4, 0.4, 5.5), (2.6, -0.4, 10)], (1.5, 1.7, 2.2), paint),
            tube([(3.4, 0, 17), (7, 0.4, 14.6), (5.4, 2.4, 11.6)], 1.25, paint),
            sphere(1.7, dark, 8).moved(5.2, 2.6, 11.4),
            tube([(5.5, 2, 28.2), (8.6, 2, 28.4), (9.8, 2, 31.6)], (2.1, 1.5, 0.05), HORN),
            cone(2.0, 4.2, dark, 6).scaled(1, 0.5, 1).turned(roll=78).moved(6.4, 0, 23.4),
        ]
    )
    tail = [(0, -3.5, 10), (2, -6.5, 8.5), (6, -6.5, 8), (8.6, -5, 9.5), (9.2, -4, 7)]
    figure = merge(
        [
            side,
            side.scaled(-1, 1, 1),
            sphere(5.2, paint, 14).scaled(1, 0.92, 1.2).moved(z=13.6),
            emblem(colour, 2.5).turned(pitch=90).turned(180).turned(roll=180).moved(0, 4.85, 13.4),
            box((_WIDTH, _DEPTH, _HEAD_MM), paint, 2.4).moved(z=_HEIGHT - _HEAD_MM / 2),
            tube(tail, 0.7, dark, 6),
            cone(1.9, 3.2, dark, 6).turned(pitch=170).moved(*tail[-1]),
            _eyes(mood, dark),
            _mouth(mood),
        ]
    )
    return figure.moved(z=-_HEIGHT / 2).turned(roll=180)


def _eyes(mood: int, brow: Rgb) -> Mesh:
    parts = []
    glance = (0.0, 0.5, -0.5)[mood % 3]
    for side in (-1, 1):
        x, z = 2.8 * side, 26.8
        if mood == 2 and side == 1:
            wink = [(x - 1.8, _FACE, z), (x, _FACE, z + 0.8), (x + 1.8, _FACE, z)]
            parts.append(tube(wink, 0.4, DUSK, 5))
        else:
            parts += [
                sphere(2.4, WHITE, 10).scaled(1, 0.4, 1.1).moved(x, _FACE, z),
                # It watches the stack above its feet.
                sphere(1.2, DUSK, 8).scaled(1, 0.5, 1).moved(x + glance, _FACE + 0.65, z - 0.7),
            ]
        frown = 0.7 if mood % 2 == 0 else -0.4
        line = [(x - 1.6 * side, _FACE + 0.2, 29.7 - frown), (x + 1.8 * side, _FACE - 0.2, 30)]
        parts.append(tube(line, 0.45, blend(brow, DUSK, 0.6), 5))
    return merge(parts)


def _mouth(mood: int) -> Mesh:
    grin = [(x, _FACE, 21.6 + x * x * 0.085) for x in (-4, -2.6, -1.2, 0, 1.2, 2.6, 4)]
    parts = [tube(grin, (0.25, 0.6, 0.85, 0.9, 0.85, 0.6, 0.25), MOUTH, 6)]
    if mood % 3 == 1:
        parts.append(sphere(1.3, TONGUE, 8).scaled(1, 0.5, 1.2).moved(1, _FACE + 0.6, 20.8))
    else:
        fang = cone(0.65, 1.7, PAPER, 6).turned(pitch=180)
        parts += [fang.moved(x, _FACE + 0.6, 22.4) for x in (-1.9, 1.9)[: 2 - mood // 3 % 2]]
    return merge(parts)
