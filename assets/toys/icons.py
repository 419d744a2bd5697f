"""The small pictures on the toy box's buttons."""

import math
from functools import cache
from itertools import product

from PIL import Image

from assets.painting import Canvas, wood_grain
from assets.palette import BRICK, GOLD, INK, MAPLE, OAK, PAINTS, PAPER, Point
from assets.toys.glove import Grip, glove
from assets.toys.pictures import picture_of, piece_picture
from match.setup import Colour
from rules.events import Kind

_SIDE = 96
_CLEAR = (*INK, 0)


def _canvas() -> Canvas:
    return Canvas(_SIDE, _SIDE, _CLEAR)


def _arrow(canvas: Canvas, points: list[Point]) -> None:
    (x0, y0), (x, y) = points[-2:]
    way = complex(x - x0, y - y0) / math.hypot(x - x0, y - y0)
    head = [complex(x, y) + way * corner for corner in (17, -4 + 15j, -4 - 15j)]
    canvas.line(points, INK, 10)
    canvas.polygon([(corner.real, corner.imag) for corner in head], INK)


def _bend(centre: Point, radii: Point, from_deg: int, to_deg: int) -> list[Point]:
    """Clockwise from three o'clock."""
    angles = (math.radians(from_deg + (to_deg - from_deg) * n / 16) for n in range(17))
    return [
        (centre[0] + radii[0] * math.cos(a), centre[1] + radii[1] * math.sin(a)) for a in angles
    ]


@cache
def hand() -> Image.Image:
    return picture_of([(glove(Colour.BLUE, Grip()), None)])


@cache
def flick() -> Image.Image:
    canvas = _canvas()
    spikes = enumerate((33, 19) * 8)
    burst = [
        (62 + r * math.cos(n * math.pi / 8), 48 + r * math.sin(n * math.pi / 8)) for n, r in spikes
    ]
    canvas.polygon(burst, GOLD, BRICK, 3)
    for y, left in ((34, 10), (48, 3), (62, 10)):
        canvas.line([(left, y), (24, y)], INK, 5)
    canvas.paste(piece_picture(Kind.BALL, Colour.RED), (14, 10, 90, 86))
    return canvas.image()


@cache
def put_away() -> Image.Image:
    """An open toy chest."""
    canvas = _canvas()
    canvas.box((10, 52, 86, 92), OAK, 6, INK, 4)
    canvas.box((38, 64, 58, 73), INK, 4)
    _arrow(canvas, [(48, 8), (48, 30)])
    return canvas.image()


@cache
def turn() -> Image.Image:
    canvas = _canvas()
    canvas.paste(piece_picture(Kind.CUBE, None), (6, -6, 90, 78))
    _arrow(canvas, _bend((48, 52), (39, 26), 200, 40))
    return canvas.image()


@cache
def tip() -> Image.Image:
    canvas = _canvas()
    canvas.box((8, 14, 32, 90), PAPER, 4, INK, 4)
    canvas.box((8, 66, 88, 90), MAPLE, 4, INK, 4)
    _arrow(canvas, _bend((42, 48), (32, 32), 272, 352))
    return canvas.image()


@cache
def put_back() -> Image.Image:
    canvas = _canvas()
    for left, top, colour in ((28, 50, Colour.BLUE), (48, 50, Colour.YELLOW), (38, 30, Colour.RED)):
        canvas.box((left, top, left + 22, top + 22), PAINTS[colour], 3, INK, 3)
    _arrow(canvas, _bend((50, 50), (38, 38), 130, -145))
    return canvas.image()


@cache
def orbit(way: int) -> Image.Image:
    """To the left for -1, and to the right for 1."""
    canvas = _canvas()
    canvas.ellipse((20, 8, 76, 44), PAPER, INK, 6)
    canvas.circle((48, 26), 11, INK)
    _arrow(canvas, _bend((48, 50), (40, 27), 90 + 80 * way, 90 - 45 * way))
    return canvas.image()


@cache
def plain_wood() -> Image.Image:
    """Beside the badges of the colours."""
    canvas, grain = _canvas(), wood_grain(48, 48, MAPLE, OAK)
    canvas.paste(grain, (8, 8, 88, 88))
    canvas.box((0, 0, _SIDE, _SIDE), None, 23, INK, 9)
    return canvas.image()


@cache
def copy() -> Image.Image:
    canvas = _canvas()
    for corner in (8, 34):
        canvas.box((corner, corner, corner + 54, corner + 54), MAPLE, 6, INK, 5)
    return canvas.image()


@cache
def select() -> Image.Image:
    """A dashed box round a piece."""
    canvas = _canvas()
    canvas.paste(piece_picture(Kind.CUBE, None), (4, 4, 92, 92))
    for start, edge in product((6, 38, 70), (6, 90)):
        canvas.line([(start, edge), (start + 20, edge)], INK, 6)
        canvas.line([(edge, start), (edge, start + 20)], INK, 6)
    return canvas.image()


@cache
def go() -> Image.Image:
    canvas = _canvas()
    canvas.polygon([(22, 8), (88, 48), (22, 88)], GOLD, INK, 5)
    return canvas.image()


@cache
def drawer(first: Kind, second: Kind) -> Image.Image:
    """An open one, with two toys in it."""
    canvas = _canvas()
    canvas.paste(piece_picture(first, Colour.RED), (-2, -4, 66, 64))
    canvas.paste(piece_picture(second, Colour.YELLOW), (38, 4, 100, 66))
    canvas.box((4, 54, 92, 92), MAPLE, 6, INK, 4)
    canvas.circle((48, 73), 7, INK)
    return canvas.image()
