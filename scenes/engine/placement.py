"""Where the window goes: wholly on one screen, and where it was last time if that still fits."""

import contextlib
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec import Meta
from panda3d.core import GraphicsPipe

from match.files import FileFormat, convert
from match.files.storage import write_atomically
from rules.errors import ToppletopError

FILE_NAME = "window.json"
WINDOW_FILE = FileFormat("toppletop-window", 1, 1000)
# Room for the window's frame and title, and for a task bar or a dock, at 100% scaling.
SIDE_PX, TOP_PX, BOTTOM_PX = 8, 56, 56
SMALLEST_KEPT = 200


@dataclass(frozen=True)
class Area:
    x: int
    y: int
    width: Annotated[int, Meta(ge=SMALLEST_KEPT)]
    height: Annotated[int, Meta(ge=SMALLEST_KEPT)]

    def shared_with(self, other: "Area") -> int:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return max(across, 0) * max(down, 0)


def screens(pipe: GraphicsPipe) -> list[Area]:
    """The main one first. On a Mac only that one is known."""
    whole = [Area(0, 0, pipe.get_display_width() or 1280, pipe.get_display_height() or 720)]
    if sys.platform == "darwin":
        return whole
    from screeninfo import Enumerator, ScreenInfoError, get_monitors

    ways = [Enumerator.Windows] if sys.platform == "win32" else [Enumerator.Xinerama, None]
    for way in ways:
        with contextlib.suppress(ScreenInfoError, OSError):
            if found := sorted(get_monitors(way), key=lambda screen: not screen.is_primary):
                return [Area(each.x, each.y, each.width, each.height) for each in found]
    return whole


def screen_of(window: Area, among: Sequence[Area]) -> Area:
    return max(among, key=window.shared_with)


def placed(kept: Area | None, size: tuple[int, int], among: Sequence[Area], zoom: float) -> Area:
    """`zoom` is the desktop's scaling, and `size` is wanted at 100% if nothing was kept."""
    screen = screen_of(kept, among) if kept else among[0]
    if kept and kept.shared_with(screen) == kept.width * kept.height:
        return kept
    side, top, bottom = (round(margin * zoom) for margin in (SIDE_PX, TOP_PX, BOTTOM_PX))
    room = (screen.width - 2 * side, screen.height - top - bottom)
    wanted = (kept.width, kept.height) if kept else (round(size[0] * zoom), round(size[1] * zoom))
    width, height = (max(min(pair), 1) for pair in zip(wanted, room, strict=True))
    x, y = screen.x + side + (room[0] - width) // 2, screen.y + top + (room[1] - height) // 2
    return Area(x, y, width, height)


def kept_area(home: Path) -> Area | None:
    try:
        return WINDOW_FILE.read(home / FILE_NAME, lambda whole, _: convert(whole, Area)).value
    except ToppletopError:
        return None


def keep_area(home: Path, area: Area) -> None:
    """Nothing of the player's is lost if it fails."""
    with contextlib.suppress(OSError):
        write_atomically(home / FILE_NAME, WINDOW_FILE.encode(area))
