"""The challenges, and practice's restart and cheer, in the real window."""

from dataclasses import replace

import pytest

from assets.sounds import Sound
from commands.robot.implosion import imp_of, pull_back, set_down, wait_for_go
from match.implosion.challenges.files import shipped_challenges
from match.implosion.challenges.progress import StarsFile
from match.settings import SettingsFile
from tests.gui.looking import faults_on_screen


def at_the_list(launch, home, size=(800, 600), **settings):
    file = SettingsFile(home)
    file.save(replace(file.settings, **settings))
    robot = launch(size=size)
    robot.click("practice")
    robot.click("practice:challenges")
    return robot


def wait_for_result(robot):
    robot.wait(lambda: robot.match.is_over and robot.scene.ui.dialogs, 60)
    robot.run(0)


def test_a_newcomer_earns_stars_tries_again_and_finds_them_next_time(launch, home):
    robot = at_the_list(launch, home)
    assert robot.shows("0 / 72")
    robot.click("hands:0")
    robot.click("challenge:first-tower")
    for _cube in range(2):
        set_down(robot)
    wait_for_go(robot)
    assert robot.shows("So far: 2 cubes stacked")
    robot.key("t")
    assert robot.shows("5 pieces left") and StarsFile(home).chart.stars == {
        "steady": {"first-tower": 1}
    }
    for _cube in range(5):
        set_down(robot)
    wait_for_result(robot)
    assert robot.shows("Brilliant!") and robot.shows("A new record!")
    robot.click("next")
    pull_back(robot, imp_of(robot, 1), 0.8)
    robot.release()
    wait_for_result(robot)
    robot = at_the_list(launch, home)
    assert robot.shows("6 / 72") and robot.match.challenge.id == "straight-up"
    robot.click("hands:1")
    assert robot.shows("0 / 72")


def test_the_keys_alone_choose_win_try_again_and_leave(launch, home):
    file = SettingsFile(home)
    file.save(replace(file.settings, reduced_motion=True))
    robot = launch(size=(800, 600))
    for control in ("practice", "practice:challenges", "hands", "challenge:first-tower"):
        for _press in range(40):
            if robot.scene.ui.focused == control:
                break
            robot.key("Tab")
        robot.key("Left" if control == "hands" else "Return")
    for _cube in range(5):
        wait_for_go(robot)
        hand = robot.match.hand
        robot.key_down("Left")
        robot.wait(lambda hand=hand: hand.target[0] >= hand.centre[0] - 0.5)
        robot.key_up("Left")
        robot.key_down("space")
        robot.run(0.4)
        robot.key_up("space")
    wait_for_result(robot)
    assert StarsFile(home).chart.stars == {"steady": {"first-tower": 3}}
    robot.key("t")
    assert robot.match.move_count == 0 and not robot.scene.ui.dialogs
    robot.key("h")
    wait_for_result(robot)
    robot.key("Escape")
    assert robot.has("challenge:two-towers")


def test_being_shown_earns_nothing_and_lends_no_steady_hand(launch, home):
    robot = at_the_list(launch, home)
    robot.click("challenge:bank-shot")
    wait_for_go(robot)
    robot.click("show")
    wait_for_result(robot)
    assert robot.match.stars == 3 and robot.shows("earns no stars")
    robot.key("r")
    robot.run(0.5)
    robot.key("t")
    wait_for_go(robot)
    assert robot.match.aim.sway.strength and StarsFile(home).chart.stars == {}


def test_a_foul_is_explained_and_a_fall_can_be_cut_short(launch, home):
    robot = at_the_list(launch, home)
    robot.click("hands:0")
    robot.click("challenge:hats-off")
    opening = robot.match.position
    for is_cut_short in (True, False):
        pull_back(robot, imp_of(robot, 1), 1.0)
        robot.release()
        robot.run(0.4)
        if is_cut_short:
            robot.key("t")
            wait_for_go(robot)
            assert robot.match.position == opening and robot.shows("3 flicks left")
    wait_for_result(robot)
    assert robot.shows("Not this time") and robot.shows("The imp fell over")


def test_damaged_stars_are_told_of_and_cost_no_setting(launch, home):
    (home / "stars.json").write_text('{"format": "toppletop-stars", "vers')
    robot = at_the_list(launch, home, volume=0.3)
    assert robot.shows("Your stars were damaged") and robot.shows("0 / 72")
    assert SettingsFile(home).settings.volume == 0.3


@pytest.mark.parametrize("settings", [{}, {"language": "es", "text_size": 1.5}], ids=["en", "es"])
def test_every_goal_and_a_result_can_be_read_in_a_small_window(launch, home, settings):
    robot = at_the_list(launch, home, reduced_motion=True, **settings)
    faults = {"list": faults_on_screen(robot)}
    for challenge in shipped_challenges():
        robot.click(f"challenge:{challenge.id}")
        wait_for_go(robot)
        faults[challenge.id] = faults_on_screen(robot)
        if challenge.id == "back-door":
            robot.key("h")
            wait_for_result(robot)
            faults["result"] = faults_on_screen(robot)
        else:
            robot.click("pause")
        robot.click("challenges")
    assert {name: found for name, found in faults.items() if found} == {}


def test_practice_starts_again_and_cheers_once_for_a_record(launch, home, notes):
    file = SettingsFile(home)
    file.save(replace(file.settings, bests={"tower-steady": 1}))
    robot = launch()
    robot.click("practice")
    robot.click("practice:tower")
    while not robot.shows("Steady"):
        robot.click("hand")
    cheers = []
    for _cube in range(3):
        set_down(robot)
        wait_for_go(robot)
        cheers.append(sum(note.sound is Sound.CHEER for note in notes))
    assert cheers == [0, 1, 1]
    robot.click("restart")
    assert robot.match.scores[0] == 0 and robot.app.settings.bests == {"tower-steady": 3}
