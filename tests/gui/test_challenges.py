"""The challenges in the real window."""

import math
from dataclasses import replace

import pytest

from assets.sounds import Sound
from commands.robot import toybox
from commands.robot.implosion import imp_of, pull_back, set_down, wait_for_go
from match.challenges.shelf import shipped_rows
from match.challenges.solution import perform
from match.saves.stars import StarsFile
from match.settings import SettingsFile
from tests.gui.looking import faults_on_screen


def at_the_list(launch, home, size=(800, 600), **settings):
    file = SettingsFile(home)
    file.save(replace(file.settings, **settings))
    robot = launch(size=size)
    robot.click("challenges")
    return robot


def take_hand(robot, number, name=""):
    robot.click("player")
    robot.key(*name)
    robot.click(f"hands:{number}")
    robot.click("done")


def stars_shown(robot):
    return robot.scene.ui.controls["player"].face.parts[-1].text


def wake_the_king(robot):
    robot.run(0.6)
    toybox.drag(robot, [(0, -130, 0), (30, 32, 80)])
    wait_for_result(robot)


def play_the_solution(robot):
    """With the player's own hand, as if they knew it by heart."""
    attempt = robot.scene.attempt
    for _tick in perform(attempt, attempt.challenge.solution[0]):
        attempt.tick()


def wait_for_result(robot):
    robot.wait(lambda: robot.scene.attempt.is_over and robot.scene.ui.dialogs, 60)
    robot.run(0)


def test_a_newcomer_earns_stars_tries_again_and_finds_them_next_time(launch, home):
    robot = at_the_list(launch, home)
    assert stars_shown(robot) == "0"
    take_hand(robot, 0)
    robot.click("challenge:first-tower")
    for _cube in range(2):
        set_down(robot)
    wait_for_go(robot)
    robot.key("t")
    assert robot.match.pieces_left == 5 and StarsFile(home).value.stars == {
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
    assert stars_shown(robot) == "6"
    robot.click("player")
    robot.key(*"ann")
    robot.click("claim")
    robot.click("outfit:garland")
    assert robot.shows("Win 9 more stars")
    robot.click("outfit:medal")
    robot.click("done")
    robot = launch("play", "siege", "--players", "Ann,Ben")
    assert [seat.outfit for seat in robot.match.setup.seats] == ["medal", ""]
    robot = at_the_list(launch, home)
    robot.click("player")
    robot.key("a", "Return")
    assert stars_shown(robot) == "0"


def test_a_built_challenge_is_won_by_a_drag_or_by_the_keys_and_wins_an_outfit(launch, home):
    robot = at_the_list(launch, home)
    take_hand(robot, 0, "ann")
    robot.click("challenge:wake-the-king")
    wake_the_king(robot)
    assert robot.shows("Brilliant!") and not robot.shows("A new outfit")
    robot.key("Escape")
    robot.click("challenge:domino-snake")
    step = robot.scene.attempt.challenge.solution[0]
    robot.run(0.6)
    robot.key("space")
    assert robot.scene.attempt.aim.power == 0 < robot.scene.worker.gesture.planned_power
    robot.key_down("space")
    robot.run(0.5)
    assert robot.scene.attempt.aim.power > 0
    robot.key("Escape")
    robot.key_up("space")
    assert not robot.scene.attempt.aim.power and not robot.scene.attempt.has_begun
    dominoes = (pose for piece, pose in robot.scene.box.poses.items() if piece.kind == "domino")
    robot.click(min(dominoes, key=lambda pose: math.dist(pose[:2], (step.x, step.y)))[:3])
    robot.click()
    wait_for_result(robot)
    assert robot.shows("A new outfit: Medal")


def test_the_keys_alone_choose_win_try_again_and_leave(launch, home):
    file = SettingsFile(home)
    file.save(replace(file.settings, reduced_motion=True))
    robot = launch(size=(800, 600))
    for control in ("challenges", "player", "hands", "done", "challenge:first-tower"):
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
    assert StarsFile(home).value.stars == {"steady": {"first-tower": 3}}
    robot.key("t")
    assert robot.match.pieces_used == 0 and not robot.scene.ui.dialogs
    robot.key("h")
    wait_for_result(robot)
    robot.key("Escape")
    assert robot.has("challenge:skittles")


def test_being_shown_earns_nothing_and_lends_no_steady_hand(launch, home):
    robot = at_the_list(launch, home)
    robot.click("page:1")
    robot.click("challenge:bank-shot")
    wait_for_go(robot)
    robot.click("show")
    wait_for_result(robot)
    assert robot.match.stars == 3 and robot.shows("earns no stars")
    robot.key("r")
    robot.run(0.5)
    robot.key("t")
    wait_for_go(robot)
    assert robot.match.aim.sway.strength and StarsFile(home).value.stars == {}


def test_a_foul_is_explained_and_a_fall_can_be_cut_short(launch, home):
    robot = at_the_list(launch, home)
    take_hand(robot, 0)
    robot.click("challenge:hats-off")
    opening = robot.match.position
    for is_cut_short in (True, False):
        pull_back(robot, imp_of(robot, 1), 1.0)
        robot.release()
        robot.run(0.4)
        if is_cut_short:
            robot.key("t")
            wait_for_go(robot)
            assert robot.match.position == opening and robot.match.pieces_left == 3
    wait_for_result(robot)
    assert robot.shows("Not this time") and robot.shows("The imp fell over")


def test_damaged_stars_are_told_of_and_cost_no_setting(launch, home):
    (home / "stars.json").write_text('{"format": "toppletop-stars", "vers')
    robot = at_the_list(launch, home, volume=0.3)
    assert robot.shows("Your stars were damaged") and stars_shown(robot) == "0"
    assert SettingsFile(home).settings.volume == 0.3


@pytest.mark.parametrize(
    "settings",
    [pytest.param({}, marks=pytest.mark.soak), {"language": "es", "text_size": 1.5}],
    ids=["en", "es"],
)
def test_the_shelf_and_goals_can_be_read_in_a_small_window(launch, home, settings):
    robot = at_the_list(launch, home, reduced_motion=True, **settings)
    faults = {"list": faults_on_screen(robot)}
    for number, row in enumerate(shipped_rows().values()):
        for listed in row[number % 3 :: 3]:
            robot.click(f"page:{number // 3}")
            faults[f"page {number // 3}"] = faults_on_screen(robot)
            robot.click(f"challenge:{listed.key}")
            robot.run(0.7)
            faults[listed.key] = faults_on_screen(robot)
            robot.click("pause")
            robot.click("challenges")
    assert {name: found for name, found in faults.items() if found} == {}


def test_the_endless_tower_starts_again_and_cheers_once_for_a_record(launch, home, notes):
    file = SettingsFile(home)
    file.save(replace(file.settings, bests={"tower-steady": 1}))
    robot = launch()
    robot.click("challenges")
    robot.click("page:1")
    robot.click("challenge:tower")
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
