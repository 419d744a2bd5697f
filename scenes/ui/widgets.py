"""Widgets that show and arrange. Sizes are in units: a pixel each in a 1280 × 720 window."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cache, cached_property, lru_cache

from PIL import Image

from assets import palette
from assets.lettering import line_height, text_width, wrap
from assets.painting import Canvas
from assets.palette import BRICK, INK, OAK, PAINTS, PAPER_SHADE, WALNUT, Rgb
from match.setup import Colour
from scenes.background import when_drawn
from scenes.ui.sheet import Sheet
from scenes.ui.strokes import Box

Size = tuple[int, int]
LEFT, MIDDLE, RIGHT = 0.0, 0.5, 1.0


@dataclass(frozen=True, kw_only=True)
class Widget(ABC):
    """`width` fixes the width, if there is room. In a row, `grow` takes up any that is spare."""

    width: float | None = None
    grow: bool = False

    def size(self, scale: float, room: int) -> Size:
        """In pixels, when it may be at most `room` wide."""
        if (scale, room) not in (known := self._sizes):
            most = room if self.width is None else min(room, round(self.width * scale))
            width, height = self.natural_size(scale, max(most, 1))
            known[scale, room] = (min(width, most) if self.width is None else most), height
        return known[scale, room]

    @cached_property
    def _sizes(self) -> dict[tuple[float, int], Size]:
        """Each level of a tree asks the next several times."""
        return {}

    @abstractmethod
    def natural_size(self, scale: float, room: int) -> Size: ...

    @abstractmethod
    def paint(self, sheet: Sheet, box: Box) -> None: ...

    @property
    def parts(self) -> Sequence["Widget"]:
        return ()

    def walk(self) -> Iterator["Widget"]:
        yield self
        for part in self.parts:
            yield from part.walk()


@dataclass(frozen=True)
class Gap(Widget):
    """Empty space. With a name, the interface can say where it is."""

    height: float = 0
    name: str | None = None

    def natural_size(self, scale: float, room: int) -> Size:
        return 0, round(self.height * scale)

    def paint(self, sheet: Sheet, box: Box) -> None:
        if self.name:
            sheet.boxes[self.name] = box


@dataclass(frozen=True)
class Label(Widget):
    """Text in its panel's ink. It wraps, and is cut with an ellipsis after `lines` lines."""

    text: str
    points: float = 18
    heavy: bool = False
    align: float = LEFT
    lines: int = 30

    def _lines(self, pixels: int, room: int) -> Sequence[str]:
        lines = wrap(self.text, pixels, self.heavy, room)
        if len(lines) <= self.lines:
            return lines
        if self.lines == 1:
            return [self.text.replace("\n", " ")]
        return [*lines[: self.lines - 1], " ".join(lines[self.lines - 1 :])]

    def natural_size(self, scale: float, room: int) -> Size:
        pixels = round(self.points * scale)
        lines = self._lines(pixels, room)
        width = max(text_width(line, pixels, self.heavy) for line in lines)
        return width, len(lines) * line_height(pixels)

    def paint(self, sheet: Sheet, box: Box) -> None:
        pixels = round(self.points * sheet.scale)
        lines, step = self._lines(pixels, box.width), line_height(pixels)
        top = box.y + (box.height - step * len(lines)) // 2
        for n, line in enumerate(lines):
            place = Box(box.x, top + n * step, box.width, step)
            sheet.write(line, place, pixels, heavy=self.heavy, align=self.align)


@lru_cache(maxsize=64)
def badge_picture(colour: Colour, side: int) -> Image.Image:
    canvas = Canvas(side, side, zoom=4)
    canvas.box((0, 0, side, side), PAINTS[colour], side * 0.24, INK, side / 18)
    canvas.shape(colour, (side / 2, side / 2), side * 0.3)
    return canvas.image()


@dataclass(frozen=True)
class Badge(Widget):
    """A player's colour, with its shape."""

    colour: Colour
    side: float = 28

    def natural_size(self, scale: float, room: int) -> Size:
        return round(self.side * scale), round(self.side * scale)

    def paint(self, sheet: Sheet, box: Box) -> None:
        side = max(min(box.width, box.height), 4)
        x, y = box.centre
        sheet.stamp(badge_picture(self.colour, side), x - side // 2, y - side // 2)


@dataclass(frozen=True)
class Picture(Widget):
    """Keep the image and pass the same one each frame: another one means painting again."""

    image: Image.Image = field(compare=False)
    height: float
    identity: int = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "identity", id(self.image))

    def natural_size(self, scale: float, room: int) -> Size:
        zoom = min(self.height * scale / self.image.height, room / self.image.width)
        return max(round(self.image.width * zoom), 1), max(round(self.image.height * zoom), 1)

    def paint(self, sheet: Sheet, box: Box) -> None:
        width, height = self.natural_size(sheet.scale, max(box.width, 1))
        x, y = box.x + (box.width - width) // 2, box.y + (box.height - height) // 2
        sheet.stamp(self.image, x, y, (width, height))


def slow_picture(
    size: Size, height: float, draw: Callable[..., Image.Image], *arguments: Hashable
) -> Picture:
    """A blank of that size stands in for it while it is being drawn."""
    return Picture(when_drawn(draw, *arguments) or _blank(size), height)


@cache
def _blank(size: Size) -> Image.Image:
    return Image.new("RGBA", size)


@dataclass(frozen=True)
class _Group(Widget):
    """A child that is None is left out."""

    children: Sequence[Widget | None]
    gap: float = 8

    @property
    def parts(self) -> Sequence[Widget]:
        return [child for child in self.children if child is not None]

    def _gaps(self, scale: float) -> int:
        return round(self.gap * scale) * max(len(self.parts) - 1, 0)


@dataclass(frozen=True)
class Column(_Group):
    """Its children are all as wide as it is."""

    def natural_size(self, scale: float, room: int) -> Size:
        sizes = [part.size(scale, room) for part in self.parts]
        width = max((width for width, _ in sizes), default=0)
        return width, sum(height for _, height in sizes) + self._gaps(scale)

    def paint(self, sheet: Sheet, box: Box) -> None:
        y = box.y
        for part in self.parts:
            height = part.size(sheet.scale, box.width)[1]
            part.paint(sheet, Box(box.x, y, box.width, height))
            y += height + round(self.gap * sheet.scale)


@dataclass(frozen=True)
class Row(_Group):
    """If its children don't fit, the widest give way. `level` 0 lines up their tops."""

    align: float = LEFT
    level: float = MIDDLE

    def _widths(self, scale: float, room: int) -> list[int]:
        widths = [part.size(scale, room)[0] for part in self.parts]
        left = room - self._gaps(scale)
        for done, n in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
            if widths[n] * (len(widths) - done) > left:
                widths[n] = max(left // (len(widths) - done), 1)
            left -= widths[n]
        return widths

    def natural_size(self, scale: float, room: int) -> Size:
        widths = self._widths(scale, room)
        heights = (p.size(scale, w)[1] for p, w in zip(self.parts, widths, strict=True))
        return sum(widths) + self._gaps(scale), max(heights, default=0)

    def paint(self, sheet: Sheet, box: Box) -> None:
        widths = self._widths(sheet.scale, box.width)
        spare = box.width - sum(widths) - self._gaps(sheet.scale)
        growers = sum(part.grow for part in self.parts)
        x = box.x + (0 if growers else round(spare * self.align))
        for part, least in zip(self.parts, widths, strict=True):
            width = least + (spare // growers if part.grow else 0)
            height = part.size(sheet.scale, width)[1]
            y = box.y + round((box.height - height) * self.level)
            part.paint(sheet, Box(x, y, width, height))
            x += width + round(self.gap * sheet.scale)


class Tone(Enum):
    """A panel's ground, ink and edge."""

    PAPER = palette.PAPER, INK, OAK
    SHADE = PAPER_SHADE, INK, PAPER_SHADE
    DARK = WALNUT, palette.PAPER, OAK
    GOLD = palette.GOLD, INK, (196, 134, 30)
    WARNING = BRICK, (255, 255, 255), (110, 26, 20)

    def __init__(self, ground: Rgb, ink: Rgb, edge: Rgb) -> None:
        self.ground, self.ink, self.edge = ground, ink, edge


@dataclass(frozen=True)
class Panel(Widget):
    """With no tone it is only padding."""

    child: Widget
    tone: Tone | None = Tone.PAPER
    padding: float = 12

    @property
    def parts(self) -> Sequence[Widget]:
        return (self.child,)

    def _border(self, scale: float) -> Size:
        return round((self.padding + 3) * scale), round(self.padding * scale)

    def natural_size(self, scale: float, room: int) -> Size:
        across, down = self._border(scale)
        width, height = self.child.size(scale, max(room - 2 * across, 1))
        return width + 2 * across, height + 2 * down

    def paint(self, sheet: Sheet, box: Box) -> None:
        outside = sheet.ink, sheet.ground
        if self.tone:
            radius = min(8 + self.padding / 2, 20)
            sheet.plate(box, self.tone.ground, radius, self.tone.edge, 2 + self.padding // 16 * 2)
            sheet.ink, sheet.ground = self.tone.ink, self.tone.ground
        self.child.paint(sheet, box.inset(*self._border(sheet.scale)))
        sheet.ink, sheet.ground = outside
