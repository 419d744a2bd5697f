"""A row of stars, gold for those that are earned."""

from functools import cache

from PIL import Image

from assets.painting import Canvas
from assets.palette import GOLD, INK, MAPLE, OAK, blend
from match.saves.stars import MOST_STARS
from match.setup import Colour
from scenes.ui.widgets import Picture

_SIDE = 96
_HOLLOW = blend(OAK, MAPLE, 0.4)
# Dark, so that a star is seen on gold too.
_EDGE = blend(INK, GOLD, 0.1)


def star_row(earned: int, height: float, of: int = MOST_STARS) -> Picture:
    return Picture(star_picture(earned, of), height)


@cache
def star_picture(earned: int, of: int) -> Image.Image:
    canvas = Canvas(_SIDE * of, _SIDE, (*OAK, 0))
    for star in range(of):
        centre = ((star + 0.5) * _SIDE, 0.54 * _SIDE)
        # The yellow player's shape is a star.
        if star < earned:
            canvas.shape(Colour.YELLOW, centre, 0.46 * _SIDE, _EDGE)
            canvas.shape(Colour.YELLOW, centre, 0.34 * _SIDE, GOLD)
        else:
            # Hollow, so that it looks empty on any ground.
            canvas.shape(Colour.YELLOW, centre, 0.43 * _SIDE, _HOLLOW)
            canvas.shape(Colour.YELLOW, centre, 0.32 * _SIDE, (*OAK, 0))
    return canvas.image()
