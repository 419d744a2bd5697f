"""Drivers that fail in silence, cards that are slower than they seem, and fast screens."""

import json
import math
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from match.settings import Quality
from scenes import lifetime
from scenes.engine import app as app_module
from scenes.engine.scenery import Scenery
from tests.desktop import MAIN, Desktop

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs X and LD_PRELOAD")


@pytest.fixture
def driver(tmp_path):
    library = tmp_path / "driver.so"
    source = MAIN.parent / "tests/broken_driver.c"
    subprocess.run(["cc", "-shared", "-fPIC", "-o", library, source, "-ldl"], check=True)
    return {"LD_PRELOAD": str(library)}


def test_whatever_a_driver_leaves_out_the_first_frame_has_the_table_and_the_player_is_told(driver):
    command = [sys.executable, "-m", "tests.gui.on_a_broken_driver"]
    found = json.loads(subprocess.check_output(command, cwd=MAIN.parent, env=os.environ | driver))
    lowered = "This computer can't draw that picture, so it is now set to “{}”.".format
    for fault, quality, told in (
        ("none", Quality.HIGH, []),
        ("storage", Quality.LOW, [lowered("Fast")]),
        ("blit", Quality.LOW, [lowered("Fast")]),
        ("depths", Quality.NORMAL, [lowered("Normal")]),
        ("memory", Quality.HIGH, []),
        ("memory, enlarged", Quality.LOW, [lowered("Fast")]),
    ):
        assert (found[fault]["saved"], found[fault]["told"]) == (quality, told), fault
        assert found[fault]["warm_share"] > 0.3, fault
    assert found["meshes"]["warm_share"] < 0.15, "only the panels are left"
    assert "can't draw the table" in found["meshes"]["told"][0]
    assert found["meshes, later"]["told"] == []
    # The driver sleeps for this long, so no machine is too busy or too quick.
    assert min(found["queue"]) >= 0.4


def test_a_preset_that_is_not_drawn_fails_the_doctor(driver, tmp_path):
    with Desktop("480x360") as desktop:
        words = ("doctor", "--report", tmp_path / "report.json")
        doctor = desktop.start(sys.executable, MAIN, *words, env=driver | {"DRIVER_FAULT": "blit"})
        assert doctor.wait(120) == 1
    checks = json.loads((tmp_path / "report.json").read_bytes())["checks"]
    failed = {check["name"]: check["detail"] for check in checks if not check["ok"]}
    assert failed == {"presets": "the graphics driver can't draw Normal, Best"}


@pytest.mark.parametrize(
    ("normal_s", "best_s", "chosen"),
    [
        (0.004, 0.012, Quality.HIGH),
        (0.012, 0.04, Quality.NORMAL),
        (0.03, 0.1, Quality.NORMAL),
        (0.06, 0.2, Quality.LOW),
    ],
)
def test_the_first_start_gives_best_only_to_a_card_that_keeps_up_with_it(
    launch, monkeypatch, normal_s, best_s, chosen
):
    app, tried = launch(size=(320, 240)).app, []
    costs_s = {Quality.NORMAL: normal_s, Quality.HIGH: best_s}
    monkeypatch.setattr(Scenery, "set_quality", lambda _scenery, quality: tried.append(quality))
    app.window.buffers.time_frames = lambda count: [9] + [costs_s[tried[-1]]] * (count - 1)
    lifetime.choose_quality(app)
    assert app.settings.quality is chosen


@pytest.mark.parametrize("rate_hz", [60, 120, 144, 240])
def test_a_moving_picture_misses_no_refresh_of_the_screen(launch, monkeypatch, rate_hz):
    """On a made-up clock, where a sleep overruns by a millisecond and a frame waits its turn."""
    app, clock, shown = launch(size=(320, 240)).app, SimpleNamespace(now_s=0.0), []

    def sleep(seconds):
        clock.now_s += seconds + 0.001 * (seconds > 0)

    def draw():
        shown.append(math.floor((clock.now_s + 0.002) * rate_hz) + 1)
        clock.now_s = shown[-1] / rate_hz
        app.running = len(shown) < 30

    fake_time = SimpleNamespace(perf_counter=lambda: clock.now_s, sleep=sleep)
    monkeypatch.setattr(app_module, "time", fake_time)
    monkeypatch.setattr(app.window, "draw", draw)
    monkeypatch.setattr(app, "lower_quality_if_failed", lambda: None)
    app.scene.tweens.add(10)
    app.run()
    assert shown == list(range(1, 31))
