"""The font, and text measured, wrapped and cut to fit. Sizes are in pixels."""

from bisect import bisect
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from match.files.shipped import ASSETS

FONTS = ASSETS / "fonts"
LINE_SPACING = 1.3
# Text is drawn large and reduced, because whole-pixel advances space small letters unevenly.
ZOOM = 3


@lru_cache(maxsize=48)
def font(size: int, heavy: bool = False) -> ImageFont.FreeTypeFont:
    """Nunito. A letter that it lacks is drawn as its stand-in, a box."""
    # From an open file, because FreeType can't open every path on Windows.
    with (FONTS / ("Nunito-Black.ttf" if heavy else "Nunito-Bold.ttf")).open("rb") as file:
        return ImageFont.truetype(file, max(size, 1), layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def text_width(text: str, size: int, heavy: bool = False) -> int:
    return round(font(size * ZOOM, heavy).getlength(text) / ZOOM) + 1


def line_height(size: int) -> int:
    return round(size * LINE_SPACING)


def _letters_that_fit(text: str, size: int, heavy: bool, width: int, tail: str = "") -> int:
    # No letter is under a tenth of the size wide, but for accents, which may go on the next line.
    counts = range(1, min(len(text), 10 * width // max(size, 1)) + 1)
    return max(bisect(counts, width, key=lambda n: text_width(text[:n] + tail, size, heavy)), 1)


@lru_cache(maxsize=512)
def cut_to_fit(text: str, size: int, heavy: bool, width: int) -> str:
    if text_width(text, size, heavy) <= width:
        return text
    return text[: _letters_that_fit(text, size, heavy, width, "…")].rstrip() + "…"


@lru_cache(maxsize=512)
def wrap(text: str, size: int, heavy: bool, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and text_width(f"{line} {word}", size, heavy) <= width:
                line = f"{line} {word}"
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and text_width(line, size, heavy) > width:
                count = _letters_that_fit(line, size, heavy, width)
                lines.append(line[:count])
                line = line[count:]
        lines.append(line)
    return tuple(lines)


def stencil_size(line: str, size: int, heavy: bool) -> tuple[int, int]:
    return text_width(line, size, heavy) + 1, line_height(size)


@lru_cache(maxsize=256)
def stencil(line: str, size: int, heavy: bool) -> Image.Image:
    """One line of text as a mask, one line high."""
    width, height = stencil_size(line, size, heavy)
    mask = Image.new("L", (ZOOM * width, ZOOM * height))
    ImageDraw.Draw(mask).text((0, ZOOM * size), line, 255, font(ZOOM * size, heavy), "ls")
    return mask.reduce(ZOOM)
