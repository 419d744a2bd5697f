"""A series, the end screen, the family record and the list of games, in the real window."""

import json

import pytest

from match.catalogue import Game
from match.games import new_match
from match.record import read_match
from match.saves.folder import games_folder, saved_games
from match.saves.stars import Stars, StarsFile
from match.settings import SettingsFile
from match.setup import Steadiness, setup_for
from scenes.engine import folders
from scenes.viewer.scene import ViewerScene
from tests.gui import plunder_player as player
from tests.gui.looking import faults_on_screen
from tests.gui.test_plunder_play import next_move
from tests.match.disks import full_disk
from tests.match.evenings import record, shelve, simulated
from tests.match.plunder.test_game import VERSION_1
from tests.match.test_typed_files import TYPED


@pytest.fixture(autouse=True)
def shown_folders(monkeypatch):
    shown = []
    monkeypatch.setattr(folders, "_show", shown.append)
    return shown


def play_on(robot, until):
    """People's moves are made with the mouse, and the bots are skipped."""
    while not until():
        if robot.scene.dice:
            robot.click("first:0")
        elif robot.scene.move_input and not robot.match.is_over:
            player.wait_for_turn(robot)
            player.make_by_mouse(robot, next_move(robot.match))
            if robot.has("take-hoard"):
                robot.click("take-hoard")
        elif robot.has("skip"):
            robot.key("n")
        robot.run(0.2)


def test_a_series_is_quit_resumed_handed_to_a_bot_and_won(launch, home):
    (home / "maps").mkdir()
    quarters = [{"id": name, "x": n, "y": n % 2} for n, name in enumerate("abT")]
    document = {"format": "toppletop-map", "version": 1, "start": "a", "treasury": "T"}
    document |= {"quarters": quarters, "blue": [["a", "b"], ["b", "T"]]}
    (home / "maps/lane.json").write_text(json.dumps(document))
    robot = launch()
    for button in (
        "play:plunder",
        "previous-map",
        "seat:2",
        "remove:2",
        "seat:1",
        "kind:1:1",
        "seat:0",
        "name:0",
    ):
        robot.click(button)
    robot.key("a", "n", "n")
    for button in ("series", "length:1", "back", "start"):
        robot.click(button)
    assert robot.shows("Game 1 of 3")
    play_on(robot, lambda: robot.has("standings"))
    scores = [robot.match.scores]
    robot = launch()
    assert robot.shows("Continue the series")
    robot.click("continue")
    robot.wait(lambda: robot.has("standings"))
    robot.click("standings")
    robot.click("next-game")
    play_on(robot, lambda: robot.match.move_count >= 5)
    moves = list(robot.match.moves)
    robot.click("pause")
    robot.click("quit")

    robot = launch("resume")
    assert robot.shows("Game 2 of 3") and robot.match.moves[: len(moves)] == moves
    for button in ("pause", "players", "kind:0:2", "seat-them"):
        robot.click(button)
    assert robot.match.setup.seats[0].name == "bot:normal" and robot.shows("Chili")
    for _game in (2, 3):
        play_on(robot, lambda: robot.has("standings"))
        scores.append(robot.match.scores)
        robot.click("standings")
        if not robot.shows("champion"):
            robot.click("next-game")
    totals = [sum(each) for each in zip(*scores, strict=True)]
    assert robot.shows("champion") and all(str(total) in robot.texts for total in totals)
    heights = [robot.scene.imps[seat].node.get_z() for seat in (0, 1)]
    assert (heights[0] - heights[1]) * (totals[0] - totals[1]) > 0 or totals[0] == totals[1]
    assert len(saved_games(home)) == 3 and faults_on_screen(robot) == []
    robot = launch()
    assert not robot.has("continue")
    robot.click("record")
    assert robot.shows("ann") and not robot.shows("Chili")


@pytest.mark.parametrize("seed", [0, 3])
def test_a_turning_point_is_watched_and_played_from(launch, home, seed):
    match = simulated(seed)
    path = shelve(home, match, "a", ["Ann", "Bo"])
    before, turns = path.read_bytes(), match.story().turning_points(match.winners)
    robot = launch("resume", path)
    robot.wait(lambda: robot.has("notes"))
    robot.click("notes:1")
    assert robot.shows("stacked") or robot.shows("plundered")
    for number in (0, len(turns) - 1):
        robot.click("notes:2")
        robot.click(f"graph:{number}")
        assert isinstance(robot.scene, ViewerScene)
        assert robot.scene.timeline.move == turns[number].move + 1
        robot.key("Escape")
        robot.wait(lambda: robot.has("notes"))
    robot.key("Tab", "Left", "Tab", "Return")
    shown = robot.scene.timeline.move
    robot.click("play-from-here")
    robot.scene.autosave.flush()
    assert robot.match.moves == match.moves[: shown - 1] and len(saved_games(home)) == 2
    assert path.read_bytes() == before
    for button in ("pause", "menu", "saved"):
        robot.click(button)
    assert robot.shows("Played on from a replay")


def test_the_winner_has_a_moment_before_the_figures_and_a_click_cuts_it_short(launch, home):
    robot = launch("resume", shelve(home, simulated(3), "a", ["Ann", "Bo"]))
    robot.wait(lambda: robot.shows("Bo wins!"))
    robot.run(1)
    assert not robot.has("rematch") and faults_on_screen(robot) == []
    robot.move(640, 400)
    robot.click()
    assert robot.has("rematch") and robot.texts.count("Bo wins!") == 1 and not robot.has("graph")


def test_a_rematch_keeps_a_tally(launch, home):
    robot = launch("resume", shelve(home, simulated(3), "a"))
    robot.wait(lambda: robot.has("rematch"))
    robot.click("rematch")
    play_on(robot, lambda: robot.has("rematch"))
    assert robot.shows("Wins in 2 games")


def test_a_person_takes_over_from_a_bot_that_is_lowering_a_cube(launch):
    robot = launch("play", "implosion", "--players", "bot:easy,bot:easy", "--seed", 1)
    robot.wait(lambda: robot.match.hand and robot.match.hand.lowering)
    seat = robot.match.actor
    for button in ("pause", "players", f"kind:{seat}:0", "seat-them"):
        robot.click(button)
    robot.run(8)
    assert robot.match.move_count == 0 and robot.scene.gesture and not robot.match.hand.lowering


def test_a_remembered_name_is_seated_with_a_click(launch, home):
    seats = [{"colour": "blue", "hand": "gentle"}, {"colour": "green"}]
    shelve(home, simulated(0), "a", ["Ann", "Bo"], seats=seats)
    robot = launch()
    for button in ("play:implosion", "person:0", "person:0", "start"):
        robot.click(button)
    seated = [(seat.name, seat.colour, seat.hand) for seat in robot.match.setup.seats]
    assert seated == [("Ann", "blue", "gentle"), ("Bo", "green", "normal")]


def test_an_old_unfinished_game_among_600_is_offered_and_found(launch, home):
    shelve(home, new_match(setup_for(Game.IMPLOSION, ["Granny", "Bo"])), "old")
    for number in range(600):
        shelve(home, simulated(3), number, ["Ann", "Bo"])
    robot = launch()
    robot.wait(lambda: robot.has("continue"))
    assert robot.shows("Granny and Bo")
    robot.click("saved")
    assert robot.shows("Goblinopolis") and robot.shows("won by Bo") and not robot.shows("Granny")
    for clicks, undoing in (
        (["unfinished"], ["unfinished"]),
        (["game"], ["game"] * len(Game)),
        (["player", "person:2"], ["player", "anybody"]),
    ):
        for button in clicks:
            robot.click(button)
        assert robot.shows("Granny") and not robot.has("watch:1")
        for button in undoing:
            robot.click(button)
        assert robot.has("watch:3")
    robot.click("search")
    robot.key("g", "r", "a")
    robot.click("resume:0")
    assert robot.match.setup.seats[0].name == "Granny"


def test_a_game_is_renamed_exported_deleted_and_imported(launch, home, shown_folders):
    shelve(home, simulated(3), "a", ["Ann", "bot:easy"])
    robot = launch()
    for button in ("saved", "more:0", "title"):
        robot.click(button)
    robot.key("w", "o", "w")
    for button in ("rename", "more:0", "send", "folder", "delete:0"):
        robot.click(button)
    assert shown_folders == [home / "exported", games_folder(home)]
    assert robot.shows("wow · Ann and Azuli") and robot.shows(
        "no longer count in the family record"
    )
    robot.click("delete")
    assert not saved_games(home)
    robot.click("import")
    robot.click("file:0")
    assert read_match(saved_games(home)[0]).title == "wow" and robot.has("watch:0")


@pytest.mark.parametrize("is_deleted", [False, True])
def test_the_viewer_leads_back_to_a_game_from_outside_the_library(launch, tmp_path, is_deleted):
    path = tmp_path / "sent.json"
    path.write_bytes(VERSION_1.read_bytes())
    robot = launch("resume", path)
    robot.wait(lambda: robot.has("watch"))
    robot.click("watch")
    if is_deleted:
        path.unlink()
    robot.click("back")
    robot.wait(lambda: robot.has("menu"))
    assert isinstance(robot.scene, ViewerScene) == is_deleted
    assert robot.has("watch") != is_deleted


def test_two_people_of_one_name_are_asked_to_change_one(launch):
    robot = launch()
    robot.click("play:implosion")
    for seat in (0, 1):
        robot.click(f"seat:{seat}")
        robot.key("b", "o")
    robot.click("start")
    assert robot.shows("Two players are called bo") and robot.has("start")
    robot.click("name:1")
    robot.key("b")
    assert not robot.shows("Two players are called")


def test_enter_keeps_a_games_new_name(launch, home):
    games_folder(home).mkdir(parents=True)
    (games_folder(home) / "old.json").write_bytes(VERSION_1.read_bytes())
    robot = launch()
    for control in ("saved", "more:0", "title"):
        robot.click(control)
    robot.key("o", "k", "Return")
    assert read_match(games_folder(home) / "old.json").title == "ok"


def test_esc_from_a_replay_leads_back_to_the_list_as_it_was(launch, home):
    for number in range(7):
        shelve(home, simulated(3), number, ["Ann", "Bo" if number else "Cy"], title=f"No. {number}")
    robot = launch()
    for control in ("saved", "search"):
        robot.click(control)
    robot.key("b", "o")
    robot.click("next")
    before = robot.texts
    robot.click("watch:0")
    robot.key("Escape")
    assert robot.texts == before and robot.shows("No. 1") and not robot.shows("No. 0")


def test_import_takes_a_map_and_says_where_it_went(launch, home):
    (home / "exported").mkdir()
    (home / "exported/hamlet.json").write_bytes((TYPED / "clean.json").read_bytes())
    robot = launch()
    for control in ("saved", "import", "file:0"):
        robot.click(control)
    assert robot.shows("maps/hamlet.json")
    for control in ("back", "play:plunder", "previous-map"):
        robot.click(control)
    assert robot.shows("Hamlet")


def test_people_are_merged_renamed_and_hidden_from_the_record(launch, home):
    for name in ("Zoë", "Zoe", "Max"):
        shelve(home, simulated(3), name, [name, "bot:easy"])
    robot = launch()
    for control in ("record", "name:1", "merge", "person:1", "same", "name:0", "name"):
        robot.click(control)
    robot.key("y", "Return")
    assert record(home) == {"Zoëy": 2, "Max": 1}
    for control in ("name:1", "hide"):
        robot.click(control)
    assert record(home) == {"Zoëy": 2} and not robot.shows("Max")
    for control in ("name:0", "name"):
        robot.click(control)
    robot.key(*["BackSpace"] * 4, "m", "a", "x", "Return")
    assert robot.shows("Are Zoëy and Max the same person?")
    for control in ("back", "back", "hidden", "name:0", "hide", "back", "saved"):
        robot.click(control)
    assert record(home) == {"Zoëy": 2, "Max": 1} and robot.texts.count("Zoëy") == 2


@pytest.mark.parametrize("closes", [False, True])
def test_what_a_full_disk_refused_is_saved_at_the_next_chance_and_on_closing(launch, home, closes):
    robot, earned = launch(), Stars(stars={Steadiness.GENTLE: {"first": 2}})
    with full_disk():
        stars = robot.app.kept(StarsFile)
        stars.keep(earned)
        robot.app.look_after(stars)
        robot.key("m")
        robot.run(4)
    assert robot.shows("Your stars can't be saved") and robot.shows("settings can't be saved")
    assert robot.app.kept(StarsFile).value == earned != StarsFile(home).value
    launch() if closes else robot.run(4)
    assert StarsFile(home).value == earned and SettingsFile(home).settings.muted
