"""Arrangements of widgets that several screens share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Protocol, TypeVar

from assets.language import _
from assets.names import display_name
from assets.palette import MOSS, OAK, PAPER_SHADE
from match.setup import Colour, Seat
from scenes.input.actions import KeyAction
from scenes.ui.controls import Button
from scenes.ui.sheet import Sheet
from scenes.ui.strokes import Box
from scenes.ui.widgets import MIDDLE, Badge, Column, Label, Panel, Row, Size, Tone, Widget

T = TypeVar("T")


def sheet(title: str, rows: Sequence[Widget | None], width: float, gap: float = 8) -> Widget:
    """A dialog's paper, with its title."""
    heading = Label(title, 30 if len(title) * 16 < width else 23, heavy=True, align=MIDDLE, lines=3)
    return Panel(Column([heading, *rows], gap), Tone.PAPER, 18, width=width)


@dataclass(frozen=True)
class FillingBar(Widget):
    share: float

    def natural_size(self, scale: float, room: int) -> Size:
        return room, round(18 * scale)

    def paint(self, sheet: Sheet, box: Box) -> None:
        sheet.plate(box, PAPER_SHADE, 9, OAK, 1)
        sheet.plate(box._replace(width=round(box.width * self.share)), MOSS, 9)


def progress_sheet(title: str, share: float, advice: str) -> Widget:
    return sheet(title, [FillingBar(share), Label(advice, 15, align=MIDDLE)], 480)


def back_button(on_click: Callable[[], object]) -> Button:
    return Button("back", _("Back"), on_click, width=130)


class Pager:
    """Shows a long list a page at a time. After the last page comes the first."""

    def __init__(self, length: int) -> None:
        self._length = length
        self.page = 0

    def page_of(self, items: Sequence[T]) -> Sequence[T]:
        self.page = min(self.page, self._pages(len(items)) - 1)
        return items[self.page * self._length : (self.page + 1) * self._length]

    def controls(self, items: int) -> list[Widget]:
        count = self._pages(items)

        def turn(step: int) -> None:
            self.page = (self.page + step) % count

        where = _("Page {number} of {count}").format(number=self.page + 1, count=count)
        controls = [
            Label(where, 15),
            Button("previous", "‹", lambda: turn(-1), width=56),
            Button("next", "›", lambda: turn(1), width=56),
        ]
        return controls if count > 1 else []

    def _pages(self, items: int) -> int:
        return max(-(-items // self._length), 1)


def field_row(caption: str, control: Widget) -> Widget:
    return Row([Label(caption, 17, lines=2, grow=True), control])


def score_row(
    seat: Seat, score: str, note: str = "", tone: Tone | None = None, marks: tuple[Widget, ...] = ()
) -> Widget:
    return _score_row(seat.colour, display_name(seat), score, note, tone, marks)


# Six of these are asked for in every frame.
@lru_cache(maxsize=16)
def _score_row(
    colour: Colour, name: str, score: str, note: str, tone: Tone | None, marks: tuple[Widget, ...]
) -> Widget:
    small_print = Label(note, 13, lines=2) if note else None
    words = Column([Label(name, 17, lines=1), small_print], 0, grow=True)
    return Panel(
        Row(
            [
                Badge(colour, 26),
                words,
                Row(marks, 1) if marks else None,
                Label(score, 21, heavy=True),
            ],
            7,
        ),
        tone,
        3,
    )


def hint_line(text: str) -> Widget | None:
    return Panel(Label(text, 17, align=MIDDLE, lines=4), Tone.DARK, 6) if text else None


def banner(
    seat: Seat | None, headline: str, detail: str = "", portrait: Widget | None = None
) -> Widget | None:
    if not headline:
        return None
    below = Label(detail, 18, lines=3) if detail else None
    words = Column([Label(headline, 25, heavy=True, lines=2), below], 0)
    return Panel(
        Row([portrait or (Badge(seat.colour, 44) if seat else None), words], 12), Tone.PAPER, 8
    )


class Undoable(Protocol):
    @property
    def can_undo(self) -> bool: ...
    @property
    def can_redo(self) -> bool: ...


def undo_buttons(
    history: Undoable,
    undo: Callable[[], object],
    redo: Callable[[], object],
    width: float,
) -> Widget | None:
    if not (history.can_undo or history.can_redo):
        return None
    half = partial(Button, points=15, width=width / 2)
    no_undo = None if history.can_undo else _("There is nothing to undo")
    no_redo = None if history.can_redo else _("There is nothing to redo")
    back = half("undo", _("Undo"), undo, no_undo, action=KeyAction.UNDO)
    return Row([back, half("redo", _("Redo"), redo, no_redo, action=KeyAction.REDO)], 0)
