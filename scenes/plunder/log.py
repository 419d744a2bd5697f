"""Who did what: the last few moves in a corner, and all of them in a dialog."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from assets.language import _
from assets.lettering import wrap
from match.setup import Seat
from scenes.plunder.hud import WIDTH
from scenes.ui.controls import Button
from scenes.ui.forms import sheet
from scenes.ui.interface import Interface
from scenes.ui.pane_layout import Dialog
from scenes.ui.widgets import Badge, Column, Gap, Label, Row, Widget

# In a window with fewer units across than this, the corners would cover the city.
ROOMY_UNITS = 1150
CORNER_LINES, MOST_LINES, CORNER_POINTS = 4, 5, 13
TEXT_WIDTH = WIDTH - 40
DIALOG_LINES = 12


class LogEntry(NamedTuple):
    seat: int
    text: str


@lru_cache(maxsize=CORNER_LINES)
def _lines(text: str) -> int:
    return len(wrap(text, CORNER_POINTS, False, TEXT_WIDTH))


class MoveLog:
    def __init__(self, ui: Interface, seats: Sequence[Seat]) -> None:
        self.entries: list[LogEntry] = []
        self._ui, self._seats = ui, seats

    def write(self, seat: int, text: str) -> None:
        self.entries.append(LogEntry(seat, text))

    def button(self, window_width: int) -> Widget | None:
        if not self.entries:
            return None
        roomy = window_width / self._ui.scale >= ROOMY_UNITS
        count = CORNER_LINES if roomy else 2
        # Long entries make room by pushing out old ones, or the panel would cover somebody's loot.
        while count > 1 and sum(_lines(text) for _seat, text in self.entries[-count:]) > MOST_LINES:
            count -= 1
        lines = self._rows(count, CORNER_POINTS)
        return Button("log", "", self._open_log, face=Column(lines, 2), width=WIDTH + 11 * roomy)

    def _rows(self, count: int, points: float, skipped: int = 0) -> list[Widget]:
        seats, end = self._seats, len(self.entries) - skipped
        return [
            Row([Badge(seats[seat].colour, points + 3), Label(text, points, lines=5)], 5, level=0)
            for seat, text in self.entries[max(end - count, 0) : end]
        ]

    def _open_log(self) -> None:
        skipped = 0

        def turn(pages: int) -> None:
            nonlocal skipped
            if 0 <= skipped + pages * DIALOG_LINES < len(self.entries):
                skipped += pages * DIALOG_LINES

        def build() -> Widget:
            buttons = [
                Button("earlier", _("Earlier"), partial(turn, 1), grow=True),
                Button("later", _("Later"), partial(turn, -1), grow=True),
                Button("back", _("Close"), self._ui.close, primary=True, grow=True),
            ]
            lines = Column(self._rows(DIALOG_LINES, 17, skipped), 4, grow=True)
            return sheet(
                _("The game so far"), [Row([Gap(320), lines], 0, level=0), Row(buttons)], 620
            )

        self._ui.open(Dialog(build))
