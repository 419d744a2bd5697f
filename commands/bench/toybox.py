"""The window, with 300 pieces on the toy box's table."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path

from commands.bench.window_figures import find_display, measure_window
from commands.robot import scratch_home
from match.settings import Quality, Settings
from match.toybox.saved import SavedTable, encode_table
from match.toybox.starters import STARTERS
from match.toybox.survey import Stance
from physics.engine.stepping import TICK_S
from physics.pieces.layout import Layout, Placed
from rules.events import Kind
from scenes.background import real_time
from scenes.navigator import open_app
from scenes.play.destinations import OpenToyBox
from scenes.toybox.scene import ToyBoxScene

PIECES = 300
_SITES = {
    "castle": (0, 0),
    "logs": (-220, 0),
    "pulling": (220, 0),
    "temple": (0, 200),
    "bridge": (0, -250),
}


def town() -> Layout:
    """Five of the shipped buildings, and cubes to make up the number."""
    pieces = [
        replace(each, pose=each.pose._replace(x=each.pose.x + x, y=each.pose.y + y))
        for name, (x, y) in _SITES.items()
        for each in STARTERS[name].layout
    ]
    spots = ((-100 + 30 * number, 280) for number in range(PIECES - len(pieces)))
    return (*pieces, *(Placed(Kind.CUBE, Stance(Kind.CUBE).pose(spot)) for spot in spots))


@contextmanager
def _on_file() -> Iterator[OpenToyBox]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "town.json")
        path.write_bytes(encode_table(SavedTable(town())))
        yield OpenToyBox(path)


def three_hundred(quality: Quality) -> dict[str, object]:
    """The camera circles, while a brick follows the pointer over the buildings."""
    with _on_file() as toy_box:
        return {"pieces": len(town()), **asdict(measure_window(toy_box, quality))}


def collapse(quality: Quality) -> dict[str, object]:
    """A stone is sent at the log tower, at full power and with no slow motion."""
    find_display()
    settings = Settings(quality=quality, muted=True)
    with real_time(), _on_file() as toy_box, scratch_home(settings) as home:
        app = open_app(home)
        try:
            app.show(scene := ToyBoxScene(app, toy_box))
            while not scene.box.is_settled:
                app.advance(1 / 60)
            app.window.draw()
            aim = scene.worker.hands.aim_new(Kind.STONE, 0, (-316, -113))
            aim.pull(-90, 1)
            aim.point_at((-216, -30, 30))
            scene.worker.hands.flick(aim)
            table, frames_s, most_awake = scene.box.table, [1 / 60], 0
            while not scene.box.is_calm:
                began_s = time.perf_counter()
                app.advance(frames_s[-1])
                if scene.view.director:
                    scene.view.director.skip()
                app.redraw()
                app.draw_if_due()
                frames_s.append(time.perf_counter() - began_s)
                most_awake = max(most_awake, len(table.awake))
        finally:
            app.close()
    return {
        "most_awake": most_awake,
        "clock_speed": table.ticks * TICK_S / sum(frames_s),
        "median_frame_s": statistics.median(frames_s),
        "slowest_frame_s": max(frames_s),
    }
