"""The picture that a tree of widgets paints itself on. Everything here is in pixels."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from assets.lettering import cut_to_fit, stencil_size
from assets.painting import Canvas
from assets.palette import INK, PAPER, Paint, Rgb
from scenes.ui.strokes import Box, Same, Stroke, draw_picture, draw_plate, draw_words


class Attention(NamedTuple):
    """The names of the controls that the pointer and the keyboard are on."""

    hovered: str | None = None
    pressed: str | None = None
    focused: str | None = None
    # In a box that is being typed in. None is the text's end.
    caret: int | None = None
    is_all_selected: bool = False

    def among(self, names: Collection[str]) -> "Attention":
        hovered, pressed, focused = (name if name in names else None for name in self[:3])
        typing = self[3:] if focused else (None, False)
        return Attention(hovered, pressed, focused, *typing)


@dataclass(frozen=True)
class Writing:
    """A line of text as it was painted, so that its contrast and fit can be checked."""

    text: str
    size: int
    ink: Rgb
    ground: Rgb
    cut: bool


@lru_cache(maxsize=8)
def _frame(width: int, height: int, edge: Rgb, radius: int, thickness: int) -> Image.Image:
    canvas = Canvas(max(width, 1), max(height, 1), (*edge, 0))
    canvas.box((0, 0, width, height), None, radius, edge, thickness)
    return canvas.image()


class Sheet:
    """Where things are is known at once. Pixels wait for a frame, as most sheets never get one."""

    def __init__(self, size: tuple[int, int], scale: float, attention: Attention) -> None:
        self.size = size
        self.strokes: list[Stroke] = []
        self.scale = scale
        self.attention = attention
        self.ink: Rgb = INK
        self.ground: Rgb = PAPER
        self.boxes: dict[str, Box] = {}
        # How far across each place for the caret is, in the box that is being typed in.
        self.gaps: dict[int, int] = {}
        self.writings: list[Writing] = []

    def px(self, units: float) -> int:
        return max(round(units * self.scale), 1)

    def plate(
        self, box: Box, fill: Paint, radius: float, edge: Paint | None = None, thickness: float = 2
    ) -> None:
        """A rounded rectangle. Its radius and its edge's thickness are in units."""
        if min(box.width, box.height) > 2:
            corner = min(self.px(radius), (min(box.width, box.height) - 1) // 2)
            square = (corner, fill, edge or fill, self.px(thickness))
            self.strokes.append(Stroke(box, draw_plate, square))

    def frame(self, box: Box, edge: Rgb, radius: float, thickness: float) -> None:
        """Over what is there."""
        self.stamp(
            _frame(box.width, box.height, edge, self.px(radius), self.px(thickness)), box.x, box.y
        )

    def stamp(
        self, picture: Image.Image, x: int, y: int, size: tuple[int, int] | None = None
    ) -> None:
        box = Box(max(x, 0), max(y, 0), *(size or picture.size))
        self.strokes.append(Stroke(box, draw_picture, (Same(picture),)))

    def write(
        self,
        line: str,
        box: Box,
        size: int,
        *,
        heavy: bool = False,
        align: float = 0.5,
        colours: tuple[Rgb, Rgb] | None = None,
    ) -> int:
        """One line, cut to fit. `colours` are its ink and what lies under it. Gives its end."""
        ink, ground = colours or (self.ink, self.ground)
        shown = cut_to_fit(line, size, heavy, max(box.width, 1))
        width, height = stencil_size(shown, size, heavy)
        at = box.x + round((box.width - width + 1) * align), box.y + (box.height - height) // 2
        self.strokes.append(Stroke(Box(*at, width, height), draw_words, (ink, shown, size, heavy)))
        self.writings.append(Writing(line, size, ink, ground, shown != line))
        return at[0] + width
