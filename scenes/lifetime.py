"""The window's life: choosing its quality at the first start, and ending safely."""

import signal
import statistics
import sys
import traceback
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime

from assets.language import _
from match.files.home import without_account
from match.files.storage import unused_path, write_atomically
from match.settings import Quality
from rules.errors import ToppletopError
from scenes.background import real_time
from scenes.engine.app import App
from scenes.menus.error import ErrorScene

# The first keeps up with a 60 Hz screen.
FAST_FRAME_S = 0.018
SLOW_FRAME_S = 0.045
TIMED_FRAMES = 3
CRASHED = 1


def quality_for(frame_s: float) -> Quality:
    if frame_s < FAST_FRAME_S:
        return Quality.HIGH
    return Quality.NORMAL if frame_s < SLOW_FRAME_S else Quality.LOW


def choose_quality(app: App) -> None:
    """From the first scene's frames. Best costs several times Normal, so it is timed for itself."""
    quality = quality_for(_frame_s(app, Quality.NORMAL))
    if quality is Quality.HIGH and _frame_s(app, Quality.HIGH) >= FAST_FRAME_S:
        quality = Quality.NORMAL
    app.change_settings(replace(app.settings, quality=quality))


def _frame_s(app: App, quality: Quality) -> float:
    """The very first frame also compiles the shaders."""
    app.scenery.set_quality(quality)
    return statistics.median(app.window.buffers.time_frames(1 + TIMED_FRAMES)[1:])


def report_error(app: App, error: Exception) -> list[str]:
    """Saves the game, writes a log, and gives sentences that say where both are."""
    details = without_account("".join(traceback.format_exception(error)))
    report = app.scene.rescue()
    log = unused_path(app.home / "logs", f"{datetime.now():%Y-%m-%d-%H%M}", ".log")
    try:
        system = f"Python {sys.version} on {sys.platform}, in {type(app.scene).__name__}"
        write_atomically(log, f"{system}\n{details}".encode(errors="replace"))
    except OSError:
        print(details, file=sys.stderr)
        return [*report, _("No log could be written.")]
    return [*report, _("What happened is written in {path}").format(path=log)]


@real_time()
def run_to_the_end(app: App, opening: Callable[[App], None]) -> int:
    signal.signal(signal.SIGTERM, lambda _number, _frame: app.quit())
    status, opened = 0, False
    try:
        while app.running:
            try:
                if not opened:
                    opened = True
                    opening(app)
                    app.advance(0)
                    if app.settings.quality is None:
                        choose_quality(app)
                app.run()
            except Exception as error:
                if isinstance(error, ToppletopError) and not app.has_opened:
                    raise
                status, report = CRASHED, report_error(app, error)
                print("toppletop: something went wrong.", *report, sep="\n", file=sys.stderr)
                if isinstance(app.scene, ErrorScene):
                    break
                app.show(ErrorScene(app, report))
    finally:
        app.close()
    return status
