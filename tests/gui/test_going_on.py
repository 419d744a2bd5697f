"""No key can stop a game, or hand a person a bot's hurry."""

import os

import pytest

from commands.robot import implosion
from commands.robot.going_on import StuckError, check_play_goes_on
from commands.robot.heckler import heckle
from match.catalogue import Game
from match.saves.folder import games_folder
from match.table.session import Stage
from scenes.play.destinations import Start
from scenes.table.modes.in_hand import PersonPlaying
from scenes.table.modes.waits import Showing
from tests.gui import plunder_player as plunder
from tests.gui.looking import played_by_bots, save_as_people
from tests.match.evenings import make_moves
from tests.match.implosion.playing import new_game, with_bot


@pytest.mark.parametrize("seed", [2, pytest.param(7, marks=pytest.mark.soak)])
def test_after_every_burst_of_random_input_the_next_move_can_be_made(launch, seed):
    assert heckle(9, seed) == {Game.IMPLOSION: 6, Game.PLUNDER: 3}


def test_the_check_notices_a_hand_that_no_longer_exists_and_a_clock_that_races(launch, monkeypatch):
    robot = launch("play", "implosion", "--players", "Ann,Bo", "--seed", 1)
    with monkeypatch.context() as patch:
        patch.setattr(PersonPlaying, "worked", None)
        with pytest.raises(StuckError, match="can't play"):
            check_play_goes_on(robot)
    robot.scene.each_frame.append(robot.match.tick)
    with pytest.raises(StuckError, match="150 ticks a second"):
        check_play_goes_on(robot)


def test_undo_before_any_person_has_moved_is_not_on_show_and_touches_nothing(launch):
    robot = launch("play", "implosion", "--players", "Ann,bot:easy", "--seed", 39)
    implosion.wait_for_go(robot)
    offer, moves = robot.match.offer, robot.match.move_count
    robot.move(*robot.place_of("pause"))
    robot.run(0.1)
    assert moves > 0 and not robot.has("undo")
    robot.key("u")
    assert robot.shows("no move to take back") and robot.match.offer is offer
    check_play_goes_on(robot)
    assert robot.match.moves[moves].seat == 0


def test_undo_shows_after_a_persons_move_and_is_always_in_the_menu(launch):
    robot = launch("play", "plunder", "--players", "bot:easy,Ann,Bo")
    plunder.wait_for_turn(robot)
    assert robot.match.can_undo and not robot.has("undo")
    plunder.choose_by_keys(robot, 0)
    robot.run(0.1)
    assert robot.has("undo") and not robot.has("redo")
    robot.run(9, 0.1)
    assert not robot.has("undo")
    moves = robot.match.move_count
    robot.click("pause")
    robot.click("undo")
    robot.click("take-back")
    robot.run(0.1)
    assert robot.match.move_count == moves - 1 and robot.has("redo")


def test_skip_while_a_bots_last_move_is_carried_home_does_not_hurry_a_person(launch):
    robot = launch()
    robot.app.go(Start(with_bot(new_game((1, 1), (0, 3)), 1)))
    robot.run(0)
    robot.wait(lambda: isinstance(robot.scene.mode, Showing) and robot.match.actor == 0)
    robot.key("n")
    implosion.hover(robot)
    hand = robot.match.hand
    before = hand.ticks
    robot.press()
    robot.run(0.1)
    robot.release()
    assert hand.ticks - before == pytest.approx(12, abs=1)
    assert robot.match.stage is Stage.HOLDING


def test_undo_from_the_end_screen_closes_it_and_redo_opens_it_again(launch, home):
    match = played_by_bots(Game.PLUNDER)
    robot = launch("resume", save_as_people(match, home / "a.json", ["Ann", "Bo"]))
    robot.wait(lambda: robot.has("rematch"))
    robot.key("u")
    robot.click("take-back")
    assert not robot.match.is_over and not robot.has("rematch") and robot.scene.move_input
    robot.key("y")
    robot.wait(lambda: robot.has("rematch"))


def test_resume_picks_the_game_that_continue_offers(launch, home):
    folder = games_folder(home)
    os.utime(save_as_people(new_game(), folder / "old.json", ["Ann", "Bo"]), (1e9, 1e9))
    save_as_people(played_by_bots(Game.PLUNDER), folder / "finished.json", ["Cy", "Di"])
    assert launch().shows("Ann and Bo")
    assert launch("resume").scene.autosave.path.name == "old.json"


def test_taking_back_another_persons_move_asks_first(launch):
    robot = launch("play", "plunder", "--players", "Ann,Bo", "--seed", 1)
    make_moves(robot.match, 1)
    robot.scene.change_match()
    robot.run(0)
    for keep in ("Escape", "space", "Return"):
        robot.key("u")
        assert robot.shows("Only if Ann says yes")
        robot.key("u", keep)
        assert robot.match.move_count == 1 and not robot.scene.ui.dialogs
    robot.click("undo")
    robot.click("take-back")
    assert robot.match.move_count == 0
