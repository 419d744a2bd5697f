"""The city's look and its camera work, in the real window."""

from random import Random

import numpy as np
import pytest
from panda3d.core import SceneGraphAnalyzer, Vec3

from assets.palette import PAINTS
from bots.plunder.habits import normal_move
from bots.plunder.routes import Routes
from commands.robot import FRAME_S
from match.catalogue import Game
from match.plunder.game import PlunderMatch
from match.plunder.maps import SHIPPED
from match.setup import setup_for
from rules.plunder.moves import read_move
from scenes.play.destinations import Menu
from scenes.plunder.drawing.life_clock import AWAKE_ON_LOW_S
from scenes.plunder.drawing.places import BAG, GRAVEYARD_AT
from scenes.plunder.teaching.lesson import GATE, MARKET, POND, village
from tests.gui import plunder_player as player
from tests.gui.looking import overlap
from tests.gui.test_plunder_play import OPENING, SEED
from tests.match.reading import find_map

BEFORE_A_ZERO = [*OPENING, "plunder 2", "plunder 2"]
BEFORE_THE_HOARD = [
    *OPENING,
    *("move market", "move pond", "move yard", "plunder 2", "move treasury", "move gate"),
    *("fight", "move pond", "fight", "move gate", "fight", "move pond"),
]


def in_the_village(moves):
    match = PlunderMatch(setup_for(Game.PLUNDER, ["Ann", "Bo"], SEED), village())
    for text in moves:
        match.play(read_move(text, match.city))
    return match


def half_razed(name):
    match = PlunderMatch(setup_for(Game.PLUNDER, ["Ann", "Bo", "Cy", "Di"], 3), find_map(name))
    while len(match.state.razed) < len(match.city) // 3:
        if match.actor is None:
            match.play(read_move("first 0", match.city))
        match.play(normal_move(match.state, Routes(), Random(match.move_count)))
    return match


def watch(robot, look):
    """What `look` gives in each frame, until the move has been shown."""
    seen = []
    robot.wait(lambda: seen.append(look()) or robot.scene.settled)
    return seen


def triangles(node):
    analyzer = SceneGraphAnalyzer()
    analyzer.add_node(node.node())
    return analyzer.get_num_tris()


def pin_tips(robot):
    board = robot.scene.board
    return [robot.place_of(hero.get_child(0).get_pos(board.root)) for hero in board.heroes]


def goblin_poses(robot):
    return [node.get_mat() * 1 for node in robot.scene.board.root.find_all_matches("goblins/*")]


@pytest.mark.parametrize(
    ("moves", "words"), [(BEFORE_A_ZERO, "Razed!"), (BEFORE_THE_HOARD, "The hoard!")]
)
def test_the_camera_goes_in_for_a_show_and_comes_back(show, moves, words):
    robot = show(in_the_village(moves))
    scene, view = robot.scene, robot.scene.camera.view
    here = scene.board.places.quarter(robot.match.state.here)
    robot.key("p")
    seen = watch(robot, lambda: (scene.camera.view, scene.callouts.texts, scene.board.labels.names))
    # After the hoard, the winner's moment comes closer still.
    seen = [each for each in seen if each[1]]
    closest, texts, names = min(reversed(seen), key=lambda each: each[0].radius_mm)
    assert closest.radius_mm < view.radius_mm / 2
    assert (closest.target - here).length() < scene.board.places.layout.radius_mm
    assert (texts, names) == ([words], {})
    assert robot.match.is_over or (scene.camera.view == view and scene.board.labels.names)


@pytest.mark.parametrize("way_out", ["click", "undo"])
def test_a_show_that_is_cut_short_leaves_the_camera_where_it_was_and_makes_no_move(show, way_out):
    robot = show(in_the_village(BEFORE_A_ZERO))
    scene, view = robot.scene, robot.scene.camera.view
    player.click_on(robot, BAG)
    robot.run(0.8)
    assert scene.camera.view != view
    # Rat Market is a step that the next player may take.
    player.click_on(robot, MARKET) if way_out == "click" else scene.change_match()
    robot.run(0.1)
    assert (scene.camera.view, scene.callouts.texts, scene.settled) == (view, [], True)
    assert (robot.match.move_count, robot.match.state.razed) == (len(BEFORE_A_ZERO) + 1, {GATE})


def test_with_less_motion_the_city_and_the_camera_keep_still(show):
    robot = show(in_the_village(BEFORE_A_ZERO), reduced_motion=True)
    view, picture = robot.scene.camera.view, robot.shot()
    robot.run(0.5)
    assert robot.shot() == picture
    robot.key("p")
    assert all(seen == view for seen in watch(robot, lambda: robot.scene.camera.view))
    assert robot.match.state.razed == {GATE}


def test_goblins_fidget_until_the_table_is_left_alone_and_then_nothing_is_drawn(show):
    robot = show(in_the_village(OPENING))
    before = goblin_poses(robot)
    robot.run(0.3)
    assert len(before) == 7
    assert all(now != was for now, was in zip(goblin_poses(robot), before, strict=True))
    robot.run(AWAKE_ON_LOW_S)
    robot.app.draw_if_due()
    before = goblin_poses(robot)
    robot.run(1)
    assert (goblin_poses(robot), robot.app.draw_if_due()) == (before, False)
    robot.move(600, 300)
    robot.run(0.3)
    assert goblin_poses(robot) != before


def test_chimneys_smoke_until_they_are_razed(show):
    robot = show(PlunderMatch(setup_for(Game.PLUNDER, ["Ann", "Bo"], SEED), find_map("sprawl")))
    board, state = robot.scene.board, robot.match.state.copy()
    assert triangles(board.root.find("smoke")) > 0
    state.razed = frozenset(board.city_view.districts)
    board.show(state)
    assert triangles(board.root.find("smoke")) == 0


def test_beaten_goblins_run_along_the_road_to_their_new_quarter(show):
    robot = show(in_the_village(["garrison gate", "garrison gate", "first 0"]))
    board = robot.scene.board
    player.make_by_mouse(robot, read_move("fight pond", robot.match.city))
    runners = list(board.root.find_all_matches("move/**/+GeomNode"))
    seen = watch(robot, lambda: [Vec3(node.get_pos(board.root)) for node in runners])
    way, radius_mm = board.places.way(GATE, POND), board.places.layout.radius_mm
    paths = sorted(zip(*seen[:-1], strict=True), key=lambda path: (path[-1] - way[-1]).length())
    assert len(paths) == 4 and (paths[-1][-1] - GRAVEYARD_AT).length() < 60
    for path in paths[:-1]:
        # Until then they are tumbling.
        running = path[-round(0.3 / FRAME_S) :]
        assert all(min((at - on).xy.length() for on in way) < radius_mm for at in running)
        assert min((at - way[len(way) // 2]).xy.length() for at in path) < radius_mm / 2
        assert (path[-1] - way[-1]).xy.length() < radius_mm / 2


@pytest.mark.parametrize("name", SHIPPED)
def test_no_sign_covers_an_arrow_and_no_name_a_heros_pin(show, name):
    robot = show(half_razed(name))
    board, match = robot.scene.board, robot.match
    for count in range(12, match.move_count, 4):
        state = match.state_after(count)
        board.show(state)
        robot.run(0.1)
        names = [box for _, box in board.labels.names.values()]
        signs = names + [box for _, box in board.labels.counts]
        alleys = [line for line in state.city.alley_lines if state.razed & set(line)]
        for way in (board.places.layout.alley(*line) for line in alleys):
            arrow = robot.place_of((*way[len(way) // 2], 0))
            assert not any(box.holds(*arrow) for box in signs)
        x, y = pin_tips(robot)[state.turn]
        assert not any(overlap(box, (x - 4, y - 16, 8, 12)) for box in names)
    assert alleys


def test_every_hero_has_a_pin_from_afar_and_only_the_one_to_act_from_close_by(show):
    robot = show(half_razed("sprawl"))
    robot.scene.camera.orbit(0, 0, zoom=0.7)
    robot.run(0.1)
    picture = robot.shot()
    for seat, (x, y) in zip(robot.match.setup.seats, pin_tips(robot), strict=True):
        pixels = np.array(picture.convert("RGB").crop((x - 12, y - 32, x + 12, y)), int)
        assert (abs(pixels - PAINTS[seat.colour]).max(axis=2) < 3).sum() > 30
    robot.scene.camera.orbit(0, 0, zoom=5)
    robot.run(0)
    pinned = [not hero.get_child(0).is_hidden() for hero in robot.scene.board.heroes]
    assert pinned == [seat == robot.match.actor for seat in range(4)]


def test_the_fast_preset_draws_a_distant_city_roughly_and_a_close_one_in_full(show):
    robot = show(half_razed("sprawl"))
    root = robot.scene.board.root
    from_afar = triangles(root.find("landmarks"))
    robot.scene.camera.orbit(0, 0, zoom=3)
    robot.run(0)
    assert root.find_all_matches("landmarks").get_num_paths() == 1
    assert from_afar < 15_000 < triangles(root.find("landmarks"))


def test_a_button_brings_back_a_camera_that_has_been_moved(show):
    robot = show(in_the_village(OPENING))
    view = robot.scene.camera.view
    assert not robot.has("camera-back")
    robot.move(640, 360)
    robot.click(button=5)
    robot.run(0.1)
    assert robot.scene.camera.view != view
    robot.click("camera-back")
    robot.run(1)
    assert robot.scene.camera.view == view and not robot.has("camera-back")


def test_whoever_would_beat_the_last_guard_for_a_rival_is_warned(show):
    both_there = ["move market"] * 2 + ["move yard"] * 2 + ["move treasury"] * 2
    robot = show(in_the_village([*OPENING, *both_there, "fight"]))
    assert not robot.shows("Careful!")
    robot.key("f")
    player.wait_for_turn(robot)
    assert robot.shows("Careful!")


def test_the_log_doesnt_give_away_the_end_of_a_close_up(show):
    robot = show(in_the_village(BEFORE_A_ZERO))
    robot.click("plunder")
    robot.run(0.2)
    assert not robot.shows("drew a 0")
    player.wait_for_turn(robot)
    assert robot.shows("drew a 0")


def test_the_tables_middle_is_left_out_only_where_the_board_would_hide_it(show):
    robot = show(in_the_village(OPENING), reduced_motion=True)
    assert robot.app.scenery.can_draw() and not robot.app.scenery.room.has_middle
    without = np.array(robot.shot())
    robot.app.scenery.room.show_middle(True)
    assert (np.array(robot.shot()) == without).all()
    robot.app.scenery.room.show_middle(False)
    robot.app.go(Menu())
    robot.run(0)
    assert robot.app.scenery.room.has_middle
