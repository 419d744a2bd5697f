"""Making a challenge with the mouse, and sending it to somebody else."""

import json
from pathlib import Path

from commands.robot import scratch_home
from commands.robot.toybox import calm, drag, set_down
from match.challenge_plan import Goal
from match.challenges.shelf import own_files
from match.saves.stars import StarsFile
from match.settings import Quality, Settings
from tests.gui.looking import faults_on_screen
from tests.gui.test_challenges import take_hand, wait_for_result

SAMPLE = Path(__file__).parents[1] / "match/challenges/challenge-version-2.json"


def in_the_editor(launch):
    robot = launch("toybox", size=(800, 600))
    robot.click("tip")
    set_down(robot, (0, 0, 0))
    robot.click("piece:imp")
    set_down(robot, (0, 0, 48))
    robot.click("make")
    calm(robot)
    return robot


def throw_at_the_post(robot):
    robot.run(0.6)
    drag(robot, [(*robot.scene.attempt.challenge.plan.flick_from.centre, 0), (0, -8, 36)])
    wait_for_result(robot)


def test_a_challenge_is_made_won_sent_and_earns_a_friend_a_star(launch, home, monkeypatch):
    monkeypatch.setattr("scenes.engine.folders._show", lambda _folder: None)
    robot = in_the_editor(launch)
    faults = faults_on_screen(robot)
    robot.click("handed:0")
    robot.click("hand-out")
    faults += faults_on_screen(robot)
    robot.click("piece:ball")
    robot.click("done")
    for title in ("first", "first"):
        robot.click("win")
        throw_at_the_post(robot)
        robot.click("keep")
        robot.click("name")
        robot.key(*title)
        faults += faults_on_screen(robot)
        assert robot.has("replace") == bool(own_files(home))
        robot.click("save")
        robot.click("own:0")
        robot.click("send" if len(own_files(home)) == 2 else "change")
    assert robot.shows("first (2)") and faults == [] and not (home / "games").exists()
    (sent,) = (home / "exported").iterdir()
    assert sent.stat().st_size < 2000
    with scratch_home(Settings(quality=Quality.LOW)) as friends:
        robot = launch()
        robot.click("challenges")
        take_hand(robot, 0, "ben")
        robot.click("page:3")
        robot.click("import")
        robot.click("path")
        robot.scene.ui.write(str(sent))
        robot.run(0)
        robot.click("import-path")
        robot.click("own:0")
        robot.click("play")
        assert [each.piece for each in robot.scene.attempt.challenge.plan.handed][-1] == "ball"
        throw_at_the_post(robot)
        assert StarsFile(friends).value.people["ben"].total == 3
    assert StarsFile(home).value.total == 0


def test_the_editor_undoes_cancels_and_keeps_its_draft(launch):
    robot = in_the_editor(launch)
    draft, first = robot.scene.draft, robot.scene.draft.plan
    x, y = first.flick_from.centre
    drag(robot, [(x, y, 0), (x + 60, y, 0)], lets_go=False)
    assert abs(draft.plan.flick_from.x - x - 60) < 3
    robot.key("Escape")
    robot.release()
    assert draft.plan == first
    drag(robot, [(x + 38, y, 0), (x + 68, y, 0)])
    assert abs(draft.plan.flick_from.radius - 70) < 3
    robot.move(*robot.place_of((0, -6, 66)))
    robot.key("Delete")
    robot.click("win")
    assert robot.shows("Mark a piece to knock down")
    robot.key("ctrl+z", "ctrl+z")
    assert draft.plan == first
    robot.key("ctrl+y")
    robot.click("goal:height")
    for control in ("win", "change", "build", "make"):
        robot.click(control)
    robot = launch("toybox", robot.scene.draft.table.file.path)
    robot.click("make")
    assert robot.scene.draft.plan == draft.plan and draft.plan.goal is Goal.HEIGHT


def test_a_strangers_words_stay_text_and_a_failing_solution_spoils_only_show_me(launch, home):
    (home / "challenges").mkdir()
    odd = {"title": "{n} Quit\x1b", "sentence": "%s {key}", "solution": [{"x": 100, "y": 100}]}
    (home / "challenges/odd.json").write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | odd))
    robot = launch()
    for control in ("challenges", "page:3", "own:0", "play", "show"):
        robot.click(control)
    assert robot.shows("{n} Quit") and robot.shows("%s {key}")
    robot.wait(lambda: robot.shows("went differently"), 60)
    robot.click("retry")
    robot.run(0.6)
    robot.click((*robot.scene.attempt.challenge.plan.build_in.centre, 0))
    robot.run(1)
    assert robot.shows("Nothing is lost") and not robot.scene.attempt.has_begun
    robot.press()
    robot.run(0.6)
    robot.release()
    assert len(robot.scene.attempt.steps) == 1
