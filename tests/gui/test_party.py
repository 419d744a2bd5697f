import pytest

from commands.robot.party import KeysHand, MouseHand, PadHand, play_round, prepare, say_ready
from match.party import round as rounds
from match.party.game import ROUNDS
from match.record import read_match
from match.saves.stars import StarsFile
from match.setup import Colour, Seat, Steadiness
from physics.pieces.forms import CUBE_MM
from scenes.party.modes import Choosing, Introducing, Preparing, ShowingResult
from tests.gui.looking import faults_on_screen
from tests.gui.test_challenges import at_the_list, play_the_solution, wait_for_result

SEED = 2


@pytest.fixture
def short(monkeypatch):
    """Two pieces a round, two discs, and no challenge."""
    monkeypatch.setattr(rounds, "_SHARES", dict.fromkeys(range(1, 7), (2, 2)))
    monkeypatch.setattr(ROUNDS["curling"], "missiles", ROUNDS["curling"].missiles[:2])


# With `together` left until last, the only round left would be a challenge.
_PREFERRED = {"together": -2, "curling": -1, "challenge": 1}


def play_party(robot, hands, before_each=lambda kind: None):
    while not robot.match.is_over:
        robot.wait(lambda: not isinstance(robot.scene.mode, ShowingResult))
        if isinstance(mode := robot.scene.mode, Choosing):
            robot.run(0.7)
            kinds, hand = [move.round for move in mode.offered], hands[mode.seat]
            wanted = kinds.index(min(kinds, key=lambda kind: _PREFERRED.get(kind, 0)))
            if type(hand) is MouseHand:
                robot.click(f"round:{wanted:d}")
            else:
                hand._steer(1 if wanted else -1, 0, is_near=False)
                hand._steer(0, 0, is_near=False)
                hand.tap()
            assert robot.match.pending.round == kinds[wanted]
        before_each(robot.match.pending.round)
        play_round(robot, hands)
        assert read_match_soon(robot).scores == robot.match.scores
    robot.wait(lambda: robot.has("rematch"))


def read_match_soon(robot):
    robot.scene.autosave.flush()
    return read_match(robot.scene.autosave.path)


def test_a_whole_party_with_the_mouse_both_sets_of_keys_and_three_pads(launch, short, monkeypatch):
    monkeypatch.setattr("scenes.menus.set_up.new_seed", lambda: SEED)
    robot = launch()
    robot.click("play:party")
    pads = [robot.plug() for _ in range(3)]
    for pad in pads:
        pad.tap("a")
    robot.key("space", "f")
    robot.click("add-player")
    assert all(map(robot.shows, ("Pad 3", "Arrow keys", "W A S D", "Mouse")))
    robot.click("start")
    keys = [KeysHand(robot, each) for each in (KeysHand.ARROWS, KeysHand.LETTERS)]
    hands, unplugged = [*(PadHand(robot, pad) for pad in pads), *keys, MouseHand(robot)], []

    def unplug_in_mid_aim(kind):
        if kind != "curling":
            return
        say_ready(robot, hands)
        robot.run(0.5)
        player = robot.scene.round_play.players[1]
        pads[1].down("a")
        assert player.aim.power
        pads[1].unplug()
        seconds_left = player.seconds_left
        robot.run(5)
        assert robot.shows("Blue’s pad has gone") and not (player.shot or player.aim.power)
        assert player.seconds_left == seconds_left
        hands[1].pad = robot.plug()
        hands[1].pad.tap("a")
        assert not (robot.scene.ui.dialogs or player.shot)
        unplugged.append(kind)

    play_party(robot, hands, unplug_in_mid_aim)
    assert unplugged and len({move.round for move in robot.match.moves}) == 7
    assert all(move.sharers == 1 for move in robot.match.moves)
    curling = next(move for move in robot.match.moves if move.round == "curling")
    assert all(curling.marks) and pads[0].rumbles[2:]
    pads[2].tap("a")
    robot.run(0)
    assert isinstance(robot.scene.mode, Introducing) and len(robot.scene.devices.groups) == 6


def test_a_whole_party_with_the_mouse_alone_is_three_clicks_away(launch, short, monkeypatch):
    monkeypatch.setattr("scenes.menus.set_up.new_seed", lambda: SEED)
    robot = launch()
    robot.click("play:party")
    robot.click("start")
    mouse = MouseHand(robot)
    say_ready(robot, [mouse])
    play_party(robot, [mouse] * 2)
    assert all(move.sharers == 2 for move in robot.match.moves)
    assert faults_on_screen(robot) == []
    robot.click("watch")
    for _round in range(7):
        robot.run(1)
        robot.click("next")
    assert robot.scene.playback.scores(robot.scene.timeline.duration_s) == robot.scene.match.scores


@pytest.mark.parametrize(("players", "least_px"), [(4, 24), (6, 18)])
def test_a_cube_is_large_enough_and_the_camera_keeps_still(launch, players, least_px):
    for kind in ROUNDS.keys() - {"curling"}:
        robot = launch("play", "party", "--players", ",".join("ABCDEF"[:players]), "--round", kind)
        robot.scene._note_sharing = lambda: None
        robot.match.sharing = [[seat] for seat in range(players)]
        say_ready(robot, [MouseHand(robot)])
        view, yard = robot.scene.camera.view, robot.scene.round_play.round.yard(0)
        left, right = (robot.place_of((yard.x + x, yard.y, 0))[0] for x in (0, 10 * CUBE_MM))
        assert right - left >= 10 * least_px, kind
        robot.click((0, 0, 0), 4)
        robot.key("d")
        robot.run(0.2)
        assert robot.scene.camera.view == view and faults_on_screen(robot) == []


def test_the_mouse_tips_changes_its_mind_and_pauses_when_the_window_is_left(launch, short):
    robot = launch("play", "party", "--players", "Ann,bot:easy", "--round", "sky-high")
    say_ready(robot, hands := [MouseHand(robot)])
    ann = robot.scene.round_play.players[0]
    robot.click("tip:0")
    assert ann.is_tipped
    robot.click((-70, 0, 40), 3)
    assert not ann.is_tipped
    prepare(robot, hands, lambda: ann.is_ready)
    robot.click("change:0")
    assert ann.hand
    robot.lose_focus()
    assert robot.shows("Paused")
    for control in ("players", "kind:0:2", "seat-them"):
        robot.click(control)
    assert isinstance(robot.scene.mode, Preparing)
    robot.wait(lambda: robot.has("again"))
    robot.click("again")
    robot.wait(lambda: robot.has("rematch"), 60)


def test_a_party_of_challenges_keeps_its_stars_and_outlasts_the_window(launch, home, monkeypatch):
    monkeypatch.setattr("match.party.challenges._MOST_PIECES", {2: 1})
    monkeypatch.setattr("scenes.menus.set_up.new_seed", lambda: 3)
    seats = (Seat("Ann", Colour.RED, Steadiness.STEADY), Seat("bot:hard", Colour.BLUE))
    robot = at_the_list(launch, home, last_seats=seats)
    robot.click("turns")
    robot.click("start")
    assert robot.match.house_rules and not robot.app.settings.last_tables["party"].house_rules
    robot.wait(lambda: robot.has("round:0") or robot.has("show"))
    robot.run(0.7)
    if robot.has("round:0"):
        robot.click("round:0")
    robot.wait(lambda: robot.has("show") and robot.scene.attempt.offer)
    robot.run(1.5)
    assert not robot.has("retry") and faults_on_screen(robot) == []
    play_the_solution(robot)
    wait_for_result(robot)
    robot = launch("resume")
    robot.wait(lambda: robot.has("skip"))
    assert robot.scene.attempt.player.bot
    robot.click("skip")
    robot.wait(lambda: robot.has("round:0"), 90)
    assert robot.match.move_count == 1
    stars = StarsFile(home).value.people
    assert robot.match.moves[0].marks[0] == stars["ann"].total > 0


def test_leaving_at_the_last_result_keeps_it(launch, short):
    robot = launch("play", "party", "--players", "Ann,bot:easy", "--round", "curling")
    play_round(robot, [MouseHand(robot)])
    scores = robot.match.scores
    for control in ("pause", "menu"):
        robot.click(control)
    assert not robot.has("continue")
    robot = launch("resume")
    assert robot.match.is_over and robot.match.scores == scores
