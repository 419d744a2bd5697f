"""The marks that make up a panel's picture, and painting only those that have changed."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageDraw

from assets.lettering import stencil
from assets.palette import Paint, Rgb

_MOST_PATCHES = 12


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    @property
    def edges(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.x + self.width, self.y + self.height

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def inset(self, across: int, down: int) -> "Box":
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, x: int, y: int) -> "Box":
        return Box(self.x + x, self.y + y, self.width, self.height)

    def within(self, other: "Box") -> "Box | None":
        """The part of it that is, if any."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = map(min, self.edges[2:], other.edges[2:])
        return Box(x, y, right - x, bottom - y) if right > x and bottom > y else None


class Stroke(NamedTuple):
    """`draw` takes a picture, the box on it, which may run off it, and the arguments."""

    box: Box
    draw: Callable[..., None]
    arguments: tuple[Hashable, ...]


class Same:
    """Equal only for the very same picture, which is quick to tell."""

    def __init__(self, picture: Image.Image) -> None:
        self.picture = picture

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Same) and other.picture is self.picture

    def __hash__(self) -> int:
        return id(self.picture)


def changed_areas(before: Sequence[Stroke], now: Sequence[Stroke], whole: Box) -> list[Box]:
    boxes = filter(None, {stroke.box.within(whole) for stroke in {*before} ^ {*now}})
    areas: list[Box] = []
    for box in sorted(boxes, key=lambda box: -box.width * box.height):
        if all(box.within(area) != box for area in areas):
            areas.append(box)
        if len(areas) > _MOST_PATCHES:
            return [whole]
    return areas


def painted(strokes: Sequence[Stroke], area: Box) -> Image.Image:
    image = Image.new("RGBA", area[2:])
    for box, draw, arguments in strokes:
        if box.within(area):
            draw(image, box.moved(-area.x, -area.y), *arguments)
    return image


def draw_picture(image: Image.Image, box: Box, same: Same) -> None:
    if seen := box.within(Box(0, 0, *image.size)):
        image.alpha_composite(_fitted(same, box[2:]), seen[:2], seen.moved(-box.x, -box.y).edges)


def draw_words(image: Image.Image, box: Box, ink: Rgb, line: str, size: int, heavy: bool) -> None:
    image.paste((*ink, 255), box[:2], stencil(line, size, heavy))


def draw_plate(
    image: Image.Image, box: Box, radius: int, fill: Paint, edge: Paint, thickness: int
) -> None:
    """A rounded square's corners, with its middle row and column stretched between them."""
    square = _corners(radius, fill, edge, thickness)
    cuts = (0, radius, radius + 1, square.width)
    across, down = ((0, radius, side - radius, side) for side in box[2:])
    for row, column in product(range(3), repeat=2):
        size = (across[column + 1] - across[column], down[row + 1] - down[row])
        place = Box(box.x + across[column], box.y + down[row], *size)
        if seen := place.within(Box(0, 0, *image.size)):
            part = square.crop((cuts[column], cuts[row], cuts[column + 1], cuts[row + 1]))
            if row == column == 1 and (colour := part.tobytes())[3] == 255:
                image.paste(tuple(colour), seen.edges)
            else:
                part = part.resize(size, Image.Resampling.NEAREST)
                image.alpha_composite(part, seen[:2], seen.moved(-place.x, -place.y).edges)


@lru_cache(maxsize=48)
def _fitted(same: Same, size: tuple[int, int]) -> Image.Image:
    return same.picture.resize(size, Image.Resampling.BICUBIC).convert("RGBA")


@lru_cache(maxsize=128)
def _corners(radius: int, fill: Paint, edge: Paint, thickness: int) -> Image.Image:
    side = 4 * (2 * radius + 1)
    large = Image.new("RGBA", (side, side))
    ImageDraw.Draw(large).rounded_rectangle(
        (0, 0, side - 1, side - 1), 4 * radius, fill, edge, 4 * thickness
    )
    return large.reduce(4)
