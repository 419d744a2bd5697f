"""Race for Plunder's picture in the menu: an open chest."""

from functools import cache

from PIL import Image

from assets.painting import Canvas
from assets.palette import BRICK, GOLD, INK, OAK, PAPER_SHADE, WALNUT, WHITE


@cache
def chest_picture() -> Image.Image:
    canvas = Canvas(168, 168, (*INK, 0), zoom=3)
    canvas.box((0, 0, 168, 168), PAPER_SHADE, 28)
    canvas.box((30, 24, 138, 92), OAK, 22, INK, 4)
    canvas.box((42, 36, 126, 92), WALNUT, 12)
    for x, y in ((84, 66), (62, 74), (106, 73), (44, 88), (74, 86), (98, 88), (124, 87)):
        canvas.circle((x, y), 15, GOLD, INK, 3)
    canvas.polygon([(104, 44), (116, 54), (104, 70), (92, 54)], BRICK, INK, 3)
    canvas.box((22, 90, 146, 148), OAK, 8, INK, 4)
    for left in (38, 118):
        canvas.box((left, 90, left + 12, 148), GOLD, 2, INK, 3)
    canvas.box((72, 96, 96, 124), GOLD, 6, INK, 3)
    canvas.circle((84, 110), 4, INK)
    for x, y in ((20, 40), (150, 58)):
        canvas.line([(x - 7, y), (x + 7, y)], WHITE, 3)
        canvas.line([(x, y - 7), (x, y + 7)], WHITE, 3)
    return canvas.image()
