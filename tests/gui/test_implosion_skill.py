"""What the window shows of the hand, and the tricks that it must not allow."""

import math

import pytest

from commands.robot.implosion import hover, imp_of, pull_back, set_down, wait_for_go
from match.implosion.game import ImplosionMatch
from match.record import read_match
from match.setup import Steadiness
from match.table.session import Stage
from rules.implosion.options import ImplosionOptions
from scenes.table.gestures.gesture import DOZE_AFTER_S
from tests.gui.implosion_table import sit_down
from tests.match.implosion.playing import new_game, place, tied_game
from tests.rules.implosion.test_play import deck_from


def test_the_coach_never_calls_a_cube_safe_that_is_clear_of_the_stack(launch):
    robot = sit_down(launch, new_game((0, 2)))
    robot.click("coach")
    hover(robot, 0, 20)
    assert robot.scene.coaching.advice is None and not robot.shows("Safe")
    assert robot.shows("too far back")
    hover(robot)
    assert robot.shows("Safe")


def test_in_sudden_death_a_new_cube_comes_to_a_pointer_that_is_already_over_the_stack(launch):
    robot = sit_down(launch, tied_game())
    set_down(robot)
    wait_for_go(robot)
    robot.run(0.2)
    hand = robot.match.hand
    assert hand.piece.owner == 1 and math.dist(hand.target, hand.centre) < 3


def test_a_flick_into_a_screen_says_so_and_what_that_saves(launch):
    robot = sit_down(launch, new_game((0, 1), (0, 2)))
    pull_back(robot, robot.match.position.place(1).point(-70, -15), 0.5)
    robot.release()
    robot.wait(lambda: robot.shows("It hit P1’s screen."))
    assert robot.shows("Nothing fell, but it counts") and not robot.shows("A hit on")


def test_the_height_to_beat_is_shown_while_stacking(launch):
    match = new_game((1, 3), (0, 2))
    for _ in range(3):
        place(match)
    assert sit_down(launch, match).shows("To beat: 3")


def test_a_pulled_back_hand_never_dozes_and_says_that_it_tires(launch):
    robot = sit_down(launch, new_game((0, 1), hand=Steadiness.NORMAL))
    robot.run(3)
    assert robot.match.sway.strain == 0
    pull_back(robot, imp_of(robot, 1), 0.5)
    robot.run(DOZE_AFTER_S + 1)
    heading = robot.match.aim.swayed_heading_deg
    robot.run(0.1)
    assert robot.match.aim.swayed_heading_deg != heading and robot.shows("tiring")


def test_pausing_over_the_middle_does_not_let_a_tap_place_the_cube(launch):
    robot = sit_down(launch, new_game((0, 2), hand=Steadiness.NORMAL))
    hover(robot)
    robot.press()
    robot.run(0.5)
    robot.key("F1")
    robot.release()
    robot.key_down("F1")
    robot.press()
    robot.release()
    robot.key_up("F1")
    assert robot.match.hand.gap_mm < 1 and robot.match.stage is Stage.HOLDING


def test_aiming_by_keys_costs_nothing_until_the_pull(launch):
    robot = sit_down(launch, new_game((0, 1), hand=Steadiness.NORMAL))
    for key in ("Left", "Right"):
        robot.key_down(key)
        robot.run(1 if key == "Left" else 1.3)
        robot.key_up(key)
    aim = robot.match.aim
    assert aim.sway.strain == 0
    robot.key_down("space")
    robot.run(0.6)
    assert aim.sway.strain == pytest.approx(0.1, abs=0.01) and aim.power == 0.6
    robot.key_up("space")
    assert robot.match.stage is Stage.MOVING


def test_a_hand_is_changed_from_the_pause_menu_and_saved(launch):
    robot = launch("play", "implosion", "--players", "Ann,Bo")
    wait_for_go(robot)
    for control in ("pause", "hands", "hand:0:1", "hand:1:1", "back", "continue"):
        robot.click(control)
    robot.scene.autosave.flush()
    assert read_match(robot.scene.autosave.path).setup.seats[1].hand is Steadiness.GENTLE
    assert 0 < robot.match.sway.strength < 1


def test_closing_the_window_in_mid_try_keeps_the_strain(launch):
    robot = sit_down(launch, new_game((0, 2), hand=Steadiness.GENTLE))
    hover(robot)
    robot.press()
    robot.run(2)
    strain, path = robot.match.sway.strain, robot.scene.autosave.path
    launch()
    assert read_match(path).sway.strain == pytest.approx(strain, abs=1e-3) and strain > 0.2


def test_house_rules_are_chosen_at_set_up_and_lead_the_rules_book(launch):
    robot = launch()
    for control in ("play:implosion", "house-rules", "teams", "two-flicks", "back", "start"):
        robot.click(control)
    assert robot.shows("Teams need 4 or 6 players, not 2")
    for control in ("add-player", "add-player", "start", "rules"):
        robot.click(control)
    assert robot.shows("Two flicks each: ON") and robot.shows("Teams, for 4 or 6: ON")
    robot.click("back")
    assert robot.shows("Red team 1: 0 in all 0 Yellow team 1")


def test_taps_of_the_key_that_turns_the_card_never_flick(launch):
    robot = sit_down(launch, new_game((0, 1)))
    for _ in range(4):
        robot.key("space")
        robot.run(0.3)
    assert robot.match.stage is Stage.AIMING and robot.shows("Nothing is lost")


@pytest.mark.parametrize(("back_mm", "words"), [(7, "too far back"), (-7, "too near")])
def test_a_cube_that_is_off_in_depth_alone_says_which_way(launch, back_mm, words):
    robot = sit_down(launch, new_game((0, 3)))
    hover(robot, 0, back_mm)
    robot.run(0.3)
    assert robot.shows(words)
    hover(robot, 0, 0)
    robot.run(0.3)
    assert not robot.shows(words)


def test_aiming_at_a_team_mate_is_warned_of(launch):
    setup, deck = new_game(seats=4).setup, deck_from(4, (0, 1))
    robot = sit_down(launch, ImplosionMatch(setup, deck, options=ImplosionOptions(teams=True)))
    for seat in (1, 2):
        pull_back(robot, imp_of(robot, seat), 0.6)
        assert robot.shows("your team-mate") == (seat == 2)
        robot.key("Escape")
        robot.release()
