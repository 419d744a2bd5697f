"""The winners get the chest, in the real window."""

from dataclasses import replace

import numpy as np

from assets.plunder.figures import hero_of
from assets.plunder.illustrations import hero_portrait
from match.catalogue import Game
from match.plunder.game import PlunderMatch
from match.setup import setup_for
from rules.plunder.moves import PLUNDER, Action
from rules.plunder.state import Ending
from scenes.play.destinations import Watch
from scenes.plunder.drawing.triumph import TRIUMPH_S
from scenes.plunder.teaching.lesson import TREASURY, village
from tests.gui.test_plunder_play import SEED
from tests.gui.test_plunder_show import BEFORE_THE_HOARD, in_the_village, triangles

GARRISONS = ["garrison kennels", "garrison kennels", "first 0"]


def strolled_to_a_standoff(moves):
    match = in_the_village(moves)
    while not match.is_over:
        state = match.state
        steps = (move for move in state.legal_moves() if move.action is Action.MOVE)
        match.play(next(move for move in steps if move.to not in state.goblins))
    return match


def on_the_chest(robot):
    """The figures that stand on the chest, in full view."""
    root, (width, height) = robot.app.scene.root, robot.app.window.size
    low, high = root.find("**/triumph/chest").get_tight_bounds(root)
    found = []
    for figure in root.find_all_matches("**/triumph/winner/*"):
        at = figure.get_pos(root)
        x, y = robot.place_of(at)
        is_on = all(low[n] < at[n] < high[n] for n in range(3)) and at.z > high.z / 2
        found += [figure] * (is_on and 0 < x < width and 0 < y < height)
    return found


def hidden(robot):
    return [hero.is_hidden() for hero in robot.scene.board.heroes]


def is_figure_of(node, match, seat):
    return triangles(node) == len(hero_of(match.setup.seats[seat], seat, cheering=True).triangles)


def test_the_winner_gets_the_chest_though_another_took_the_hoard(show):
    match = in_the_village(BEFORE_THE_HOARD)
    match.state.worth[1] = 9
    robot = show(match)
    robot.scene.make(PLUNDER)
    robot.wait(lambda: robot.has("rematch"))
    (winner,) = on_the_chest(robot)
    assert is_figure_of(winner, match, 1) and hidden(robot) == [False, True]
    root = robot.scene.board.root
    low, _high = root.find("triumph/chest").get_tight_bounds(root)
    loser = robot.scene.board.heroes[0]
    assert loser.get_x() < low.x
    assert loser.get_sz(root) * robot.scene.board.places.hero_growth < winner.get_sz(root)


def test_those_who_share_a_win_share_the_chest_and_the_guards_leave(show):
    match = strolled_to_a_standoff(GARRISONS)
    assert (match.state.ending, match.state.goblins[TREASURY]) == (Ending.STANDOFF, 3)
    robot = show(match)
    robot.run(TRIUMPH_S)
    first, second = on_the_chest(robot)
    assert is_figure_of(first, match, 0) and is_figure_of(second, match, 1)
    assert robot.scene.root.find("**/triumph/guards/*").is_hidden()
    assert robot.scene.board.root.find_all_matches("goblins/*").get_num_paths() == 4


def test_with_less_motion_the_winner_is_there_at_once_and_undo_takes_it_back(show):
    match = strolled_to_a_standoff([*GARRISONS, "plunder 2"])
    robot = show(match, reduced_motion=True)
    (winner,) = on_the_chest(robot)
    place = winner.get_pos()
    robot.wait(lambda: robot.has("rematch"))
    assert winner.get_pos() == place and hidden(robot) == [True, False]
    robot.click("undo")
    robot.click("take-back")
    assert robot.scene.board.labels.visible
    assert robot.scene.root.find("**/triumph").is_empty() and hidden(robot) == [False, False]


def test_a_replay_ends_with_the_winner_on_the_chest_and_can_go_back(launch):
    robot, match = launch(), in_the_village([*BEFORE_THE_HOARD, "plunder hoard"])
    robot.app.go(Watch(match, match.move_count - 1, None))
    robot.wait(lambda: robot.shows("Ann wins!") and not robot.scene.timeline.playing)
    (winner,) = on_the_chest(robot)
    assert is_figure_of(winner, match, 0)
    robot.scene.timeline.scrub(0)
    robot.run(0)
    assert robot.scene.root.find("**/triumph").is_empty() and not robot.shows("wins")


def test_a_hero_wears_its_seats_outfit_on_the_board_and_in_the_banner(show):
    setup = setup_for(Game.PLUNDER, ["Ann", "Bo"], SEED)
    ann, bo = setup.seats
    dressed = replace(ann, outfit="wings")
    robot = show(PlunderMatch(replace(setup, seats=(dressed, bo)), village()))
    figure = robot.scene.board.heroes[0].node().get_geom(0).get_primitive(0)
    assert (
        figure.get_num_faces()
        == len(hero_of(dressed, 0).triangles)
        > len(hero_of(ann, 0).triangles)
    )
    assert robot.scene.portrait(0).image is hero_portrait(dressed, 0)
    assert not np.array_equal(hero_portrait(dressed, 0), hero_portrait(ann, 0))
