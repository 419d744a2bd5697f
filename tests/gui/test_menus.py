"""The menu, set-up and settings, in the real window."""

import pytest
from panda3d.core import Vec3

from commands.robot.implosion import wait_for_go
from match.catalogue import Game
from match.settings import Quality, Settings, SettingsFile
from match.setup import Colour, Seat, Steadiness
from physics.pieces.sizes import IMP_MM, TABLE_RADIUS_MM
from scenes.engine.speaker import impact_note
from scenes.input.actions import KeyAction


def tab_to(robot, control):
    for _ in robot.scene.ui.controls:
        if robot.scene.ui.focused != control:
            robot.key("Tab")
    assert robot.scene.ui.focused == control


def test_the_table_that_is_set_up_is_played_and_remembered(launch):
    robot = launch()
    robot.click("play:implosion")
    assert len(robot.scene.ui.controls) < 10
    imp = robot.scene.ui.box_of("seat:0")
    robot.move(imp.centre[0], imp.y + imp.height // 3)
    robot.click()
    robot.click("name:0")
    robot.key("z", "o", "m", "BackSpace", "e", "space", "u")
    for control in ("colour:0", "age:0:0", "outfit:0", "add-player", "kind:2:2", "seat:1"):
        robot.click(control)
    for control in ("remove:1", "house-rules", "undo-allowed", "back", "seat:1", "remove:1"):
        robot.click(control)
    assert robot.shows("needs two players")
    robot.click("start")
    seats = (
        Seat("zoe u", Colour.YELLOW, Steadiness.STEADY, True, "cape"),
        Seat("bot:normal", Colour.RED),
    )
    assert (robot.match.setup.seats, robot.match.setup.undo_allowed) == (seats, False)
    assert not robot.has("undo") and not robot.app.settings.muted
    assert launch("resume").match.setup.seats == seats
    robot = launch()
    robot.click("play:plunder")
    robot.click("start")
    # Race for Plunder is best with three or four.
    assert robot.match.setup.seats == (*seats, Seat("bot:easy", Colour.BLUE))


def test_the_keyboard_alone_sets_up_pauses_and_leaves(launch):
    robot = launch()
    tab_to(robot, "play:plunder")
    robot.key("Return")
    tab_to(robot, "seat:0")
    robot.key("Right", "space")
    tab_to(robot, "kind:1")
    robot.key("Right")
    tab_to(robot, "start")
    robot.key("Return")
    assert robot.match.setup.game is Game.PLUNDER
    assert [seat.name for seat in robot.match.setup.seats] == ["", "bot:easy", "bot:easy"]
    robot.key("F1", "Right")
    assert robot.shows("page 2 of")
    robot.key("F1", "F2", "Right", "Return")
    assert robot.shows("Paused")
    tab_to(robot, "menu")
    robot.key("Return")
    assert robot.has("continue")


def test_settings_take_effect_at_once_and_are_kept(launch, home, notes):
    robot = launch()
    robot.click("settings")
    small = robot.scene.ui.box_of("back").height
    robot.click("text-size:2")
    assert robot.scene.ui.box_of("back").height > small
    robot.click("volume")
    tab_to(robot, "volume")
    robot.key("Left")
    assert robot.app.speaker.volume == 0.45
    robot.click("reduced-motion")
    robot.scene.camera.frame((9, 9, 9), 50)
    assert robot.scene.camera.view.radius_mm == 50
    robot.key("m")
    notes.clear()
    robot.app.speaker.play(impact_note(900))
    robot.run(0)
    assert not notes and robot.shows("Sound is off")
    assert SettingsFile(home).settings == robot.app.settings


def test_a_key_can_be_moved_and_the_one_that_it_displaces_is_not_lost(launch):
    robot = launch()
    for control in ("settings", "keys", "key:rules"):
        robot.click(control)
    robot.key("u")
    robot = launch("play", "plunder", "--players", "Ann,Bo")
    assert robot.app.keymap.label(KeyAction.UNDO) == "F1"
    robot.key("u")
    assert robot.shows("page 1 of")


def test_damaged_settings_are_told_and_play_goes_on(launch, home):
    (home / "settings.json").write_text("{oops")
    robot = launch()
    assert robot.shows("set aside as settings-damaged")
    robot.click("play:plunder")
    robot.click("start")
    assert robot.match.setup.game is Game.PLUNDER


def test_full_screen_comes_and_goes(launch):
    robot = launch()
    robot.key("F11")
    robot.wait(lambda: robot.app.window.size[0] > 3000)
    robot.key("F11")
    robot.wait(lambda: robot.app.window.size == (1280, 720))
    assert not robot.app.window.output.is_fullscreen()


def test_two_clicks_lead_from_launch_to_holding_a_cube(launch):
    robot = launch()
    robot.click("play:implosion")
    robot.click("start")
    wait_for_go(robot)
    assert robot.scene.gesture is not None and robot.match.move_count == 0


def test_a_game_for_four_does_not_forget_the_fifth_and_sixth_players(launch, home):
    family = tuple(map(Seat, ("Ann", "Bo", "Cy", "Di", "Ed", "Flo"), Colour))
    SettingsFile(home).save(Settings(quality=Quality.LOW, last_seats=family))
    robot = launch()
    for control in (
        "play:plunder",
        "seat:3",
        "colour:3",
        "start",
        "pause",
        "menu",
        "play:implosion",
        "start",
    ):
        robot.click(control)
    seats = robot.match.setup.seats
    assert [seat.name for seat in seats] == [seat.name for seat in family]
    assert [seat.colour for seat in seats[3:]] == [Colour.PURPLE, Colour.GREEN, Colour.WHITE]


def test_the_hand_and_the_coach_are_behind_the_age(launch):
    robot = launch()
    for control in ("play:implosion", "seat:0", "age:0:1", "seat:1", "age:1:1", "details:1"):
        robot.click(control)
    for control in ("hand:1:3", "coach:1", "back", "start"):
        robot.click(control)
    helps = [(seat.hand, seat.coach) for seat in robot.match.setup.seats]
    assert helps == [(Steadiness.GENTLE, True), (Steadiness.SHAKY, False)]


@pytest.mark.parametrize("size", [(1280, 720), (800, 600), (700, 1200), (2100, 800)])
def test_each_imp_stands_on_the_table_over_its_name_with_team_mates_side_by_side(launch, size):
    robot = launch(size=size)
    for control in ("play:implosion", "add-player", "add-player", "house-rules", "teams", "back"):
        robot.click(control)
    robot.run(1)
    boxes = [robot.scene.ui.box_of(f"seat:{seat}") for seat in (0, 2, 1, 3)]
    imps = sorted(robot.scene.root.find_all_matches("**/standing imp"), key=lambda n: n.get_x())
    assert boxes == sorted(boxes) and robot.texts.count("Team 1") == 2
    for imp, box in zip(imps, boxes, strict=True):
        head = imp.get_pos() + Vec3(0, 0, IMP_MM[2] * imp.get_sz())
        assert box.holds(*robot.place_of(imp.get_pos())) and box.holds(*robot.place_of(head))
        assert imp.get_pos().length() < TABLE_RADIUS_MM
    robot.key("Escape")
    assert robot.has("play:implosion") and not robot.scene.root.find("**/standing imp")
