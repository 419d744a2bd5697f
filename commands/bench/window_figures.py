"""Measures the real window. With no display, it uses Xvfb."""

import os
import statistics
import subprocess
import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path

from panda3d.core import SceneGraphAnalyzer

from commands.robot import private_display, scratch_home
from match.base import Match
from match.settings import Quality, Settings
from scenes.background import real_time
from scenes.engine.app import App
from scenes.engine.host import Destination
from scenes.input.events import Pointer, PointerPhase
from scenes.navigator import open_app
from scenes.play.destinations import Start

FRAME_S = 1 / 60
# Long enough for a hand that nobody holds to stop swaying, and then for the imps to stop blinking.
UNTOUCHED_S = 16
FIRST_FRAME = """
from commands.cli import parse
from match.files.home import home_folder
from scenes.navigator import open_app

arguments = parse([])
app = open_app(home_folder())
arguments.module.opening(arguments)(app)
app.advance(0)
app.window.draw()
print(flush=True)
app.close()
"""


@dataclass(frozen=True)
class WindowFigures:
    frames_per_s: float
    draw_calls: int
    # The median frame's work but for drawing. It includes any physics that the scene runs.
    python_ms: float
    # The share of one core that the process takes while nobody does anything.
    idle_cpu: float
    # The whole process's peak, so measure in a fresh one. None where the system doesn't say.
    memory_mb: float | None


def find_display() -> None:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        private_display()


def draw_calls(app: App) -> int:
    """In the last frame drawn: shadows, table, second view and panels together."""
    analyzer = SceneGraphAnalyzer()
    for output in app.window.engine.get_windows():
        for region in output.get_active_display_regions():
            if drawn := region.make_cull_result_graph():
                analyzer.add_node(drawn)
    return analyzer.get_num_geoms()


def peak_memory_mb() -> float | None:
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def _idle_cpu(app: App, seconds: float) -> float:
    threading.Timer(seconds, app.quit).start()
    start, used = time.perf_counter(), time.process_time()
    app.run()
    app.running = True
    return (time.process_time() - used) / (time.perf_counter() - start)


@real_time()
def measure_window(
    shown: Match | Destination, quality: Quality, seconds: float = 4.0
) -> WindowFigures:
    """At 1280 × 720, circling the whole table. It should be a person's go, or bots will play on."""
    find_display()
    with scratch_home(Settings(quality=quality, muted=True, turn_cards_at_once=True)) as home:
        app = open_app(home)
        try:
            app.go(Start(shown) if isinstance(shown, Match) else shown)
            for _ in range(round(UNTOUCHED_S / FRAME_S)):
                app.advance(FRAME_S)
            app.window.draw()
            idle_cpu = _idle_cpu(app, seconds)
            scene = app.scene
            scene.camera.frame((0, 0, 100), 340, 0, 35, seconds=0)
            thinking_s, calls, start = list[float](), 0, time.perf_counter()
            while (began := time.perf_counter()) < start + seconds:
                app.take_events()
                # A moving pointer keeps a hand awake, and its piece and guides on the move.
                app.handle(Pointer(PointerPhase.MOVE, 600 + len(thinking_s) % 80, 340))
                scene.camera.orbit(1, 0)
                app.advance(FRAME_S)
                thinking_s.append(time.perf_counter() - began)
                if not app.draw_if_due():
                    raise RuntimeError("a frame was not drawn")
                calls = calls or draw_calls(app)
            rate = len(thinking_s) / (time.perf_counter() - start)
        finally:
            app.close()
    return WindowFigures(
        rate, calls, 1000 * statistics.median(thinking_s), idle_cpu, peak_memory_mb()
    )


def launch_seconds(runs: int = 3) -> float:
    """The median of a few first starts."""
    find_display()
    times = []
    for _ in range(runs):
        with scratch_home(Settings()):
            times.append(first_frame_seconds())
    return statistics.median(times)


def first_frame_seconds() -> float:
    """From starting Python to the menu's first frame."""
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-c", FIRST_FRAME], cwd=Path(__file__).parents[2], stdout=subprocess.PIPE
    ) as program:
        if not (program.stdout and program.stdout.readline()):
            raise RuntimeError("the menu did not open")
        return time.perf_counter() - start
