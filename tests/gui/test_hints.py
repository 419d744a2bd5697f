"""Each challenge's hint is made from its solution, so copying it earns a star."""

from dataclasses import replace

import pytest

from match.challenge_plan import Goal
from match.challenges.shelf import Endless, shipped_rows
from match.setup import Steadiness
from physics.pieces.sizes import TABLE_RADIUS_MM
from scenes.challenges.destinations import TakeChallenge
from scenes.challenges.solo import Solo

ROWS = [
    [each for each in row if not isinstance(each.challenge, Endless)]
    for row in shipped_rows().values()
    if row[-1].challenge.plan.goal is not Goal.BELL
]
_QUICK = ("mind-the-gap", "putting", "missing-domino", "loose-bricks", "over-the-wall", "keyhole")


def open_with_hints(robot, listed):
    solo = Solo(robot.app, listed, [])
    solo.player = replace(solo.player, hand=Steadiness.STEADY)
    robot.app.go(TakeChallenge(solo))
    robot.run(0)
    robot.scene.is_hinted = True


def copy_the_hints(robot):
    scene, attempt = robot.scene, robot.scene.attempt
    for _gesture in range(20):
        robot.run(0.1, 0.1)
        robot.wait(lambda: scene.hint_drag or attempt.stars or attempt.is_over, 30, 0.1)
        if not (drag := scene.hint_drag) or attempt.stars:
            break
        robot.move(*drag.start)
        robot.run(0)
        robot.press()
        for step in range(1, 6):
            robot.move(*(drag.start + (drag.end - drag.start) * step / 5))
            robot.run(0.2, 0.1)
        robot.run(0.6, 0.1)
        robot.release()
    return attempt.stars


def failures(robot, challenges):
    failed = []
    for listed in challenges:
        open_with_hints(robot, listed)
        if not copy_the_hints(robot):
            failed.append(listed.key)
    return failed


def test_copying_a_hint_of_each_kind_earns_a_star(launch):
    chosen = [each for row in ROWS for each in row if each.key in _QUICK]
    assert len(chosen) == len(_QUICK) and failures(launch(size=(1280, 720)), chosen) == []


@pytest.mark.soak
@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0].key)
def test_copying_any_hint_earns_a_star(launch, row):
    assert failures(launch(size=(1280, 720)), row) == []


def listed_as(key):
    return next(each for row in ROWS for each in row if each.key == key)


def hold_at(robot, x, y):
    robot.move(x, y)
    robot.run(0.2)
    robot.press()
    robot.run(1, 0.1)
    robot.release()
    robot.wait(lambda: not robot.scene.attempt.is_busy, 20, 0.1)
    robot.run(0.2)


@pytest.mark.parametrize("rise_px", [-40, 50])
def test_a_bridge_and_its_imp_need_no_judgement_of_depth(launch, rise_px):
    robot = launch(size=(1280, 720))
    open_with_hints(robot, listed_as("mind-the-gap"))
    x, y = robot.place_of((0, 0, 96))
    robot.run(1, 0.1)
    robot.click("tip")
    hold_at(robot, x, y)
    hold_at(robot, x, y - rise_px)
    assert robot.scene.attempt.stars


def test_a_domino_stands_in_the_gap_that_is_pointed_at_and_can_be_taken_back(launch):
    robot = launch(size=(1280, 720))
    open_with_hints(robot, listed := listed_as("missing-domino"))
    robot.run(1, 0.1)
    robot.click("turn")
    robot.click("turn")
    step, attempt = listed.challenge.solution[0], robot.scene.attempt
    hold_at(robot, *robot.place_of((step.x, step.y, 20)))
    (new,) = attempt.box.poses.keys() - attempt.stakes.opening.keys()
    assert attempt.box.poses[new].z == pytest.approx(24, abs=0.5)
    robot.click("undo")
    assert attempt.pieces_left == 3 and not robot.has("undo")


@pytest.mark.parametrize("key", ["soft-landing", "putting"])
def test_a_drag_right_up_to_the_rings_stops_in_them(launch, key):
    robot = launch(size=(1280, 720))
    open_with_hints(robot, listed := listed_as(key))
    robot.wait(lambda: robot.scene.hint_drag)
    robot.move(*robot.scene.hint_drag.start)
    robot.press()
    robot.move(*robot.place_of((*listed.challenge.plan.ring.centre, 0)))
    robot.run(0.2)
    robot.release()
    robot.wait(lambda: robot.match.pieces_used and not robot.match.is_busy)
    assert robot.match.stars


def test_the_result_shows_a_tower_as_it_fell(launch):
    robot = launch(size=(1280, 720))
    open_with_hints(robot, listed_as("knock-it-down"))
    copy_the_hints(robot)
    robot.wait(lambda: robot.scene.ui.dialogs)
    robot.run(2)
    assert robot.scene.view.renderer.shown.keys() > robot.match.box.poses.keys()


def test_the_edge_is_in_the_picture_before_and_after_a_cube_goes_over_it(launch):
    robot = launch(size=(1280, 720))
    open_with_hints(robot, listed_as("cliff-edge"))

    def shows_the_edge():
        x, y = robot.place_of((0, TABLE_RADIUS_MM, 0))
        return 0 < x < 1280 and 0 < y < 720

    while not robot.match.is_over:
        robot.wait(lambda: robot.scene.hint_drag and not robot.scene.camera.gliding, 30, 0.1)
        assert shows_the_edge()
        x, y = robot.scene.hint_drag.start
        robot.move(x, y)
        robot.press()
        robot.move(x, 2)
        robot.run(0.2)
        robot.release()
        robot.run(0.2)
        robot.wait(lambda: not robot.match.is_busy, 30, 0.1)
    robot.wait(lambda: robot.scene.ui.dialogs)
    robot.run(2, 0.1)
    assert robot.shows("fell off the table") and shows_the_edge()
