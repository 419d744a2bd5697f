"""Flat drawings of the pieces, for cards, screens and the rules."""

from assets.painting import Canvas
from assets.palette import DUSK, GOLD, INK, PAINTS, WHITE, Point, Rgb, blend
from match.setup import Colour


def draw_cube(canvas: Canvas, colour: Colour, centre: Point, side: float) -> None:
    x, y, half = *centre, side / 2
    canvas.box((x - half, y - half, x + half, y + half), PAINTS[colour], side / 7, INK, side / 16)
    canvas.shape(colour, centre, side * 0.27)


def draw_imp_head(canvas: Canvas, paint: Rgb, centre: Point, size: float, up: float = 1) -> None:
    """`up` is -1 for an imp that stands on its head."""

    def at(x: float, y: float) -> Point:
        return (centre[0] + x * size, centre[1] - y * size * up)

    line = size / 22
    for s in (-1, 1):
        canvas.polygon([at(0.4 * s, 0.4), at(0.8 * s, 0.52), at(0.46 * s, 0.1)], GOLD, INK, line)
        canvas.polygon([at(0.4 * s, 0), at(0.76 * s, 0), at(0.4 * s, -0.3)], paint, INK, line)
    x, y, half = *centre, size / 2
    canvas.box((x - half, y - half, x + half, y + half), paint, size / 4, INK, line)
    for s in (-1, 1):
        canvas.circle(at(0.2 * s, 0.1), size * 0.16, WHITE, INK, line * 0.7)
        canvas.circle(at(0.17 * s, 0.07), size * 0.075, DUSK)
    grin = [at(n / 10, -0.3 + (n / 10) ** 2 * 1.4) for n in range(-3, 4)]
    canvas.line(grin, blend(paint, DUSK, 0.85), line * 1.3)
    for s in (-1, 1):
        canvas.polygon([at(0.08 * s, -0.29), at(0.2 * s, -0.25), at(0.15 * s, -0.41)], WHITE)


def draw_imp(canvas: Canvas, colour: Colour, ground: Point, size: float) -> float:
    """A whole imp on its head, `size` wide. Returns the height of its soles."""
    (x, y), paint = ground, PAINTS[colour]
    soles = y - size * 2.25
    canvas.line(
        [(x, y - size * 1.4), (x + size * 0.7, y - size * 1.5), (x + size * 0.8, y - size * 1.85)],
        INK,
        size / 12,
    )
    for side in (-1, 1):
        foot = x + side * size * 0.27
        canvas.box(
            (foot - size / 9, soles, foot + size / 9, y - size * 1.4), paint, 0, INK, size / 22
        )
        canvas.box(
            (foot - size / 4.2, soles, foot + size / 4.2, soles + size / 5),
            paint,
            size / 14,
            INK,
            size / 22,
        )
    canvas.circle((x, y - size * 1.3), size * 0.42, paint, INK, size / 22)
    draw_imp_head(canvas, paint, (x, y - size / 2), size, -1)
    return soles
