"""The shell by itself, on a bare table."""

import os
import time

import numpy as np
import pytest
from panda3d.core import Point3
from PIL import ImageGrab

from assets.solids import box
from match.settings import Quality, SettingsFile
from scenes.engine.camera import Margins
from scenes.engine.frame_pace import FramePace
from scenes.engine.looks import unlit
from scenes.engine.scene import Scene
from scenes.input.actions import KeyAction
from scenes.input.events import Key, PointerPhase, Typed, join_repeat
from scenes.lifetime import quality_for

MAGENTA = (255, 0, 255)


class Listener(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.heard = []

    def on_pointer(self, event):
        if event.phase is not PointerPhase.MOVE:
            self.heard.append((event.phase, event.x, event.y))

    def on_action(self, action):
        self.heard.append(action)


@pytest.fixture
def robot(launch):
    robot = launch()
    robot.app.show(Listener(robot.app))
    robot.run(0)
    return robot


def test_many_events_in_one_slow_frame_keep_their_order_and_places(robot):
    words = "mousemove 100 110 mousedown 1 mousemove 150 160 keydown q keyup q mousemove 200 210"
    robot.xdotool(*f"{words} mouseup 1 mousemove 300 310 click 1 mousemove 400 410".split())
    robot.wait(lambda: robot.app.controllers.mouse.place == (400, 410))
    assert robot.scene.heard == [
        (PointerPhase.PRESS, 100, 110),
        KeyAction.TURN_LEFT,
        (PointerPhase.RELEASE, 200, 210),
        (PointerPhase.PRESS, 300, 310),
        (PointerPhase.RELEASE, 300, 310),
    ]


def test_letting_go_outside_the_window_cancels(robot):
    robot.press()
    robot.move(2000, 900)
    robot.release()
    assert robot.scene.heard == [(PointerPhase.PRESS, 1, 1), (PointerPhase.CANCEL, 2000, 900)]


def test_switching_windows_cancels_the_drag_and_lets_go_of_keys(robot):
    robot.press()
    robot.key_down("Left")
    robot.lose_focus()
    robot.release()
    assert robot.scene.heard == [
        (PointerPhase.PRESS, 1, 1),
        KeyAction.LEFT,
        (PointerPhase.CANCEL, 1, 1),
    ]
    assert not robot.scene.held(KeyAction.LEFT)


def test_shift_swallows_nothing(robot):
    robot.press()
    robot.key_down("Shift_L")
    robot.key("e")
    assert robot.scene.held(KeyAction.FINE)
    robot.release()
    assert robot.scene.heard[1:] == [
        KeyAction.FINE,
        KeyAction.TURN_RIGHT,
        (PointerPhase.RELEASE, 1, 1),
    ]


@pytest.mark.parametrize("size", [(800, 600), (2520, 1080), (700, 1200), (3840, 2160)])
def test_at_any_size_nothing_is_stretched_and_the_pointer_picks_what_is_drawn(robot, size):
    spot, camera = Point3(120, -80, 0), robot.scene.camera
    unlit(box((20, 20, 0.2), MAGENTA).node(robot.scene.root)).set_pos(spot)
    camera.margins = Margins(200, 70, 0, 40)
    corners = [(x, y, 0) for x in (-200, 200) for y in (-200, 200)]
    camera.frame_points(corners, 0, 90, seconds=0)
    robot.resize(*size)
    robot.click(spot)
    _, x, y = robot.scene.heard[0]
    assert (camera.point_at(x, y) - spot).length() < 1
    green = robot.shot().getchannel("G").point(lambda level: 255 * (level == 0))
    left, top, right, bottom = green.getbbox()
    assert right - left == pytest.approx(bottom - top, abs=1)
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((x, y), abs=1.5)
    for corner in corners:
        x, y = robot.place_of(corner)
        assert 0 <= x <= size[0] and 0 <= y <= size[1]


def test_the_camera_answers_drag_wheel_and_keys_unless_it_is_held(robot):
    def work():
        views = [camera.view]
        robot.press(3)
        robot.move(robot.app.controllers.mouse.place[0] + 50, 40)
        robot.release(3)
        views.append(camera.view)
        robot.click(button=4)
        views.append(camera.view)
        for key in "az":
            robot.key_down(key)
            robot.run(0.2)
            robot.key_up(key)
            views.append(camera.view)
        return len({(view.heading_deg, view.radius_mm) for view in views})

    camera = robot.scene.camera
    assert work() == 5
    camera.held = True
    assert work() == 1


def test_a_move_of_the_pointer_during_slow_work_is_not_lost(robot):
    robot.xdotool("mousemove", 200, 150)
    window, deadline = robot.app.window, time.monotonic() + 30
    while window.reader.place != (200, 150) and time.monotonic() < deadline:
        window.poll_while_busy()
    window.poll_while_busy()
    robot.app.take_events()
    assert robot.app.controllers.mouse.place == (200, 150)


def test_frames_are_drawn_only_when_something_changes(robot, monkeypatch):
    # On a busy machine, rough frames would be drawn again.
    monkeypatch.setattr(FramePace, "can_be_smooth", lambda _pace, _now_s: True)

    def frames_in(seconds):
        return sum(robot.run(0) or robot.app.draw_if_due() for _ in range(round(seconds * 30)))

    frames_in(0.2)
    assert frames_in(2) == 0
    robot.scene.tweens.add(0.1)
    assert 3 <= frames_in(1) <= 4


def test_better_presets_draw_shadows_and_smooth_edges(launch):
    robot = launch(size=(800, 600))
    robot.click("settings")
    shades = []
    for preset in range(3):
        robot.click(f"quality:{preset}")
        assert robot.app.scenery.has_shadows == (preset > 0)
        shades.append(sum(robot.scene.photograph().convert("L").tobytes()))
    assert shades[0] > max(shades[1:]) > 0.9 * shades[0]
    assert SettingsFile(robot.app.home).settings.quality is Quality.HIGH


def test_the_first_start_picks_a_preset_from_the_frame_time():
    assert [quality_for(s) for s in (0.1, 0.03, 1 / 60)] == list(Quality)


def test_a_repeat_that_is_split_between_frames_is_not_a_release():
    up, down, other = Key("space", down=False), Key("space", down=True), Key("q", down=True)
    assert join_repeat([up], [Typed(" "), down]) == [Typed(" "), Key("space", True, repeat=True)]
    assert join_repeat([up], [other]) == [up, other]


def test_a_frame_without_smooth_edges_is_the_same_picture_and_leaves_no_trace(launch):
    robot = launch(size=(400, 300))
    robot.app.scenery.set_quality(Quality.NORMAL)
    shots = []
    for smooth in (True, False, True):
        robot.app.scenery.set_smooth(smooth)
        shots.append(np.asarray(robot.shot(), dtype=float))
    assert 0 < np.abs(shots[0] - shots[1]).mean() < 3
    assert (shots[0] == shots[2]).all()


def test_taking_the_tables_picture_leaves_the_panels_on_the_screen(launch):
    def on_screen():
        return np.asarray(ImageGrab.grab((0, 0, 800, 600), xdisplay=os.environ["DISPLAY"]), float)

    robot = launch("play", "plunder", "--players", "Ann,Bo", size=(800, 600))
    whole = np.asarray(robot.shot(), float)
    bare = np.asarray(robot.scene.photograph(), float)
    changed = np.abs(whole - bare).max(axis=2) > 8
    assert 0.02 < changed.mean() < 0.5
    assert np.abs(on_screen() - whole)[changed].mean() < 2


def test_multisampling_is_left_out_at_4k_and_comes_back_in_a_smaller_window(launch):
    robot, samples = launch(), []
    robot.app.scenery.set_quality(Quality.NORMAL)
    for size in ((3840, 2160), (800, 600)):
        robot.resize(*size)
        assert robot.app.scenery.can_draw()
        outputs = robot.app.window.engine.get_windows()
        samples.append(max(each.get_fb_properties().multisamples for each in outputs))
    assert samples == [0, 4]
