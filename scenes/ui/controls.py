"""Widgets that the player works, with the pointer or the keyboard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Generic, TypeVar

from PIL import Image

from assets.lettering import text_width
from assets.names import plain_text
from assets.painting import Canvas
from assets.palette import (
    BRICK,
    GOLD,
    INK,
    MAPLE,
    MOSS,
    OAK,
    PAPER_SHADE,
    SOFT_INK,
    WHITE,
    Rgb,
    blend,
)
from rules.text import printable
from scenes.input.actions import KeyAction
from scenes.ui.sheet import Sheet
from scenes.ui.strokes import Box
from scenes.ui.widgets import LEFT, Size, Widget

HEIGHT = 40
POINTS = 18
FOCUS: Rgb = (20, 96, 210)
T = TypeVar("T")


@dataclass(frozen=True)
class Control(Widget):
    """Its name is unique on the screen, and the same in every language."""

    name: str
    # Whether it follows the pointer while the button is down, rather than waiting for the click.
    follows_drag: ClassVar[bool] = False

    def paint(self, sheet: Sheet, box: Box) -> None:
        sheet.boxes[self.name] = box
        if sheet.attention.focused == self.name:
            sheet.plate(box, WHITE, 13, FOCUS, 2.5)
        self.paint_face(sheet, box.inset(sheet.px(3), sheet.px(3)))
        if sheet.attention.focused == self.name and isinstance(self, Button):
            # Thick enough to be seen from a sofa.
            sheet.frame(box, FOCUS, 13, 5)

    def paint_face(self, sheet: Sheet, box: Box) -> None:
        raise NotImplementedError

    def click(self, share: float) -> None:
        """`share` is how far across it the pointer is, from 0 to 1."""

    def confirm(self) -> None:
        """Enter was pressed on it."""

    def step(self, direction: int) -> bool:
        """Left or right was pressed on it. Says whether it had a use for that."""
        return False

    def _block(self, sheet: Sheet, box: Box, paint: Rgb, *, sunk: bool = False) -> Box:
        """A painted wooden block with a side that shows. Gives its top face."""
        side = sheet.px(3)
        sunk = sunk or sheet.attention.pressed == self.name
        face = Box(box.x, box.y + (side if sunk else 0), box.width, box.height - side)
        if not sunk:
            sheet.plate(box, blend(paint, INK, 0.5), 10)
        sheet.plate(face, paint, 10, blend(paint, INK, 0.3), 1)
        return face

    def _lit(self, sheet: Sheet, paint: Rgb) -> Rgb:
        return blend(paint, WHITE, 0.1 if paint == MOSS else 0.35) if self._hot(sheet) else paint

    def _hot(self, sheet: Sheet) -> bool:
        return sheet.attention.hovered == self.name


@dataclass(frozen=True)
class Button(Control):
    """`refusal` greys it out, and is what a click then says. `action`'s key presses it too.

    `face` is shown in place of the text. `chosen` shows it gold, as switched on.
    """

    text: str
    on_click: Callable[[], object] = field(compare=False)
    refusal: str | None = None
    primary: bool = False
    chosen: bool = False
    action: KeyAction | None = None
    points: float = POINTS
    face: Widget | None = None

    def natural_size(self, scale: float, room: int) -> Size:
        if self.face:
            border = round(9 * scale)
            width, height = self.face.size(scale, room - 2 * border)
            return width + 2 * border, height + 2 * border
        width = text_width(self.text, round(self.points * scale), True) + round(30 * scale)
        return width, round((self.points * 1.4 + 17) * scale)

    def paint_face(self, sheet: Sheet, box: Box) -> None:
        paint, ink = (MOSS, WHITE) if self.primary else (GOLD if self.chosen else MAPLE, INK)
        grey = self.refusal is not None
        paint, ink = ((222, 210, 186), SOFT_INK) if grey else (self._lit(sheet, paint), ink)
        top = self._block(sheet, box, paint, sunk=grey)
        outside, (sheet.ink, sheet.ground) = (sheet.ink, sheet.ground), (ink, paint)
        if self.face:
            across = round(9 * sheet.scale) - sheet.px(3)
            self.face.paint(sheet, top.inset(across, sheet.px(4)))
        else:
            pixels = round(self.points * sheet.scale)
            inside = top.inset(sheet.px(4), 0)
            # A button that has been squeezed has smaller text, before it has any cut off.
            smaller = range(pixels, round(pixels * 0.75), -1)
            fits = (n for n in smaller if text_width(self.text, n, True) <= inside.width)
            sheet.write(self.text, inside, next(fits, round(pixels * 0.75)), heavy=True)
        sheet.ink, sheet.ground = outside

    def click(self, share: float) -> None:
        self.on_click()

    def confirm(self) -> None:
        self.on_click()


@dataclass(frozen=True)
class Choice(Control, Generic[T]):
    """A few options side by side, each a value and its text."""

    options: Sequence[tuple[T, str]]
    value: T
    on_change: Callable[[T], object] = field(compare=False)

    def natural_size(self, scale: float, room: int) -> Size:
        widest = max(text_width(text, round(16 * scale), True) for _, text in self.options)
        return (widest + round(22 * scale)) * len(self.options), round(HEIGHT * scale)

    def paint_face(self, sheet: Sheet, box: Box) -> None:
        ground = self._lit(sheet, PAPER_SHADE)
        sheet.plate(box, ground, 10, OAK, 1)
        width = box.width // len(self.options)
        for n, (value, text) in enumerate(self.options):
            part = Box(box.x + n * width, box.y, width, box.height)
            sheet.boxes[f"{self.name}:{n}"] = part
            chosen = value == self.value
            if chosen:
                sheet.plate(part, MOSS, 10)
            colours = (WHITE, MOSS) if chosen else (INK, ground)
            sheet.write(text, part, round(16 * sheet.scale), heavy=chosen, colours=colours)

    def click(self, share: float) -> None:
        self.on_change(self.options[min(int(share * len(self.options)), len(self.options) - 1)][0])

    def confirm(self) -> None:
        self.step(1)

    def step(self, direction: int) -> bool:
        values = [value for value, _ in self.options]
        now = values.index(self.value) if self.value in values else 0
        self.on_change(values[(now + direction) % len(values)])
        return True


def _tick(side: int) -> Image.Image:
    canvas = Canvas(side, side, zoom=4)
    canvas.box((0, 0, side, side), MOSS, side * 0.29)
    stroke = [(0.25, 0.52), (0.43, 0.7), (0.75, 0.32)]
    canvas.line([(x * side, y * side) for x, y in stroke], WHITE, side / 7)
    return canvas.image()


@dataclass(frozen=True)
class Toggle(Control):
    text: str
    value: bool
    on_change: Callable[[bool], object] = field(compare=False)

    def natural_size(self, scale: float, room: int) -> Size:
        return text_width(self.text, round(17 * scale)) + round(46 * scale), round(36 * scale)

    def paint_face(self, sheet: Sheet, box: Box) -> None:
        side = sheet.px(24)
        square = Box(box.x + sheet.px(3), box.y + (box.height - side) // 2, side, side)
        sheet.plate(square, WHITE, 7, INK if self._hot(sheet) else OAK)
        if self.value:
            sheet.stamp(_tick(side), square.x, square.y)
        indent = sheet.px(34)
        words = Box(box.x + indent, box.y, box.width - indent, box.height)
        colours = (INK, WHITE) if sheet.attention.focused == self.name else None
        sheet.write(self.text, words, round(17 * sheet.scale), align=LEFT, colours=colours)

    def click(self, share: float) -> None:
        self.confirm()

    def confirm(self) -> None:
        self.on_change(not self.value)


@dataclass(frozen=True)
class Slider(Control):
    """`marks` are values to flag on the track."""

    value: float
    on_change: Callable[[float], object] = field(compare=False)
    low: float = 0.0
    high: float = 1.0
    notch: float = 0.05
    marks: Sequence[float] = ()
    follows_drag: ClassVar[bool] = True

    def natural_size(self, scale: float, room: int) -> Size:
        return round(200 * scale), round(34 * scale)

    def paint_face(self, sheet: Sheet, box: Box) -> None:
        knob = sheet.px(18)

        def left_of(value: float, width: int) -> int:
            share = (value - self.low) / (self.high - self.low or 1)
            return box.x + round(share * (box.width - knob)) + (knob - width) // 2

        track = box.inset(0, (box.height - sheet.px(10)) // 2)
        sheet.plate(track, PAPER_SHADE, 5, OAK, 1)
        sheet.plate(track._replace(width=left_of(self.value, 0) - box.x), MOSS, 5)
        for mark in self.marks:
            width = max(sheet.px(4), 3)
            sheet.plate(Box(left_of(mark, width), box.y, width, box.height), BRICK, 2)
        handle = Box(left_of(self.value, knob), box.y, knob, box.height)
        self._block(sheet, handle, self._lit(sheet, MAPLE))

    def click(self, share: float) -> None:
        self._set(self.low + share * (self.high - self.low))

    def step(self, direction: int) -> bool:
        self._set(self.value + direction * self.notch)
        return True

    def _set(self, value: float) -> None:
        notched = round(round(value / self.notch) * self.notch, 6)
        self.on_change(min(max(notched, self.low), self.high))


@dataclass(frozen=True)
class Entry(Control):
    """One line of text. `placeholder` is shown while it is empty."""

    text: str
    on_change: Callable[[str], object] = field(compare=False)
    placeholder: str = ""
    longest: int = 20
    # The name of a button. Without one, Enter goes on to the next control.
    enter_presses: str = ""

    def natural_size(self, scale: float, room: int) -> Size:
        return round(190 * scale), round(HEIGHT * scale)

    def paint_face(self, sheet: Sheet, box: Box) -> None:
        sheet.plate(box, WHITE, 9, INK if self._hot(sheet) else OAK, 1.5)
        inside, pixels = box.inset(sheet.px(9), sheet.px(6)), round(POINTS * sheet.scale)
        focused = sheet.attention.focused == self.name
        if not focused:
            shown = plain_text(self.text, self.longest)
            colours = (INK if shown else SOFT_INK, WHITE)
            sheet.write(shown or self.placeholder, inside, pixels, align=LEFT, colours=colours)
            return
        shown = printable(self.text[: self.longest])
        caret = len(shown) if sheet.attention.caret is None else sheet.attention.caret
        first, last = 0, len(shown)
        while first < last and text_width(shown[first:last], pixels) > inside.width:
            first, last = (first, last - 1) if last > caret else (first + 1, last)
        colours = (INK, WHITE)
        if sheet.attention.is_all_selected and shown:
            colours = (WHITE, FOCUS)
            sheet.plate(inside._replace(width=text_width(shown[first:last], pixels) + 3), FOCUS, 1)
        sheet.write(shown[first:last], inside, pixels, align=LEFT, colours=colours)
        sheet.gaps = {
            n: inside.x + text_width(shown[first:n], pixels) for n in range(first, last + 1)
        }
        x = sheet.gaps.get(caret, inside.x)
        sheet.plate(Box(x, inside.y, max(sheet.px(2), 3), inside.height), FOCUS, 1)
