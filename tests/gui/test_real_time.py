"""The window as a player has it: physics in a second process, and slow work on threads."""

import time

import pytest
from PIL import ImageChops

from commands.robot.toybox import set_down
from match.toybox.saved import read_table
from match.toybox.shelf import own_tables
from physics.engine.engine import DirectLine
from physics.engine.worker import WORKER, WorkerLine
from rules.events import Kind
from scenes import lifetime
from scenes.background import real_time
from scenes.engine.app import App


def flick_at_the_logs(robot):
    robot.click("toybox")
    robot.click("starter:logs")
    robot.wait(lambda: robot.scene.box.is_settled)
    hands = robot.scene.worker.hands
    aim = hands.aim_new(Kind.STONE, 0, (-96, -113))
    aim.pull(0, 1)
    aim.point_at((4, -30, 30))
    assert hands.flick(aim)
    return robot.scene.box


def test_a_collapse_ends_the_same_under_the_robot_and_in_real_time(launch):
    box = flick_at_the_logs(robot := launch())
    before = dict(box.poses)
    robot.wait(lambda: box.is_settled)
    assert isinstance(box.table.line, DirectLine) and box.poses != before
    with real_time():
        live = flick_at_the_logs(robot := launch())
        robot.wait(lambda: live.is_settled, frame_s=1 / 144)
        assert isinstance(live.table.line, WorkerLine) and live.poses == box.poses


@pytest.mark.parametrize("game", ["implosion", "siege"])
def test_bots_make_the_same_moves_under_the_robot_and_in_real_time(launch, game):
    def first_moves():
        robot = launch("play", game, "--players", "bot:normal,bot:hard", "--seed", 4)
        robot.wait(lambda: robot.match.move_count >= 3, seconds=120)
        return [robot.match.played(number).move for number in range(3)]

    moves = first_moves()
    with real_time():
        assert first_moves() == moves


def test_frames_go_on_while_the_physics_gives_no_answer(launch, monkeypatch):
    with real_time():
        box = flick_at_the_logs(robot := launch())
        robot.wait(lambda: len(box.table.awake) > 20)
        with monkeypatch.context() as stalled:
            stalled.setattr(WorkerLine, "answers_waiting", lambda *_: 0)
            stalled.setattr(WorkerLine, "take", lambda _: pytest.fail("the frame waited"))
            ticks, view = box.table.ticks, robot.scene.camera.goal
            robot.click("piece:cube")
            robot.click((0, 0, 0), button=4)
            robot.run(0.5)
            assert robot.scene.worker.tray.kind is Kind.CUBE
            assert box.table.ticks == ticks and robot.scene.camera.goal != view
        robot.wait(lambda: box.is_settled)


def test_the_physics_dying_is_an_ordinary_error_that_loses_nothing(launch, home, capsys):
    robot = launch("toybox")
    app, box, frames = robot.app, robot.scene.box, []
    set_down(robot, (0, 0, 0), (80, 0, 0))
    hands = robot.scene.worker.hands

    def each_frame():
        frames.append(time.monotonic())
        if len(frames) == 2:
            aim = hands.aim_new(Kind.STONE, 0, (0, -100))
            aim.pull(0, 0.5)
            hands.flick(aim)
        elif isinstance(app.scene, lifetime.ErrorScene) or frames[-1] > frames[0] + 60:
            app.quit()
        elif isinstance(box.table.line, WorkerLine) and box.table.awake:
            WORKER.start().child.kill()
        return App.draw_if_due(app)

    app.draw_if_due = each_frame
    assert lifetime.run_to_the_end(app, lambda _: None) == 1
    assert "the physics process has stopped" in next((home / "logs").iterdir()).read_text()
    told = capsys.readouterr().err
    assert f"Your table is saved in {own_tables(home)[0]}" in told and "Traceback" not in told
    saved = read_table(own_tables(home)[0]).value
    assert sorted(round(each.pose.x) for each in saved.at_its_best) == [0, 80]


def test_panels_that_are_painted_by_patches_and_late_end_up_just_the_same(launch):
    def shelf_after(*hovered):
        robot = launch()
        robot.click("challenges")
        for name in hovered:
            robot.move(*robot.place_of(name))
            robot.run(0)
            robot.app.window.draw()
        return robot

    def picture_of(robot):
        robot.run(0)
        return robot.app.window.screenshot().crop(robot.scene.ui.panes[0].box.inset(30, 30).edges)

    whole = picture_of(shelf_after("turns"))
    with real_time():
        robot = shelf_after("back", "page:1", "player", "turns")
        robot.wait(lambda: not ImageChops.difference(picture_of(robot), whole).getbbox(), 30, 1)
