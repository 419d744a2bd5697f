"""The map editor, in the real window."""

import json
import math

import pytest

from bots.plunder import map_check
from match.plunder.editor.drafting import drafts
from match.plunder.game import PlunderMatch
from match.plunder.maps import own_map_paths
from match.record import encode, to_document
from match.setup import setup_for
from rules.plunder.landmarks import Landmark
from scenes.menus.menu import MenuScene
from tests.gui import plunder_player as player
from tests.gui.looking import faults_on_screen
from tests.match.plunder.test_sketches import TOWN
from tests.match.reading import find_map, load_map

RING = [(230 * math.sin(n * 0.75), -230 * math.cos(n * 0.75), 0) for n in range(8)]


@pytest.fixture(autouse=True)
def quick_check(monkeypatch):
    monkeypatch.setattr(map_check, "MOST_GAMES", 300)


def drag(robot, start, end):
    robot.move(*robot.place_of(start))
    robot.press()
    robot.move(*robot.place_of(end))
    robot.run(0)
    robot.release()
    robot.run(0)


def retype(robot, box, keys):
    robot.click(box)
    robot.key(*["BackSpace"] * len(robot.scene.ui.entry.text), *keys)


def test_an_eight_quarter_town_is_made_with_the_mouse_tested_saved_and_played(launch, home):
    robot = launch()
    for button in ("play:plunder", "edit-map", "blank", "play"):
        robot.click(button)
    assert robot.shows("add some quarters")
    for spot in RING:
        robot.click(spot)
    robot.click("treasury")
    drag(robot, RING[3], (60, 90, 0))
    spots = [*RING[:3], (60, 90, 0), *RING[4:]]
    retype(robot, "quarter-name", "zoo")
    assert robot.shows("Pens") and robot.shows("Join the red quarters")
    robot.click("landmark")
    robot.click("landmark:temple")
    robot.click("tool:road")
    for n in range(6):
        drag(robot, spots[n], spots[n + 1])
    robot.click(spots[6])
    robot.click(spots[7])
    robot.click("tool:alley")
    drag(robot, spots[0], spots[3])
    drag(robot, spots[2], spots[4])
    robot.click("tool:rubber")
    robot.click((30, -70, 0))
    assert robot.scene.drafting.sketch.alleys == (("Q3", "Q5"),)
    robot.click("undo")
    retype(robot, "map-name", "hill")
    assert robot.shows("Ready to play") and not faults_on_screen(robot)

    robot.click("test")
    assert robot.shows("Bots are playing")
    robot.wait(lambda: robot.shows("The treasury is too close"))
    robot.click("back")
    robot.click("save")
    city = load_map(home / "maps/hill.json")
    assert (len(city), len(city.road_lines), len(city.alley_lines)) == (8, 7, 2)
    assert (city.start, city.treasury) == (0, 7) and not drafts(home)
    zoo = city.quarters[3]
    assert (zoo.name, zoo.landmark) == ("zoo", Landmark.TEMPLE)
    assert (zoo.x, zoo.y) == pytest.approx((0.6, 0.9), abs=0.04)

    robot.click("play")
    assert robot.match.city.quarters == city.quarters
    player.wait_for_turn(robot)
    player.click_on(robot, 3)
    assert robot.match.state.goblins[3] == 2
    robot = launch()
    robot.click("play:plunder")
    assert robot.shows("hill")


def test_a_map_is_drawn_and_played_with_the_keys_alone(launch):
    robot = launch("map", "--edit")

    def press(name):
        if robot.scene.ui.focused is None:
            robot.key("F2")
        while robot.scene.ui.focused != name:
            robot.key("Tab")
        robot.key("Return")

    def hold(key, seconds):
        robot.key_down(key)
        robot.run(seconds)
        robot.key_up(key)

    press("blank")
    robot.key("space")
    hold("Right", 0.6)
    robot.key("space", "space")
    hold("Up", 0.4)
    robot.key("space", "e", "space", "Tab", "space", "Tab")
    sketch = robot.scene.drafting.sketch
    assert sketch.roads == (("Q2", "Q1"),) and sketch.quarters[1].y > 0.8
    press("treasury")
    robot.key("u")
    assert robot.scene.drafting.sketch.treasury is None
    robot.key("y")
    press("play")
    assert len(robot.match.city) == 2


def test_unsaved_work_outlives_the_window_and_leaving_asks(launch, home):
    file = home / "town.json"
    file.write_bytes(TOWN.read_bytes())
    robot = launch("map", "--edit", file)
    assert robot.shows("An alley into the treasury never opens")
    robot.click((100, -250, 0))
    robot = launch("map", "--edit")
    assert robot.shows("Not saved: Our Town") and file.read_bytes() == TOWN.read_bytes()
    robot.click("open:0")
    robot.click("leave")
    robot.click("save")
    assert isinstance(robot.scene, MenuScene) and not drafts(home)
    quarters = json.loads(file.read_text())["quarters"]
    assert quarters[:-1] == json.loads(TOWN.read_text())["quarters"] and len(quarters) == 10


def test_a_shipped_map_is_copied_and_a_random_city_is_ready(launch, home):
    robot = launch("map", "--edit", "outpost")
    robot.click("save")
    assert len(load_map(home / "maps/My Goblin Outpost.json")) == len(find_map("outpost"))
    assert find_map("outpost").name == "Goblin Outpost"
    robot.click("open")
    robot.click("random")
    quarters = robot.scene.drafting.sketch.quarters
    assert len(quarters) == 26 and robot.shows("Ready to play")
    assert len({each.landmark for each in quarters}) > 20 and all(each.ground for each in quarters)


def test_set_up_offers_three_and_the_new_city_and_then_remembers(launch):
    robot = launch()
    robot.click("play:plunder")
    assert robot.shows("New Goblinopolis") and robot.has("seat:2") and not robot.has("seat:3")
    for button in (
        "map:2",
        "house-rules",
        "keep-drawing",
        "back",
        "seat:2",
        "remove:2",
        "start",
    ):
        robot.click(button)
    robot = launch()
    robot.click("play:plunder")
    robot.click("start")
    match = robot.match
    assert (match.city.name, match.house_rules) == ("Goblinopolis", ["keep_drawing"])
    assert match.state.players == 2


def test_a_mended_map_is_usable_at_once(launch, home):
    (home / "maps").mkdir()
    (home / "maps/town.json").write_text("{")
    robot = launch()
    robot.click("play:plunder")
    robot.click("previous-map")
    assert robot.shows("can’t be used")
    (home / "maps/town.json").write_bytes(TOWN.read_bytes())
    robot.run(0)
    assert robot.shows("Our Town") and not robot.shows("can’t be used")


def test_escape_stops_a_test_and_a_random_city_is_not_dropped_unasked(launch):
    robot = launch("map", "--edit")
    for button in ("size:2", "random", "test"):
        robot.click(button)
    robot.key("Escape")
    assert not robot.scene._check and robot.shows("Ready to play")
    robot.key("Escape")
    assert robot.shows("Save your map?")


def test_typing_replaces_the_name_that_a_quarter_was_given(launch):
    robot = launch("map", "--edit")
    for target in ("blank", *RING[:2], "quarter-name"):
        robot.click(target)
    robot.key("z", "o", "o")
    assert robot.scene.drafting.sketch.quarters[1].name == "zoo"


def test_a_renamed_map_leaves_the_first_and_own_maps_are_copied_sent_and_deleted(
    launch, home, monkeypatch
):
    monkeypatch.setattr("scenes.engine.folders._show", lambda _folder: None)
    robot = launch("map", "--edit", "outpost")
    for name in (["b", "o", "apostrophe", "s"], ["c", "y"]):
        robot.click("map-name")
        robot.key("ctrl+a", *name, "ctrl+s")
    assert sorted(load_map(path).name for path in own_map_paths()) == ["bo's", "cy"]
    for button in ("open", "more:0", "copy"):
        robot.click(button)
    assert robot.shows("bo's (2)") and not faults_on_screen(robot)
    for button in ("more:2", "send", "more:2", "delete", "delete"):
        robot.click(button)
    assert [load_map(path).name for path in own_map_paths()] == ["bo's", "bo's"]
    assert [load_map(path).name for path in (home / "exported").iterdir()] == ["cy"]


def test_escape_in_a_drag_and_delete_do_what_every_editor_does(launch):
    robot = launch("map", "--edit")
    for target in ("blank", *RING[:3], "treasury"):
        robot.click(target)
    before = robot.scene.drafting.sketch
    assert before.quarters[2].name == "Treasury" and robot.shows("This is the treasury")
    robot.move(*robot.place_of(RING[1]))
    robot.press()
    robot.move(*robot.place_of((0, 0, 0)))
    assert robot.scene.drafting.sketch != before
    robot.key("Escape")
    robot.release()
    assert robot.scene.drafting.sketch == before
    robot.move(*robot.place_of(RING[1]))
    robot.key("Delete")
    assert len(robot.scene.drafting.sketch.quarters) == 2
    robot.key("ctrl+z")
    assert robot.scene.drafting.sketch == before


def test_tries_leave_no_saved_game_and_the_board_always_has_its_draft(launch, home):
    robot = launch("map", "--edit")
    robot.click("random")
    drafting = robot.scene.drafting
    for _try in range(2):
        robot.click("play")
        player.wait_for_turn(robot)
        player.click_on(robot, 3)
        robot.click("editor")
    assert robot.scene.drafting is drafting and len(drafts(home)) == 1
    assert not list(home.glob("games/*"))
    for button in ("open", "discard", "back"):
        robot.click(button)
    assert not (robot.scene.drafting.sketch.quarters or drafts(home))


def test_a_friends_map_can_be_kept_once_and_the_log_follows_the_language(launch, home, tmp_path):
    match = PlunderMatch(setup_for("plunder", ["", "Bo"], 1), load_map(TOWN))
    match.play(match.state.legal_moves()[1])
    (file := tmp_path / "game.json").write_bytes(encode(to_document(match)))
    robot = launch("resume", file)
    robot.click("keep-map")
    assert load_map(*own_map_paths()).quarters == match.city.quarters
    robot = launch("resume", file)
    assert not robot.has("keep-map") and robot.shows("Red put 2 goblins")
    for button in ("pause", "settings", "language:1"):
        robot.click(button)
    assert robot.has("text-size:2") and not robot.has("text-size:3")
    robot.key("Escape", "Escape")
    assert robot.shows("Rojo") and not robot.shows("put 2 goblins")


def test_the_ground_is_painted_in_one_stroke_and_saved(launch, home):
    robot = launch("map", "--edit")
    for target in ("blank", *RING[:4], "ground:hills"):
        robot.click(target)
    drag(robot, (0, -300, 0), RING[1])
    robot.key("o")
    robot.click(RING[3])
    robot.key("ctrl+s")
    saved = json.loads(own_map_paths()[0].read_bytes())["quarters"]
    assert [each.get("ground") for each in saved] == ["hills", "hills", None, "fields"]
    robot.key("ctrl+z", "ctrl+z")
    assert not any(each.ground for each in robot.scene.drafting.sketch.quarters)
