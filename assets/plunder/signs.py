"""Names and counts as small pictures, at exactly the size that they have on the screen."""

from enum import Enum
from typing import NamedTuple

from PIL import Image, ImageFilter

from assets.lettering import cut_to_fit, stencil, text_width, wrap
from assets.painting import Canvas
from assets.palette import GOLD, INK, PAPER, WALNUT, Rgb, blend
from assets.plunder.paints import SEPIA, STONE

GOBLIN_DARK: Rgb = (40, 74, 20)
NAME_WIDTH_LETTERS = 5.6
# Turns a blur of the letters into a solid halo with a soft edge.
HALO_STRENGTHS = [min(6 * level, 215) for level in range(256)]


class SignStyle(Enum):
    """A ground and an ink. A name has no plate: the ground is a halo round its letters."""

    NAME = PAPER, blend(INK, SEPIA, 0.45)
    RAZED_NAME = blend(PAPER, STONE, 0.6), blend(INK, STONE, 0.2)
    CHOSEN_NAME = blend(GOLD, PAPER, 0.1), INK
    GOBLINS = GOBLIN_DARK, (255, 255, 255)
    CAPTION = WALNUT, GOLD
    PRIZE = GOLD, INK

    def __init__(self, ground: Rgb, ink: Rgb) -> None:
        self.ground, self.ink = ground, ink


class Sign(NamedTuple):
    text: str
    style: SignStyle
    pixels: int
    # A name goes on to a second line after this many times its letters' height.
    width: float = NAME_WIDTH_LETTERS

    @property
    def is_name(self) -> bool:
        return self.style in (SignStyle.NAME, SignStyle.RAZED_NAME, SignStyle.CHOSEN_NAME)

    def lines(self) -> list[str]:
        if not self.is_name:
            return [self.text]
        longest_word = max(text_width(word, self.pixels, True) for word in self.text.split(" "))
        width = round(min(max(self.width * self.pixels, longest_word), 8 * self.pixels))
        first, *rest = wrap(self.text, self.pixels, True, width)
        return [first, cut_to_fit(" ".join(rest), self.pixels, True, 8 * self.pixels)][
            : 1 + bool(rest)
        ]

    def size(self) -> tuple[int, int]:
        lines = self.lines()
        width = max(text_width(line, self.pixels, True) for line in lines)
        if self.is_name:
            return width + 2 * self._halo, len(lines) * self.pixels + 2 * self._halo + 1
        height = round(self.pixels * 1.45)
        return max(width + round(self.pixels * 0.7), height), height

    def picture(self) -> Image.Image:
        (width, height), style = self.size(), self.style
        letters, lines = Image.new("L", (width, height)), self.lines()
        for number, line in enumerate(lines):
            mask = stencil(line, self.pixels, True)
            top = (height - mask.height + (2 * number + 1 - len(lines)) * self.pixels) // 2
            letters.paste(255, ((width - mask.width + 2) // 2, top), mask)
        if self.is_name:
            picture = Image.new("RGBA", (width, height), style.ground)
            spread = letters.filter(ImageFilter.GaussianBlur(self._halo * 0.65))
            picture.putalpha(spread.point(HALO_STRENGTHS))
        else:
            plate = Canvas(width, height, zoom=3)
            edge = PAPER if style is SignStyle.GOBLINS else style.ink
            plate.box((0, 0, width, height), style.ground, height / 2, edge, self.pixels / 12)
            picture = plate.image()
        picture.paste((*style.ink, 255), (0, 0), letters)
        return picture

    @property
    def _halo(self) -> int:
        return max(round(self.pixels / 6), 2)
