"""Gestures that are interrupted, made without a mouse, or made on a slow machine."""

import math
from dataclasses import replace

import pytest
from panda3d.core import TransparencyAttrib

from commands.robot.implosion import (
    flick_regardless,
    hover,
    imp_of,
    pull_back,
    set_down,
    wait_for_go,
)
from match.setup import Steadiness
from match.table.session import Stage
from physics.pieces.forms import FULL_POWER_MM_S
from physics.pieces.plane import turned
from scenes.table.gestures.gesture import DOZE_AFTER_S
from tests.gui.implosion_table import sit_down
from tests.match.implosion.playing import lower, new_game, place


def test_a_tap_or_a_press_from_before_the_hand_over_never_places(launch):
    robot = sit_down(launch, new_game((0, 3)))
    hover(robot)
    for _ in range(3):
        robot.press()
        robot.run(0.15)
        robot.release()
        robot.run(0.1)
    assert robot.match.stage is Stage.HOLDING
    set_down(robot)
    robot.press()
    wait_for_go(robot)
    robot.run(1)
    robot.release()
    assert (robot.match.stage, robot.match.move_count) == (Stage.HOLDING, 1)


def test_letting_go_in_front_of_the_stack_says_so(launch):
    robot = sit_down(launch, new_game((0, 3)))
    set_down(robot, 0, -20)
    robot.run(0.3)
    assert robot.match.move_count == 0
    assert robot.shows("too near")


def test_no_gesture_sticks(launch):
    robot = sit_down(launch, new_game((0, 2), (0, 1)))
    hand = robot.match.hand
    hover(robot)
    robot.press()
    robot.run(0.4)
    robot.lose_focus()
    robot.release()
    robot.run(0.4)
    assert hand.gap_mm > 8
    robot.press()
    robot.move(3000, 2000)
    robot.run(0.1)
    robot.release()
    robot.run(0.4)
    assert hand.gap_mm > 8
    hover(robot)
    robot.press()
    robot.key_down("Shift_L")
    hover(robot, 8)
    robot.run(0.3)
    assert math.dist(hand.pose[:2], hand.centre) == pytest.approx(2, abs=0.3)
    robot.release()
    robot.key_up("Shift_L")
    set_down(robot)
    for cancel in (lambda: robot.key("Escape"), lambda: robot.click(button=3), robot.lose_focus):
        pull_back(robot, (0, 0), 0.5)
        assert robot.match.aim.power > 0.4
        cancel()
        robot.release()
        robot.run(0.1)
        assert (robot.match.stage, robot.match.aim.power) == (Stage.AIMING, 0)


def test_a_pull_far_outside_the_window_is_capped_and_its_hit_counts(launch):
    robot = sit_down(launch, new_game((0, 1), (0, 2)), size=(800, 600))
    pull_back(robot, imp_of(robot, 1), 0.5)
    aim, across = robot.match.aim, robot.app.controllers.mouse.place[0]
    robot.move(across, 2100)
    while aim.heading_deg < 20:
        across += 60
        robot.move(across, 2100)
    robot.release()
    assert math.hypot(*robot.match.release.played.velocity_mm_s) == pytest.approx(FULL_POWER_MM_S)
    robot.wait(lambda: robot.shows("It hit P1’s screen."))
    assert robot.match.state.card.number == 2


@pytest.mark.parametrize("size", [(800, 600), (1680, 720), (700, 1100)])
def test_the_pointer_and_the_power_mean_the_same_in_any_window(launch, size):
    robot = sit_down(launch, new_game((0, 1)), size=size)
    pull_back(robot, (0, 0), 0.25)
    assert robot.match.aim.power == pytest.approx(0.25, abs=0.02)
    robot.release()
    flick_regardless(robot, (0, 0), 0.25)
    hover(robot, -5, 3)
    robot.run(0.3)
    hand = robot.match.hand
    x, y = turned((-5, 3), robot.scene.camera.view.heading_deg)
    assert hand.pose[:2] == pytest.approx((hand.centre[0] + x, hand.centre[1] + y), abs=0.4)


def test_click_click_places_and_flicks(launch):
    robot = sit_down(launch, new_game((0, 1), (0, 2)))
    robot.app.change_settings(replace(robot.app.settings, click_click=True))
    for _warned_and_meant in range(2):
        robot.click((*robot.match.aim.spot, 8))
        robot.move(robot.app.controllers.mouse.place[0], robot.app.controllers.mouse.place[1] + 30)
        robot.click()
    assert robot.match.stage is Stage.MOVING
    hover(robot)
    robot.click()
    robot.run(0.5)
    robot.click()
    wait_for_go(robot)
    assert robot.match.scores == (0.5, 0)


def test_turns_by_keyboard_alone(launch):
    robot = sit_down(launch, new_game((0, 2), (1, 1), (0, 3)))
    match = robot.match

    def hold(key, until):
        robot.key_down(key)
        robot.wait(until)
        robot.key_up(key)

    for _ in range(2):
        wait_for_go(robot)
        hold("Left", lambda: match.hand.target[0] >= match.hand.centre[0] - 0.5)
        hold("q", lambda: match.hand.yaw_deg > 10)
        hold("space", lambda: match.hand.gap_mm < 0.7)
    wait_for_go(robot)
    assert match.scores == (2, 0)
    robot.key("Tab")
    assert match.aim.place.local(match.aim.spot)[0] < 0
    hold("Up", lambda: robot.scene.gesture.planned_power > 0.7)
    hold("Left", lambda: (match.aim.heading_deg - 180 + 180) % 360 - 180 > -12)
    robot.key_down("space")
    robot.run(0.3)
    robot.key_up("space")
    robot.wait(lambda: robot.shows("A hit on P0!"))


def test_a_fall_ends_the_same_at_any_frame_rate_and_through_a_stall(launch):
    def result(frame_s, stall_s=0):
        match = new_game((0, 6))
        for _ in range(4):
            place(match, 2)
        robot = sit_down(launch, match)
        lower(match, 8.5)
        match.let_go()
        robot.run(0.25, frame_s)
        robot.run(stall_s, stall_s or frame_s)
        robot.wait(lambda: match.move_count == 5, frame_s=frame_s)
        return match.moves[-1].fell, match.moves[-1].motion

    assert result(1 / 15) == result(1 / 240) == result(1 / 60, stall_s=2)


def test_a_swaying_hand_rests_when_nobody_is_there_and_wakes_at_a_touch(launch):
    robot = sit_down(launch, new_game((0, 2), hand=Steadiness.NORMAL))
    robot.run(DOZE_AFTER_S + 1)
    resting = robot.match.hand.pose
    robot.run(1)
    assert robot.match.hand.pose == resting
    robot.move(2, 2)
    robot.run(0.2)
    assert robot.match.hand.pose != resting


def test_a_screen_fades_while_it_is_in_the_way(launch):
    robot = sit_down(launch, new_game((0, 2)))
    nodes = robot.scene.root.find_all_matches("**/+GeomNode")

    def faded():
        return sum(node.get_transparency() == TransparencyAttrib.M_dual for node in nodes)

    assert faded() == 0
    robot.key_down("d")
    robot.run(2)
    robot.key_up("d")
    assert faded() == 1
