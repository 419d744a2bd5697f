"""The window in real time, as on a 60 Hz screen whose graphics card takes no time at all."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from commands.bench.window_figures import find_display
from commands.robot import scratch_home
from match.settings import Quality, Settings
from scenes.background import real_time
from scenes.engine.app import LONGEST_FRAME_S, App
from scenes.input.events import Event, Pointer, PointerPhase
from scenes.navigator import open_app

REFRESH_S = 1 / 60
_LONG_GAP_S = 0.05


class TimedWindow:
    """Everything is done but the drawing itself, and each frame then waits for a refresh."""

    def __init__(self, app: App) -> None:
        self.app = app
        # From each frame to the next, but for those that open a screen, which are kept apart.
        self.gaps_s: list[float] = []
        self.openings_s: list[float] = []
        self._shown_s, self._dt_s = time.perf_counter(), REFRESH_S

    def start_afresh(self) -> None:
        self.gaps_s, self.openings_s, self._shown_s = [], [], time.perf_counter()

    def frame(self, *events: Event) -> float:
        """Gives how long it was since the last."""
        app, screen = self.app, self._screen
        app.take_events()
        for event in events:
            app.handle(event)
        app.advance(min(self._dt_s, LONGEST_FRAME_S))
        self._show()
        before_s, self._shown_s = self._shown_s, time.perf_counter()
        self._dt_s = max(round((self._shown_s - before_s) / REFRESH_S), 1) * REFRESH_S
        (self.gaps_s if self._screen == screen else self.openings_s).append(self._dt_s)
        return self._dt_s

    def run(self, seconds: float, until: Callable[[], object] = lambda: False) -> None:
        while seconds > 0 and not until():
            seconds -= self.frame()

    def glide(self, start: tuple[int, int], end: tuple[int, int], frames: int) -> None:
        for step in range(1, frames + 1):
            x, y = (round(a + (b - a) * step / frames) for a, b in zip(start, end, strict=True))
            self.frame(Pointer(PointerPhase.MOVE, x, y))

    def drag(self, start: tuple[int, int], end: tuple[int, int], frames: int = 1) -> None:
        self.frame(Pointer(PointerPhase.MOVE, *start))
        self.frame(Pointer(PointerPhase.PRESS, *start))
        self.glide(start, end, frames)
        self.frame(Pointer(PointerPhase.RELEASE, *end))

    def figures(self) -> dict[str, float]:
        gaps_s = self.gaps_s
        return {
            "frames": len(gaps_s),
            "frames_per_s": len(gaps_s) / sum(gaps_s),
            "on_time": sum(gap_s < 1.5 * REFRESH_S for gap_s in gaps_s) / len(gaps_s),
            "gaps_over_50_ms": sum(gap_s > _LONG_GAP_S + REFRESH_S / 2 for gap_s in gaps_s),
            "longest_gap_s": max(gaps_s),
            "longest_opening_s": max(self.openings_s, default=0.0),
        }

    @property
    def _screen(self) -> tuple[int, ...]:
        return (id(self.app.scene), *map(id, self.app.scene.ui.dialogs))

    def _show(self) -> None:
        self.app.window.before_drawing()
        now_s = time.perf_counter()
        time.sleep(math.ceil(now_s / REFRESH_S) * REFRESH_S - now_s)


@contextmanager
def timed_window(size: tuple[int, int]) -> Iterator[TimedWindow]:
    find_display()
    with scratch_home(Settings(quality=Quality.NORMAL, turn_cards_at_once=True)) as home:
        app = open_app(home, size)
        try:
            with real_time():
                yield TimedWindow(app)
        finally:
            app.close()
