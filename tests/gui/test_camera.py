"""The player can move the camera about, and can't lose it."""

import random

import pytest
from panda3d.core import Vec3

from physics.pieces.sizes import TABLE_RADIUS_MM
from scenes.engine.camera import LOWEST_EYE_MM
from scenes.input.actions import KeyAction, Keymap
from tests.gui.test_window import Listener


@pytest.fixture
def robot(launch):
    robot = launch(size=(640, 400))
    robot.app.show(Listener(robot.app))
    robot.run(0)
    robot.scene.camera.frame((0, 0, 0), 300, 20, 45, seconds=0)
    return robot


def drag(robot, button):
    robot.move(300, 200)
    robot.press(button)
    robot.move(360, 170)
    robot.release(button)


@pytest.mark.parametrize(
    ("target", "pitch", "spot"), [((0, 0, 0), 45, (150, 90, 0)), ((0, 250, 170), 12, (0, 250, 300))]
)
def test_the_wheel_zooms_toward_the_pointer(robot, target, pitch, spot):
    camera = robot.scene.camera
    camera.frame(target, 250, 0, pitch, seconds=0)
    before = robot.place_of(spot)
    robot.move(*before)
    for _ in range(8):
        robot.click(button=4)
    assert camera.view.radius_mm < 110
    assert robot.place_of(spot) == pytest.approx(before, abs=10)


@pytest.mark.parametrize(("button", "key"), [(2, None), (1, "Control_L"), (3, "Control_L")])
def test_a_drag_slides_the_table_with_the_pointer_and_c_puts_it_back(robot, button, key):
    camera = robot.scene.camera
    view, (x, y) = camera.view, robot.place_of((0, 0, 0))
    if key:
        robot.key_down(key)
    drag(robot, button)
    if key:
        robot.key_up(key)
    assert robot.place_of((0, 0, 0)) == pytest.approx((x + 60, y - 30), abs=4)
    assert camera.view.rotation == view.rotation
    robot.key("c")
    robot.run(1)
    assert camera.view == view


def test_the_game_hears_nothing_of_a_drag_that_slides_the_camera(robot):
    robot.key_down("Control_L")
    drag(robot, 1)
    robot.press()
    robot.lose_focus()
    robot.release()
    assert set(robot.scene.heard) == {KeyAction.PAN}


def test_keys_alone_slide_it_but_not_while_it_is_held(robot):
    def hold(key):
        before = camera.view.target
        robot.key_down(key)
        robot.run(0.2)
        robot.key_up(key)
        return camera.view.target - before

    camera = robot.scene.camera
    robot.key_down("Control_L")
    assert hold("d").dot(camera.view.rotation.get_right()) > 30
    assert hold("w").dot(camera.view.rotation.get_up()) > 30
    assert camera.view.heading_deg == 20
    camera.held = True
    assert hold("a") == Vec3()


def test_no_steering_takes_it_under_the_table_or_away_from_it(robot):
    camera, chance = robot.scene.camera, random.Random(1)
    for _ in range(60):
        # Fitting points may leave the target under the table.
        points = [(chance.uniform(-400, 400), chance.uniform(-400, 400), 0) for _ in range(3)]
        camera.frame_points(points, chance.uniform(0, 360), chance.uniform(-20, 80), seconds=0)
        assert camera.position.z >= LOWEST_EYE_MM
        for _ in range(20):
            camera.orbit(chance.uniform(-90, 90), chance.uniform(-60, 40))
            camera.pan(chance.uniform(-900, 900), chance.uniform(-900, 900))
            camera.zoom_at(chance.uniform(0, 640), chance.uniform(0, 400), chance.uniform(0.2, 3))
            camera.apply()
            assert camera.view.target.xy.length() < TABLE_RADIUS_MM + 0.01
            assert 0 <= camera.view.target.z <= 400
            near_mm, forward = robot.app.scenery.lens.near, camera.view.rotation.get_forward()
            origin, lowest = camera.ray(320, 400)
            assert origin.z + lowest.z * near_mm / lowest.dot(forward) > 0


def test_a_key_that_the_player_chose_is_not_taken_by_a_newer_action():
    assert Keymap({"fine": "control"}).action("control") is KeyAction.FINE
