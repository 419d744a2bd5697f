"""Where the pointer sends a piece, and where a drag lays a row."""

import math

import pytest

from match.toybox.box import ToyBox
from match.toybox.rows import row_along
from match.toybox.survey import Stance
from physics.pieces.plane import heading_deg
from rules.events import Kind
from tests.match.toybox.building import (
    BRICK,
    CUBE,
    PLANK,
    POST,
    calm,
    lay_row,
    player,
    ray_to,
    set_down,
)


def landing(box, stance, point):
    return box.survey.landing(stance, box.survey.spot_for(stance, ray_to(point)))


def test_pointing_at_a_pieces_side_means_its_top():
    box = ToyBox()
    set_down(box, CUBE, 0)
    assert landing(box, CUBE, (6, -8, 5))[:3] == pytest.approx((0, 0, 24), abs=0.1)


def test_pointing_just_over_a_tall_top_means_that_top_and_not_the_table_far_behind():
    box = ToyBox()
    set_down(box, POST, 0)
    assert landing(box, CUBE, (1, 8, 51))[:3] == pytest.approx((0, 0, 56), abs=0.1)
    assert landing(box, CUBE, (1, 8, 58)).z == pytest.approx(8)


def test_a_roof_that_is_pointed_at_a_cubes_corner_still_goes_where_it_stays():
    box, roof = ToyBox(), Stance(Kind.ROOF)
    set_down(box, CUBE, 0)
    spot = box.survey.spot_for(roof, ray_to((7.5, 7.5, 16)))
    assert box.poses[set_down(box, roof, *spot)].z == pytest.approx(16 + 16 / 3, abs=0.1)


def test_pointing_between_two_posts_bridges_them_but_a_cube_goes_on_past():
    box = ToyBox()
    for x in (-28, 28):
        set_down(box, POST, x)
    assert landing(box, PLANK, (2, -9, 48)).z == pytest.approx(48 + 16 / 6, abs=0.1)
    assert landing(box, CUBE, (2, -9, 48)).z == pytest.approx(8)


def test_a_piece_that_would_just_catch_its_neighbour_goes_beside_it():
    box = ToyBox()
    set_down(box, BRICK, 0)
    pose = landing(box, BRICK, (42, 0, 0))
    assert 48 < pose.x < 49 and pose.z == pytest.approx(8)


def test_fine_movement_goes_just_where_it_is_pointed():
    box = ToyBox()
    set_down(box, CUBE, 0)
    ray = ray_to((2, 1, 16))
    assert box.survey.spot_for(CUBE, ray, lines_up=False) == pytest.approx((2, 1), abs=0.1)


def test_a_second_course_lies_only_where_the_first_holds_it_up():
    box = ToyBox()
    lay_row(box, Kind.BRICK, 0, row_along(box.survey, BRICK, [(-100, 0), (50, 12)], 99))
    assert [round(pose.y) for pose in calm(box).poses.values()] == [0] * 4
    row = row_along(box.survey, BRICK, [(-76, 0), (300, -20)], 99)
    lay_row(box, Kind.BRICK, 1, row)
    assert [round(pose.z) for pose in calm(box).poses.values()] == [8] * 4 + [24] * 3
    box.undo()
    assert len(box.poses) == 4


def test_a_row_of_dominoes_that_is_dragged_round_a_bend_falls_to_its_end():
    box = ToyBox()
    path = [(70 * math.sin(n / 10), -70 * math.cos(n / 10)) for n in range(32)]
    row = row_along(box.survey, Stance(Kind.DOMINO), path, 99)
    lay_row(box, Kind.DOMINO, 0, row)
    aim = player(calm(box)).aim(next(iter(box.poses)))
    aim.pull(heading_deg(row[0][:2], row[1][:2]), 0.1)
    player(box).flick(aim)
    assert len(row) == 9 and all(pose.z < 17 for pose in calm(box).poses.values())


def test_a_row_skips_where_it_crosses_itself_and_stops_at_the_rim():
    path = [(-100, 0), (100, 0), (0, 80), (0, -900)]
    row = row_along(ToyBox().survey, Stance(Kind.DOMINO), path, 99)
    assert min(math.dist(a[:2], b[:2]) for a in row for b in row if a is not b) > 15
    assert 400 < max(math.hypot(*pose[:2]) for pose in row) < 430
