"""The view of the whole city: how much of the window it takes, and where its names lie."""

import numpy as np
import pytest
from panda3d.core import GeomVertexReader, Vec3

from assets.plunder.land import SHEET_RADIUS_MM
from match.plunder.maps import SHIPPED
from scenes.plunder.drawing.places import BAG_AT, SUPPLY_AT, mat_at
from tests.gui.test_plunder_show import half_razed

pytestmark = pytest.mark.parametrize("name", SHIPPED)


def ways_on_screen(robot):
    city, layout = robot.match.city, robot.scene.board.places.layout
    ways = [layout.road(*line) for line in city.road_lines]
    ways += [layout.alley(*line) for line in city.alley_lines]
    points = np.vstack(ways)
    return [robot.place_of((x, y, 0)) for x, y in points if layout.nearest((x, y))[1] > 1.05]


def test_the_board_takes_two_thirds_of_the_window_and_a_hero_forty_pixels_anywhere(show, name):
    robot = show(half_razed(name))
    board, to_screen = robot.scene.board, robot.scene.camera.to_screen
    assert robot.app.window.size == (1280, 720)
    turns = np.linspace(0, 2 * np.pi, 90)
    xs = [to_screen(Vec3(np.cos(turn), np.sin(turn), 0) * SHEET_RADIUS_MM).x for turn in turns]
    assert max(xs) - min(xs) >= 1280 * 2 / 3
    furthest = board.places.quarter(int(board.places.layout.centres_mm[:, 1].argmax()))
    for hero in board.heroes:
        hero.set_pos(furthest)
        geom = hero.node().get_geom(0)
        corners, ys = GeomVertexReader(geom.get_vertex_data(), "vertex"), []
        while not corners.is_at_end():
            ys.append(to_screen(board.root.get_relative_point(hero, corners.get_data3())).y)
        assert max(ys) - min(ys) >= 40


def test_names_keep_their_places_all_through_a_game_and_cover_no_way(show, name):
    robot = show(half_razed(name))
    board, match, places = robot.scene.board, robot.match, {}
    # Whoever moves the camera sees every name.
    robot.scene.camera.orbit(0, 0)
    for count in range(6, match.move_count, 6):
        board.show(match.state_after(count))
        robot.run(0.1)
        for quarter, (_, box) in board.labels.names.items():
            assert places.setdefault(quarter, box) == box
    assert len(places) == len(match.city)
    ways = ways_on_screen(robot)
    assert not any(box.holds(*point) for box in places.values() for point in ways)


def test_no_panel_covers_a_quarter_the_bag_the_supply_or_the_loot(show, name):
    robot = show(half_razed(name))
    quarters = map(robot.scene.board.places.quarter, range(len(robot.match.city)))
    things = [*quarters, BAG_AT, SUPPLY_AT, *(mat_at(seat, 4) for seat in range(4))]
    for x, y in (robot.place_of(thing) for thing in things):
        assert 0 < x < 1280 and 0 < y < 720
        assert not any(pane.box.holds(x, y) for pane in robot.scene.ui.panes)
