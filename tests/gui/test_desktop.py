"""The program by itself, under a real window manager."""

import json
import sys
import time
from pathlib import Path

import pytest

from match.settings import Quality, Settings, SettingsFile
from tests.desktop import MAIN, Desktop, keep_window_at, until

TITLE_BAR_PX = 20

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs X and Openbox")


@pytest.fixture(autouse=True)
def _low_quality(home):
    SettingsFile(home).save(Settings(quality=Quality.LOW, muted=True))


def open_game(desktop, *words):
    program = desktop.start(sys.executable, MAIN, *words)
    return program, desktop.window()


def close_game(desktop, program, window):
    desktop.close(window)
    assert program.wait(60) == 0


def is_within(area, left, width, height):
    x, y, across, down = area
    return left <= x <= left + width - across and TITLE_BAR_PX <= y <= height - down


@pytest.mark.parametrize("size", [(1024, 600), (1280, 720)])
def test_the_whole_window_is_on_a_small_screen(size):
    with Desktop("{}x{}".format(*size)) as desktop:
        area = desktop.area(open_game(desktop)[1])
        assert is_within(area, 0, *size) and area[2] > 0.9 * size[0]


@pytest.mark.parametrize("kept_x", [None, 700, 5000])
def test_the_whole_window_is_on_one_of_two_monitors(home, kept_x):
    if kept_x:
        keep_window_at(home, kept_x, 90, 900, 500)
    with Desktop("2048x768") as desktop:
        desktop.split_in_two(1024, 768)
        area = desktop.area(open_game(desktop)[1])
        assert any(is_within(area, left, 1024, 768) for left in (0, 1024)), area


def test_full_screen_fills_the_monitor_that_the_window_is_on(home):
    keep_window_at(home, 700, 90, 400, 300)
    with Desktop("1280x480") as desktop:
        desktop.split_in_two(640, 480)
        window = open_game(desktop)[1]
        for wanted in ((700, 90, 400, 300), (640, 0, 640, 480), (700, 90, 400, 300)):
            until(lambda: desktop.area(window) == wanted, 30)  # noqa: B023
            desktop.xdotool("key", "F11")


def test_size_and_place_outlast_full_screen_and_quitting():
    with Desktop("1280x800") as desktop:
        program, window = open_game(desktop)
        until(lambda: desktop.area(window) == (8, 56, 1264, 688), 30)
        desktop.ask("wmctrl", "-i", "-r", window, "-e", "0,130,70,820,610")
        until(lambda: desktop.area(window)[2:] == (820, 610))
        chosen = desktop.area(window)
        for wanted in ((0, 0, 1280, 800), chosen, (0, 0, 1280, 800)):
            desktop.xdotool("key", "F11")
            until(lambda: desktop.area(window) == wanted, 30)  # noqa: B023
        close_game(desktop, program, window)

        program, window = open_game(desktop)
        until(lambda: desktop.area(window) == (0, 0, 1280, 800), 30)
        desktop.xdotool("key", "F11")
        until(lambda: desktop.area(window) == chosen, 30)
        close_game(desktop, program, window)

        window = open_game(desktop)[1]
        until(lambda: desktop.area(window) == chosen, 30)


def test_bots_wait_while_the_window_is_minimised(home):
    def moves():
        return sum(len(json.loads(p.read_bytes())["moves"]) for p in home.glob("games/*.json"))

    def cpu_ticks():
        return sum(map(int, Path(f"/proc/{program.pid}/stat").read_text().split()[13:15]))

    def is_at_rest():
        before = (moves(), cpu_ticks())
        time.sleep(2)
        return moves() == before[0] and cpu_ticks() - before[1] <= 4

    with Desktop("800x600") as desktop:
        program, window = open_game(desktop, "play", "plunder", "--players", "bot:easy,bot:easy")
        until(moves)
        desktop.xdotool("windowminimize", "--sync", window)
        until(is_at_rest, 15)
        made = moves()
        desktop.xdotool("windowactivate", "--sync", window)
        until(lambda: moves() > made)
