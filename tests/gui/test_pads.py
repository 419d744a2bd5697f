"""Each fault that pads are known for, with virtual ones that go through SDL."""

import signal
from dataclasses import replace

import pytest

from commands.robot.implosion import wait_for_go
from commands.robot.party import PadHand, say_ready
from match.setup import Colour
from rules.errors import SetupError
from scenes.input import pads as pads_module
from tests.gui.implosion_table import sit_down
from tests.match.implosion.playing import new_game, tied_game

DUAL_SHOCK = ("PS4 Controller", (0x054C, 0x05C4))


def nudge(robot, pad, x, y):
    pad.stick(x, y)
    robot.run(0)
    pad.stick(0, 0)


def reach(robot, pad, name):
    """With the stick alone."""
    for _ in range(60):
        ui = robot.scene.ui
        if ui.focused == name:
            return
        (x, y), (to_x, to_y) = robot.place_of(ui.focused or name), robot.place_of(name)
        is_level = abs(to_y - y) < 25
        nudge(robot, pad, *((1 if to_x > x else -1, 0) if is_level else (0, 1 if to_y < y else -1)))
    raise AssertionError(f"the stick can't reach {name}")


def seated(robot, count):
    pads = [robot.plug() for _ in range(count)]
    robot.app.controllers.claims = dict(zip(Colour, robot.app.controllers.pads, strict=False))
    robot.run(0)
    return pads


def test_one_pad_alone_names_a_player_starts_a_game_plays_looks_round_and_pauses(launch):
    robot = launch()
    pad = robot.plug()
    reach(robot, pad, "play:implosion")
    pad.tap("a", "a")
    assert robot.shows("Pad 1") and not robot.has("name:0")
    reach(robot, pad, "seat:0")
    pad.tap("a", "a", "a")
    for letter in "NA":
        reach(robot, pad, f"letter:{letter}")
        pad.tap("a")
    pad.tap("b")
    reach(robot, pad, "start")
    pad.tap("a")
    assert robot.match.setup.seats[0].name == "Ana" and len(robot.scene.devices.groups) == 1
    robot.wait(lambda: robot.scene.gesture and robot.scene.settled)
    assert robot.shows("the stick") and robot.shows("hold A")
    heading_deg = robot.scene.camera.goal.heading_deg
    pad.stick(1, 0, "right")
    robot.run(0.3)
    pad.let_go()
    assert robot.scene.camera.goal.heading_deg > heading_deg + 10
    pad.tap("start")
    assert robot.shows("Paused")
    pad.tap("b")
    pad.down("b")
    robot.run(0.8)
    pad.up("b")
    reach(robot, pad, "pause")
    pad.tap("a")
    assert robot.shows("Paused")


def test_each_plays_with_their_own_and_it_rumbles_at_a_landing(launch):
    robot = sit_down(launch, new_game((0, 2), (1, 2)))
    anns, bos = seated(robot, 2)
    wait_for_go(robot)
    hand, start = robot.match.hand, robot.match.hand.target
    bos.stick(-1, 0)
    bos.down("a")
    robot.run(0.5)
    assert hand.target == start and not hand.lowering
    bos.let_go()
    anns.stick(-1, 0)
    robot.run(0)
    assert hand.target != start
    robot.wait(lambda: abs(robot.scene.site._offset.x) < 1)
    anns.stick(0, 0)
    anns.down("a")
    robot.wait(lambda: hand.can_let_go)
    anns.up("a")
    assert robot.match.release and anns.rumbles and not bos.rumbles


@pytest.mark.parametrize("heir", ["pad", "keys", "use-mouse", "use-bot"])
def test_unplugging_fires_nothing_and_anybody_can_take_the_seat(launch, heir):
    robot = sit_down(launch, new_game((0, 1), (1, 2)))
    pad, other = seated(robot, 2)
    wait_for_go(robot)
    pad.down("a")
    robot.run(0.5)
    assert robot.match.aim.power
    pad.unplug()
    robot.run(1)
    assert robot.shows("pad has gone") and not (robot.match.release or robot.match.move_count)
    other.tap("x")
    assert robot.shows("pad has gone")
    if heir.startswith("use"):
        robot.click(heir)
    else:
        robot.plug().tap("a") if heir == "pad" else robot.key("f")
    robot.run(0)
    assert not (robot.scene.ui.dialogs or robot.match.release)
    assert (Colour.RED in robot.app.controllers.claims) == (heir in ("pad", "keys"))
    assert robot.match.is_bot(0) == (heir == "use-bot")


def test_two_like_pads_are_two_players_and_one_that_is_heard_twice_is_one(launch):
    robot = launch()
    robot.click("play:party")
    like, twice = [robot.plug(), robot.plug()], [robot.plug(*DUAL_SHOCK), robot.plug("Xbox 360")]
    for pair, seats in ((like, 2), (twice, 3)):
        for act in ("down", "up"):
            for pad in pair:
                getattr(pad, act)("a")
        robot.run(0.5)
        assert len(set(robot.app.controllers.claims.values())) == seats
    assert not robot.has("seat:3")


def test_hints_name_the_pads_own_buttons(launch):
    robot = launch("play", "party", "--players", "Ann,bot:easy", "--round", "sky-high")
    hand = PadHand(robot, robot.plug(*DUAL_SHOCK))
    hand.tap()
    say_ready(robot, [hand])
    assert robot.shows("the square tips")
    hand.pad.tap("b")
    assert robot.scene.round_play.players[0].is_tipped


def test_a_resting_stick_moves_nothing_and_a_push_is_felt_in_the_next_frame(launch):
    robot = launch("play", "party", "--players", "Ann,bot:easy", "--round", "sky-high")
    hand = PadHand(robot, robot.plug())
    hand.tap()
    say_ready(robot, [hand])
    player = robot.scene.round_play.players[0]
    hand.pad.stick(0.2, -0.15)
    start = player.point
    robot.run(2)
    assert player.point == start
    x = player.hand.pose.x
    hand.pad.stick(1, 0)
    robot.run(1 / 60, 1 / 60)
    assert player.point[0] > start[0] and player.hand.pose.x != x


def test_a_pad_is_not_heard_while_another_window_has_the_focus(launch):
    robot = launch()
    pad = robot.plug()
    robot._focus(int(robot.xdotool("search", "--maxdepth", 0, "--name", "")))
    pad.tap("a")
    assert robot.has("saved")
    robot._focus(robot.window_id)
    pad.tap("a")
    assert robot.has("start")


def test_one_can_be_plugged_in_and_out_on_any_screen_and_sigterm_is_still_ours(launch):
    before, robot = signal.getsignal(signal.SIGTERM), launch()
    for clicks in (["settings"], ["back", "challenges"], ["back", "toybox", "empty"]):
        for name in clicks:
            robot.click(name)
        texts, pad = robot.texts, robot.plug()
        robot.run(0.1)
        pad.unplug()
        robot.run(0.1)
        assert robot.texts == texts and not robot.app.controllers.pads
    assert signal.getsignal(signal.SIGTERM) == before
    assert (
        robot.app.pads is None or robot.app.pads.sdl.SDL_GetHint(b"SDL_NO_SIGNAL_HANDLERS") == b"1"
    )


def test_a_setting_turns_pads_off_and_without_sdl_all_else_works(launch, monkeypatch):
    robot = launch()
    robot.plug()
    robot.app.change_settings(replace(robot.app.settings, pads=False))
    robot.run(0)
    assert not (robot.app.pads or robot.app.controllers.pads)
    robot.app.change_settings(replace(robot.app.settings, pads=True))
    monkeypatch.setattr(pads_module, "start_sdl", lambda: __import__("no_such_sdl"))
    with pytest.raises(SetupError):
        robot.plug()
    robot.click("play:party")
    robot.click("start")
    assert robot.match.pending


def test_in_sudden_death_pads_hold_their_cubes_at_the_same_time(launch):
    robot = sit_down(launch, tied_game())
    pads = seated(robot, 2)
    robot.scene.change_match()
    robot.wait(lambda: robot.shows("All together!"))
    robot.run(0.2)
    mode, moves = robot.scene.mode, robot.match.move_count
    hands = [own.hand for own in mode._hands.values()]
    sites = [each.gesture.site for each in mode._at_work.values()]
    for pad, site, aside_mm in zip(pads, sites, (0, 12), strict=True):
        pad.stick(-1, 0)
        robot.wait(lambda: site._offset.x < aside_mm + 0.5)  # noqa: B023
        pad.stick(0, 0)
        pad.down("a")
    robot.wait(lambda: all(hand.can_let_go for hand in hands))
    pads[1].up("a")
    robot.run(0.5)
    assert robot.match.move_count == moves and robot.scene.mode is mode
    pads[0].up("a")
    robot.wait(lambda: robot.has("rematch"))
    assert robot.match.winners == (0,) and robot.match.move_count == moves + 2


def test_six_build_at_once_in_the_toy_box_and_each_undoes_their_own(launch):
    robot = launch("toybox")
    pads = [robot.plug() for _ in range(4)]
    robot.move(300, 300)
    for pad in pads[:3]:
        pad.tap("a")
    robot.key("f", "Down")
    pads[3].tap("a")
    robot.run(0.1)
    assert len(robot.scene.workers) == 6 and robot.shows("Six hands")
    pads[0].tap("b")
    for pad in pads[:3]:
        pad.down("a")
    robot.key_down("f")
    robot.key_down("space")
    robot.press()
    robot.run(0.5)
    assert len(robot.scene.box.table.hands) == 6
    for pad in pads[:3]:
        pad.up("a")
    robot.key_up("f")
    robot.key_up("space")
    robot.run(1)
    assert len({each["colour"] for each in robot.pieces}) >= 4
    assert {each["piece"] for each in robot.pieces} == {"brick", "plank"}
    robot.key("u")
    assert len(robot.pieces) == 5 and robot.scene.workers[0].hands.hand
    robot.release()
    robot.run(1)


def test_put_back_asks_while_another_holds_a_piece(launch):
    robot = launch("toybox")
    robot.click("tool:flick")
    robot.move(*robot.place_of((0, -60, 0)))
    robot.press()
    robot.move(*robot.place_of((0, 0, 0)))
    robot.release()
    robot.run(2)
    pad = robot.plug()
    pad.tap("a")
    pad.stick(1, 0)
    robot.run(0.6)
    pad.let_go()
    pad.down("a")
    robot.click("put-back")
    assert robot.shows("Put it all back?") and robot.scene.box.can_put_back
    robot.click("put-it-back")
    assert not robot.scene.box.can_put_back


def test_mashing_at_set_up_starts_nothing_and_the_second_button_gives_the_seat_up(launch):
    robot = launch()
    robot.click("play:party")
    pads = [robot.plug() for _ in range(3)]
    for _ in range(4):
        for pad in pads:
            pad.tap("a")
            robot.run(0.3)
    assert robot.has("seat:2")
    pads[2].tap("b")
    assert robot.has("seat:1") and not robot.has("seat:2")
    robot.run(2)
    pads[1].tap("a")
    assert len(robot.scene.devices.groups) == 2


def test_a_stick_and_two_buttons_play_imp_siege_and_race_for_plunder(launch):
    robot = launch("play", "siege", "--players", "Ann,Bo", "--seed", "1")
    pad = robot.plug()
    while robot.match.move_count < 4:
        robot.wait(lambda: robot.scene.settled and not robot.match.release)
        robot.run(1)
        if robot.match.hand:
            pad.stick(-1, 0)
            robot.wait(lambda: robot.match.hand.use.name == "TOWER")
            pad.stick(0, 0)
        pad.down("a")
        robot.run(1)
        pad.up("a")
    robot = launch("play", "plunder", "--players", "Ann,Bo", "--seed", "1")
    pad = robot.plug()
    for _ in range(40):
        if robot.match.state.phase != "play":
            pad.tap("a")
            robot.run(1.5)
    robot.wait(lambda: robot.scene.settled)
    nudge(robot, pad, 1, 0)
    assert robot.shows("B: the buttons")
    pad.tap("b")
    before = robot.match.move_count
    controls = robot.scene.ui.controls
    reach(robot, pad, next(name for name in ("fight", "plunder") if not controls[name].refusal))
    # A fight also asks where the goblins go.
    for _ in range(2):
        pad.tap("a")
        robot.run(1)
    robot.wait(lambda: robot.match.move_count > before)
