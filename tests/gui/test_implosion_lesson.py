"""Learn, played by following the drawn cue alone."""

from dataclasses import replace

import pytest

from commands.robot.implosion import flick_regardless, set_down, wait_for_go
from match.setup import Steadiness
from match.table.moves import Act
from rules.events import Kind
from scenes.table.drawing.drag_cue import Drag


@pytest.fixture
def robot(launch, monkeypatch):
    for module in ("implosion.practice", "table.session"):
        monkeypatch.setattr(f"match.{module}.new_seed", lambda: 1)
    robot = launch(size=(800, 600))
    robot.click("learn:implosion")
    return robot


def copy_the_cue(robot):
    wait_for_go(robot)
    drag = Drag(*robot.scene.gesture.site.usual_drag())
    robot.move(*drag.start)
    robot.press()
    robot.move(*drag.end)
    robot.run(0.5)
    robot.release()
    finish(robot)


def finish(robot):
    moves = robot.match.move_count
    robot.wait(lambda: robot.match.move_count > moves and robot.scene.settled)
    robot.run(0)


def test_the_hand_shows_each_gesture_and_copying_it_finishes_the_lesson(robot):
    lesson, match, steps = robot.scene.tutorial, robot.match, []
    wait_for_go(robot)
    robot.run(0)
    assert match.moves[0].lost(1, Kind.CUBE) > 0 and match.scores[1] == 7
    assert lesson.number == 0 and not robot.scene.cue.root.is_hidden()
    while not lesson.finished:
        steps.append((lesson.number, match.setup.seats[0].hand))
        copy_the_cue(robot)
    assert steps[:10] == [
        (0, "steady"),
        (1, "steady"),
        *[(2, "gentle")] * 3,
        *[(3, "normal")] * 4,
        (4, "gentle"),
    ]
    assert match.moves[-1].hand.act is Act.FLICK and match.moves[-1].hits
    assert robot.shows("Well done!") and robot.shows("the tallest stack wins")
    suggested = next(hand for hand in Steadiness if robot.shows(f"The {hand.title()} hand"))
    robot.click("play")
    robot.click("start")
    assert robot.match.setup.seats[0].hand is suggested


def test_a_click_skips_a_demonstration_and_results_decide_the_steps(robot):
    lesson, match = robot.scene.tutorial, robot.match
    robot.app.change_settings(replace(robot.app.settings, reduced_motion=True))
    robot.wait(lambda: match.aim.power)
    robot.click((0, 0, 0))
    wait_for_go(robot)
    assert match.move_count == 0
    flick_regardless(robot, (0, 0), 0.2)
    finish(robot)
    assert lesson.number == 0
    copy_the_cue(robot)
    copy_the_cue(robot)
    while lesson.number == 2:
        set_down(robot, 10)
        finish(robot)
    assert lesson.number == 4
    flick_regardless(robot, (0, 0), 0.2)
    finish(robot)
    assert robot.shows("A miss!") and match.hand.piece.kind is Kind.CARD
    copy_the_cue(robot)
    assert robot.shows("The Steady hand suits you")
