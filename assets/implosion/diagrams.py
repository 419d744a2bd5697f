"""The pictures on IMPlosion's rules pages."""

from PIL import Image

from assets.implosion.cards import card_face
from assets.painting import Canvas
from assets.palette import BRICK, GOLD, INK, MAPLE, OAK, PAINTS, PAPER_SHADE
from assets.toys.cards import card_back
from assets.toys.sketches import draw_cube, draw_imp
from match.setup import Colour

_GROUND = 400
_CUBE = 50


def _table() -> Canvas:
    canvas = Canvas(600, 450, PAPER_SHADE)
    canvas.box((0, _GROUND, 600, 450), MAPLE, 0, OAK, 3)
    return canvas


def _stack(canvas: Canvas, colour: Colour, x: float, leans: list[float]) -> float:
    top = draw_imp(canvas, colour, (x, _GROUND), _CUBE * 0.9)
    for lean in leans:
        draw_cube(canvas, colour, (x + lean, top - _CUBE / 2), _CUBE)
        top -= _CUBE - 1
    return top


def _arrow(canvas: Canvas, start: tuple[float, float], end: tuple[float, float]) -> None:
    along = complex(end[0] - start[0], end[1] - start[1])
    along /= abs(along)
    canvas.line([start, end], BRICK, 8)
    head = (complex(*end) + along * corner for corner in (18, -8 + 17j, -8 - 17j))
    canvas.polygon([(point.real, point.imag) for point in head], BRICK)


def aim_of_the_game() -> Image.Image:
    canvas = _table()
    for colour, x, leans in (
        (Colour.BLUE, 130, [2, -4]),
        (Colour.RED, 300, [0, 5, -3, 4]),
        (Colour.GREEN, 470, [-3]),
    ):
        top = _stack(canvas, colour, x, [*leans])
        canvas.text(
            (x, top - 40), str(len(leans)), 56, GOLD if len(leans) > 3 else MAPLE, outline=INK
        )
    return canvas.image()


def stacking() -> Image.Image:
    canvas = _table()
    canvas.paste(card_back(), (30, 70, 170, 270))
    canvas.paste(card_face(Colour.RED, 3), (90, 110, 258, 350))
    top = _stack(canvas, Colour.RED, 440, [0, 4])
    draw_cube(canvas, Colour.RED, (442, top - 130), _CUBE)
    _arrow(canvas, (442, top - 88), (442, top - 34))
    return canvas.image()


def flicking() -> Image.Image:
    canvas = _table()
    canvas.paste(card_face(Colour.RED, 1), (40, 40, 194, 260))
    draw_cube(canvas, Colour.RED, (110, _GROUND - _CUBE / 2), _CUBE)
    _arrow(canvas, (160, _GROUND - _CUBE / 2), (390, _GROUND - _CUBE / 2))
    _stack(canvas, Colour.BLUE, 480, [0, -8, -20, -40])
    return canvas.image()


def missing() -> Image.Image:
    canvas = _table()
    top = _stack(canvas, Colour.RED, 260, [0, 3])
    canvas.box((165, top - 7, 361, top + 1), PAINTS[Colour.RED], 3, INK, 2)
    draw_cube(canvas, Colour.RED, (264, top - 6 - _CUBE / 2), _CUBE)
    canvas.text((440, top - 4), "½", 80, GOLD, outline=INK)
    return canvas.image()


def sudden_death() -> Image.Image:
    canvas = _table()
    for colour, x in ((Colour.RED, 180), (Colour.BLUE, 420)):
        top = _stack(canvas, colour, x, [0, 4, -2])
        draw_cube(canvas, colour, (x, top - 100), _CUBE)
        _arrow(canvas, (x, top - 62), (x, top - 28))
    canvas.text((300, 230), "=", 100, INK)
    return canvas.image()
