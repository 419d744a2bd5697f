"""The choice of a hand, with a picture of how far each sways."""

import math
from collections.abc import Callable
from functools import cache

from PIL import Image

from assets.names import hand_name
from assets.painting import Canvas
from assets.palette import BRICK, INK, MAPLE
from match.setup import SWAY_STRENGTH, Steadiness
from scenes.ui.controls import Choice
from scenes.ui.widgets import Picture, Row, Widget

_WIDTH, _HEIGHT, _SWAY_PX = 150, 88, 30


def hand_choice(name: str, hand: Steadiness, choose: Callable[[Steadiness], object]) -> Widget:
    return Choice(name, [(each, hand_name(each)) for each in Steadiness], hand, choose)


def sways() -> Widget:
    """To stand over a `hand_choice`."""
    return Row([Picture(sway_picture(hand), 44, grow=True, width=60) for hand in Steadiness], 0)


@cache
def sway_picture(hand: Steadiness) -> Image.Image:
    """The way that a piece wanders on its way down to a cube."""
    canvas, middle = Canvas(_WIDTH, _HEIGHT, (*INK, 0)), _WIDTH / 2
    size = _SWAY_PX * SWAY_STRENGTH[hand]
    canvas.line(
        [(middle + size * math.sin(y / 52 * math.tau * 1.5), 5 + y) for y in range(53)], BRICK, 6
    )
    canvas.box((middle - 14, 60, middle + 14, _HEIGHT - 1), MAPLE, 4, INK, 3)
    return canvas.image()
