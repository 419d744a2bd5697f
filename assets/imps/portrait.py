"""An imp's head and shoulders, the right way up, for the panels."""

from functools import lru_cache

from PIL import Image

from assets.imps.face import face_patches
from assets.imps.figure import FACE_HEIGHT_MM, HEAD_HEIGHT_MM, HEAD_WIDTH_MM, HORN, SKINS, shade_of
from assets.imps.moods import Expression, Mood, expression_of
from assets.painting import Canvas
from assets.palette import INK, PAINTS, PAPER_SHADE, WHITE, Point, Rgb, blend
from match.setup import Colour

PORTRAIT_PIXELS = 168
STRAIN_STEPS = 4
_PIXELS_PER_MM = PORTRAIT_PIXELS / 26.5
_OUTLINE_PIXELS = 3


def imp_portrait(colour: Colour, mood: Mood = Mood.CALM, strain: float = 0.0) -> Image.Image:
    """The very same picture for as long as it looks the same, so a panel needn't repaint."""
    return _portrait(colour, expression_of(mood, round(strain * STRAIN_STEPS) / STRAIN_STEPS))


def _at(x_mm: float, z_mm: float) -> Point:
    middle = PORTRAIT_PIXELS / 2
    return middle + x_mm * _PIXELS_PER_MM, middle - (z_mm + 0.4) * _PIXELS_PER_MM


def _slab(
    canvas: Canvas, half_width_mm: float, top_mm: float, bottom_mm: float, paint: Rgb
) -> None:
    bounds = (*_at(-half_width_mm, top_mm), *_at(half_width_mm, bottom_mm))
    canvas.box(bounds, paint, 3.6 * _PIXELS_PER_MM, INK, _OUTLINE_PIXELS)


@lru_cache(maxsize=96)
def _portrait(colour: Colour, expression: Expression) -> Image.Image:
    paint, dark = SKINS[colour], shade_of(PAINTS[colour])
    canvas = Canvas(PORTRAIT_PIXELS, PORTRAIT_PIXELS, (*INK, 0), zoom=3)
    whole = (0, 0, PORTRAIT_PIXELS, PORTRAIT_PIXELS)
    canvas.box(whole, blend(PAPER_SHADE, paint, 0.12), PORTRAIT_PIXELS / 6)
    _slab(canvas, 5.4, -5, -19, PAINTS[colour])
    canvas.shape(colour, _at(0, -10.9), 1.9 * _PIXELS_PER_MM)
    for side in (-1, 1):
        horn = [(3.4, 7), (5.8, 8.6), (7.2, 11.4), (8.6, 8.4), (7.4, 5)]
        ear = [(7, 2.2), (12, 1 + 2.4 * expression.ears), (7, -2.6)]
        for outline, its_paint in ((horn, HORN), (ear, dark)):
            canvas.polygon([_at(side * x, z) for x, z in outline], its_paint, INK, _OUTLINE_PIXELS)
    top_mm = HEAD_HEIGHT_MM / 2 + 0.4
    _slab(canvas, HEAD_WIDTH_MM / 2 + 0.4, top_mm, -top_mm, paint)
    canvas.line([_at(-6.9, 4.6), _at(-6.4, 6), _at(-5.2, 6.7)], blend(paint, WHITE, 0.45), 3)
    for x, low, high, its_paint in face_patches(expression, paint):
        if (high - low).max() > 0.05:
            edge = [*zip(x, high, strict=True), *zip(x[::-1], low[::-1], strict=True)]
            canvas.polygon([_at(*point) for point in edge], its_paint)
    _add_hands(canvas, expression, paint, dark)
    return canvas.image()


def _add_hands(canvas: Canvas, expression: Expression, paint: Rgb, dark: Rgb) -> None:
    """Only those that are raised are in the picture."""
    z_mm = min(expression.hand_up_mm - FACE_HEIGHT_MM - 4, -3.5)
    for side in (-1, 1) if z_mm > -11 else ():
        hand = _at(side * min(max(expression.hand_out_mm, 9), 10.6), z_mm)
        arm = [_at(side * 5.6, -11), _at(side * 9, -9.6), hand]
        canvas.line(arm, INK, 2 * _PIXELS_PER_MM + 2 * _OUTLINE_PIXELS)
        canvas.line(arm, paint, 2 * _PIXELS_PER_MM)
        canvas.circle(hand, 2.1 * _PIXELS_PER_MM, dark, INK, _OUTLINE_PIXELS)
