"""The picture that a tree of widgets paints itself on. Everything here is in pixels."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from assets.lettering import cut_to_fit, stencil, stencil_size
from assets.palette import INK, PAPER, Paint, Rgb


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def inset(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.x + x, self.y + y, self.width, self.height)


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


@lru_cache(maxsize=128)
def _corners(radius: int, fill: Paint, edge: Paint, thickness: int) -> Image.Image:
    side = 4 * (2 * radius + 1)
    large = Image.new("RGBA", (side, side))
    ImageDraw.Draw(large).rounded_rectangle(
        (0, 0, side - 1, side - 1), 4 * radius, fill, edge, 4 * thickness
    )
    return large.reduce(4)


def _stretched(square: Image.Image, width: int, height: int) -> Image.Image:
    """Keeps the corners, and stretches the middle row and column."""
    corner = square.width // 2
    result = Image.new("RGBA", (width, height))
    cuts = (0, corner, corner + 1, square.width)
    across, down = ((0, corner, side - corner, side) for side in (width, height))
    for row in range(3):
        for column in range(3):
            size = (across[column + 1] - across[column], down[row + 1] - down[row])
            if min(size) > 0:
                part = square.crop((cuts[column], cuts[row], cuts[column + 1], cuts[row + 1]))
                place = (across[column], down[row])
                result.paste(part.resize(size, Image.Resampling.NEAREST), place)
    return result


class Sheet:
    """Where things are is known at once. Pixels wait for a frame, as most sheets never get one."""

    def __init__(self, size: tuple[int, int], scale: float, attention: Attention) -> None:
        self.size = size
        self._strokes: list[Callable[[Image.Image], None]] = []
        self.scale = scale
        self.attention = attention
        self.ink: Rgb = INK
        self.ground: Rgb = PAPER
        self.boxes: dict[str, Box] = {}
        # How far across each place for the caret is, in the box that is being typed in.
        self.gaps: dict[int, int] = {}
        self.writings: list[Writing] = []

    def image(self) -> Image.Image:
        image = Image.new("RGBA", self.size)
        for stroke in self._strokes:
            stroke(image)
        return image

    def px(self, units: float) -> int:
        return max(round(units * self.scale), 1)

    def plate(
        self, box: Box, fill: Paint, radius: float, edge: Paint | None = None, thickness: float = 2
    ) -> None:
        """A rounded rectangle. Its radius and its edge's thickness are in units."""
        if min(box.width, box.height) > 2:
            corner = min(self.px(radius), (min(box.width, box.height) - 1) // 2)
            square = (corner, fill, edge or fill, self.px(thickness))
            self.stamp_later(lambda: _stretched(_corners(*square), *box[2:]), box.x, box.y)

    def stamp(self, picture: Image.Image, x: int, y: int) -> None:
        self.stamp_later(lambda: picture, x, y)

    def stamp_later(self, make: Callable[[], Image.Image], x: int, y: int) -> None:
        self._strokes.append(lambda image: image.alpha_composite(make(), (max(x, 0), max(y, 0))))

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
        self._strokes.append(
            lambda image: image.paste((*ink, 255), at, stencil(shown, size, heavy))
        )
        self.writings.append(Writing(line, size, ink, ground, shown != line))
        return at[0] + width
