from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from assets.sounds import Sound
from bots.plunder.habits import normal_move
from bots.plunder.routes import Routes
from match.catalogue import Game
from match.plunder.game import PlunderMatch
from match.plunder.maps import SHIPPED, city_document
from match.record import encode, to_document
from match.setup import setup_for
from rules.plunder.generator import generate_city
from rules.plunder.moves import NONE, Action, read_move
from rules.plunder.pieces import Blocking, Options
from scenes.plunder.drawing.marks import FEW_TARGETS
from scenes.plunder.drawing.places import BAG
from scenes.plunder.teaching.lesson import GATE, MARKET, POND, TREASURY, YARD, village
from tests.gui import plunder_player as player
from tests.gui.looking import LONG_NAMES, faults_on_screen, overlap
from tests.match.plunder.test_game import VERSION_1
from tests.match.reading import find_map

# Its bag gives a 2, a 2, a 0 and then a 1.
SEED = 785
OPENING = ["garrison kennels", "garrison kennels", "first 0"]


@pytest.fixture
def resume(launch, tmp_path):
    def at(moves, players=("Ann", "Bo"), city=None, **options):
        match = PlunderMatch(setup_for(Game.PLUNDER, players, SEED), city or village())
        document = to_document(match) | {"moves": moves}
        (tmp_path / "game.json").write_bytes(encode(document))
        robot = launch("resume", tmp_path / "game.json", **options)
        robot.run(0.2)
        return robot

    return at


def next_move(match):
    """A sensible one, but the first chance to bribe and to hire is taken."""
    made = {move.action for move in match.moves}
    untried = {Action.BRIBE, Action.HIRE} - made
    paid = (move for move in match.state.legal_moves() if move.action in untried)
    return next(paid, None) or normal_move(match.state, Routes(), Random(match.move_count))


def test_a_whole_three_player_game_by_mouse_from_the_menu(launch, monkeypatch):
    monkeypatch.setattr("scenes.menus.set_up.new_seed", lambda: SEED)
    robot = launch()
    for button in ("play:plunder", "map:3", "seat:2", "kind:2:0", "start"):
        robot.click(button)
    match = robot.match
    assert (match.city.name, match.state.players) == ("Goblin Outpost", 3)
    while not match.is_over:
        if match.actor is None:
            player.throw_dice(robot)
        player.wait_for_turn(robot)
        move, count = next_move(match), match.move_count
        player.make_by_mouse(robot, move, drag=count % 2)
        if robot.has("take-hoard"):
            robot.click("take-hoard")
        assert [replace(made, loot=NONE) for made in match.moves[count:]] == [move]
    assert {move.action for move in match.moves} == set(Action) - {Action.STOP}
    robot.wait(lambda: robot.has("rematch"))
    assert robot.shows("The hoard has been taken")


@pytest.mark.parametrize("first", [0, 1])
def test_the_tutorial_can_be_finished_and_waits_for_each_step(launch, first):
    robot = launch()
    robot.click("learn:plunder")
    lesson, city = robot.scene.tutorial, robot.match.city

    def do(*moves):
        for text in moves:
            player.wait_for_turn(robot)
            if lesson.is_reading:
                robot.click("lesson-next")
            player.make_by_mouse(robot, read_move(text, city), drag=text == "move yard")

    do("garrison pond")
    assert (robot.match.move_count, robot.shows("Not yet")) == (0, True)
    do("garrison kennels")
    robot.wait(lambda: robot.scene.dice)
    robot.click(f"first:{first}")
    do("plunder 2", "plunder 2", "plunder 0", "move yard")
    assert (robot.match.scores[0], robot.match.state.razed) == (4, {GATE, YARD})
    do("bribe kennels market", "fight market", "hire market", "move treasury", *["fight"] * 3)
    assert not lesson.finished
    do("plunder hoard")
    robot.wait(lambda: lesson.finished)
    assert robot.match.winners == [0]


def test_every_kind_of_turn_by_keyboard_alone(resume):
    robot = resume([])
    for quarter in (MARKET, MARKET):
        player.wait_for_turn(robot)
        player.choose_by_keys(robot, quarter)
    robot.wait(lambda: robot.scene.dice)
    robot.key("space")
    robot.wait(lambda: robot.scene.dice.roll.roll_off.faces)
    robot.key("F2")
    while robot.scene.ui.focused != "first:0":
        robot.key("Tab")
    robot.key("Return")
    turns = [
        ["space"],
        ["p"],
        ["Left", "space"],
        ["g", POND],
        ["f", YARD],
        [MARKET],
        ["b", YARD, TREASURY],
    ]
    for keys in turns:
        player.wait_for_turn(robot)
        for key in keys:
            robot.key(key) if isinstance(key, str) else player.choose_by_keys(robot, key)
    assert robot.match.saved_keys()["moves"][2:] == [
        "first 0",
        "plunder 2",
        "plunder 2",
        "move market",
        "hire pond",
        "fight yard",
        "move market",
        "bribe yard treasury",
    ]


def test_refusals_say_why_and_gestures_can_be_cancelled(resume):
    robot = resume(["garrison gate", "garrison kennels", "first 0"])
    player.click_on(robot, MARKET)
    assert robot.shows("A goblin is here: fight it first")
    robot.click("bribe")
    assert robot.shows("A bribe costs 1")
    for cancel in (
        lambda: robot.key("Escape"),
        lambda: robot.click("cancel"),
        lambda: robot.click(button=3),
    ):
        player.click_on(robot, GATE)
        assert sorted(robot.scene.move_input.targets) == [POND, MARKET, YARD]
        cancel()
        assert robot.scene.move_input.targets == [GATE]
    assert (robot.match.move_count, robot.scene.ui.dialogs) == (3, [])


def test_a_dragged_hero_goes_back_if_the_drag_is_broken_off(resume):
    robot = resume(OPENING)
    hero = robot.scene.board.heroes[0]
    home = hero.get_pos()
    for break_off in (
        robot.lose_focus,
        lambda: robot.move(2000, 900),
        lambda: player.point_at(robot, YARD),
    ):
        player.pick_up_hero(robot)
        player.point_at(robot, MARKET)
        assert hero.get_pos() != home
        break_off()
        robot.release()
        assert (hero.get_pos(), robot.scene.camera.held) == (home, False)
    assert (robot.match.move_count, robot.shows("That alley is shut")) == (3, True)


def test_a_plunder_is_one_quick_click_and_undo_stops_at_it(resume, notes):
    robot = resume(OPENING)
    player.click_on(robot, BAG)
    robot.run(0.8)
    assert (robot.scene.settled, robot.shows("Ann plundered 2 in Broken Gate")) == (True, True)
    assert {Sound.KNOCK, Sound.COIN} <= {note.sound for note in notes}
    player.click_on(robot, POND)
    robot.key("u")
    robot.click("take-back")
    robot.key("u")
    assert (robot.match.move_count, robot.shows("can't be put back")) == (4, True)
    assert not robot.shows("went to Toad Pond")


@pytest.mark.parametrize(
    ("moves", "target"),
    [([], POND), (OPENING[:1], POND), (OPENING, BAG), (OPENING, POND), (OPENING, "plunder")],
)
def test_a_double_click_does_not_play_for_the_next_player(resume, moves, target):
    robot = resume(moves)
    robot.click(target) if isinstance(target, str) else player.click_on(robot, target)
    robot.run(0.15)
    robot.click()
    assert robot.match.move_count == len(moves) + 1
    if dice := robot.scene.dice:
        assert dice.waits_for_person
    else:
        player.wait_for_turn(robot)
        robot.run(0.3)
        robot.click()
        assert robot.match.move_count == len(moves) + 2


def test_a_hint_leads_through_the_button_and_gives_way_to_another_choice(resume, monkeypatch):
    robot = resume(["garrison market", "garrison pond", "first 0", "plunder 2", "plunder 2"])
    advised, pointed = read_move("bribe market gate", robot.match.city), []
    monkeypatch.setattr("scenes.plunder.thinker.Thinker.move", advised)
    monkeypatch.setattr(
        "scenes.plunder.drawing.marks.Marks.point", lambda _, at: pointed.append(at)
    )
    robot.click("hint")
    robot.run(0.1)
    # A click on Rat Market now would walk there.
    assert (robot.scene.ui.controls["bribe"].primary, pointed[-1]) == (True, None)
    robot.click("bribe")
    assert (robot.shows("Bribe Rat Market"), pointed[-1]) == (True, MARKET)
    player.click_on(robot, POND)
    assert (robot.shows("Click the quarter that they go to"), pointed[-1]) == (True, None)
    robot.key("g")
    assert (robot.shows("put 2 hired goblins"), pointed[-1]) == (True, POND)


def test_a_losing_hoard_and_a_standoff_are_warned_of(resume):
    walk = ["move market", "move yard", "move treasury", "fight", "fight", "fight"]
    moves = [move for pair in zip(walk, ["plunder 1"] * 6, strict=True) for move in pair]
    robot = resume(OPENING + moves)
    player.click_hoard(robot)
    assert robot.shows("You would have 5, and lose to Bo on 6")
    robot.click("leave-hoard")
    assert not robot.match.is_over
    player.click_hoard(robot)
    robot.click("take-hoard")
    assert robot.match.winners == [1]
    robot = resume([*OPENING, *["move pond", "move pond", "move gate", "move gate"] * 2])
    assert robot.shows("Standoff! 4 more steps")


def test_a_hint_gives_a_reason_and_bots_can_be_skipped(resume):
    robot = resume(["garrison kennels"] * 3 + ["first 0"], ["Ann", "bot:hard", "bot:easy"])
    robot.click("hint")
    robot.wait(lambda: robot.shows("may be loot here") or robot.shows("Go to"))
    player.click_on(robot, BAG)
    robot.wait(lambda: robot.has("skip"))
    robot.click("skip")
    # With the clock stopped, nothing but skipping can bring the turn round.
    for _ in range(2000):
        if robot.scene.move_input is None:
            robot.app.advance(0)
    assert (robot.match.move_count, robot.match.actor) == (7, 0)


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
@pytest.mark.parametrize("name", SHIPPED)
def test_every_name_is_on_show_or_shows_when_pointed_at_and_none_overlap(resume, name, size):
    city = find_map(name)
    ids = [quarter.id for quarter in city.quarters]
    garrisons = [f"garrison {ids[n]}" for n in (city.start, -4, 6, city.treasury)]
    moves = [*garrisons, "first 0", f"fight {ids[city.roads[city.start][0]]}"]
    robot = resume(moves, LONG_NAMES[:4], city, size=size)
    labels = robot.scene.board.labels
    assert 0 < len(labels.names) <= 2 + FEW_TARGETS
    robot.scene.camera.orbit(0, 0)
    robot.run(0.1)
    shown = {sign.text for sign, _ in labels.names.values()}
    without_room = [quarter for quarter in range(len(city)) if quarter not in labels.names]
    assert len(without_room) <= (len(city) // 6 if size == (800, 600) else 0)
    assert {"1", "2", "5", "Supply 9", "Bag 100"} <= {s.text for s, _ in labels.counts}
    panels = [pane.box for pane in robot.scene.ui.panes]
    boxes = [box.inset(3, 3) for _, box in (*labels.names.values(), *labels.counts)]
    for one, other in [
        *combinations(boxes, 2),
        *((box, panel) for box in boxes for panel in panels),
    ]:
        assert not overlap(one, other)
    assert faults_on_screen(robot) == []
    for quarter in without_room:
        player.point_at(robot, quarter)
        robot.run(0.1)
        shown |= {sign.text for sign, _ in labels.names.values()}
    assert shown == {each.name for each in city.quarters}


def test_a_very_large_city_is_played_up_close(resume):
    city = generate_city(400, Random(1))
    robot = resume(["garrison T", "garrison T", "first 0"], city=city)
    step = city.roads[city.start][0]
    assert step in robot.scene.board.labels.names
    player.click_on(robot, step)
    assert robot.match.state.heroes[0] == step


def test_the_viewer_shows_the_same_table_for_a_moment_however_it_is_reached(launch):
    robot = launch("replay", VERSION_1)
    playback, root = robot.scene.playback, robot.scene.root

    def table_at(time_s):
        playback.show(time_s)
        places = (node.get_pos(root) for node in root.find_all_matches("**/+GeomNode"))
        return sorted(tuple(round(axis, 2) for axis in place) for place in places)

    times_s = [start_s + 0.3 for start_s in playback.marks_s[::3]] + [playback.duration_s]
    forward = [table_at(time_s) for time_s in times_s]
    assert forward == [table_at(time_s) for time_s in reversed(times_s)][::-1]
    assert len(playback.collapses) == len(robot.match.state.razed)
    collapse = playback.collapses[0]
    assert table_at(collapse.start_s + 0.25) != table_at(collapse.start_s + 0.5)
    assert "is razed" in playback.caption(collapse.start_s)
    assert playback.scores(playback.duration_s) == list(robot.match.scores)


def test_the_set_up_offers_own_maps_and_options_and_explains_a_broken_map(launch, home):
    (home / "maps").mkdir()
    (home / "maps" / "a.json").write_bytes(encode(city_document(generate_city(9, Random(1)))))
    (home / "maps" / "b.json").write_text("")
    robot = launch()
    for button in ("play:plunder", "previous-map", "start"):
        robot.click(button)
    assert robot.shows("This map can’t be used: the file is empty")
    for button in (
        "previous-map",
        "house-rules",
        "goblins-block",
        "guards-flee",
        "kills-count",
        "back",
        "start",
    ):
        robot.click(button)
    assert len(robot.match.city) == 9
    assert robot.match.options == Options(Blocking.PLUNDER, guards_flee=True, kills_count=True)


@pytest.mark.parametrize("begins_with_keys", [True, False])
def test_confirm_after_a_hint_makes_the_hinted_move(resume, begins_with_keys):
    robot = resume([*OPENING, "plunder 0"])
    if begins_with_keys:
        robot.key("Tab")
    robot.key("h")
    robot.wait(robot.scene.advised_move)
    robot.run(0.1)
    advised, move_input = robot.scene.advised_move(), robot.scene.move_input
    if not begins_with_keys:
        other = next(target for target in move_input.targets if target != advised.to)
        robot.move(*robot.place_of(robot.scene.board.places.quarter(other)))
    robot.key("space")
    assert robot.match.moves[-1] == advised
