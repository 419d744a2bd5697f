"""The hand leans a piece, lays it from high to low, and slides it under a lintel."""

import math
from itertools import pairwise

import pytest

from match.toybox.box import ToyBox
from match.toybox.fitting import fitted, laid_between
from match.toybox.groups import Group
from match.toybox.rows import row_along
from match.toybox.survey import Stance
from physics.pieces.geometry import axes, resting_pose, way_mm
from physics.pieces.layout import Placed
from rules.events import Kind
from tests.match.toybox.building import BRICK, IMP, PLANK, gate, player, ray_to


def with_columns(*columns, yaw_deg=0):
    """Of cubes. Each is its x, and how many."""
    cubes = (resting_pose(Kind.CUBE, x, 0, 16 * n) for x, count in columns for n in range(count))
    box = ToyBox()
    player(box).set_down(Group(tuple(Placed(Kind.CUBE, at) for at in cubes)).turned(yaw_deg).layout)
    return box


def slope_once_let_go(box, pose, kind=Kind.PLANK):
    (piece,) = player(box).set_down((Placed(kind, pose),))
    box.run_to_rest()
    assert way_mm(kind, pose, box.poses[piece]) < 1
    return math.degrees(math.asin(abs(axes(pose)[0][2])))


@pytest.mark.parametrize("yaw_deg", [0, 180, 30])
@pytest.mark.parametrize(("cubes", "least_deg"), [(1, 12), (2, 24)])
def test_a_plank_that_is_pointed_beside_a_piece_leans_on_it(cubes, least_deg, yaw_deg):
    box = with_columns((30, cubes), yaw_deg=yaw_deg)
    stance = Stance(Kind.PLANK, yaw_deg)
    (plank,) = fitted(box.survey, stance, 0, ray_to((0, 0, 0)), lines_up=True)
    assert box.survey.under(Kind.PLANK, plank.pose)
    assert slope_once_let_go(box, plank.pose) > least_deg


def test_it_leans_steeply_on_a_wall_that_is_higher_than_it_is_long():
    box = ToyBox()
    player(box).set_down(tuple(Placed(Kind.BRICK, BRICK.pose((46, 0), 16 * n)) for n in range(6)))
    (plank,) = fitted(box.survey, PLANK, 0, ray_to((0, 0, 0)), lines_up=True)
    assert slope_once_let_go(box, plank.pose) > 60


def test_a_drag_lays_a_plank_from_a_high_support_to_a_low_one():
    box = with_columns((-32, 2), (32, 1), yaw_deg=90)
    pose = laid_between(box.survey, PLANK, [(0, -32), (0, 32)])
    assert len(box.survey.under(Kind.PLANK, pose)) == 2
    assert slope_once_let_go(box, pose) == pytest.approx(14, abs=1)


def test_an_imp_goes_under_a_lintel_only_if_it_fits_and_has_a_way_in():
    def lands_at(stance):
        return fitted(box.survey, stance, 0, ray_to((0, 0, 30)), lines_up=True)[0].pose

    box, *_ = gate()
    assert math.dist(lands_at(IMP)[:3], (0, 0, 16)) < 1
    tall = lands_at(Stance(Kind.PLANK, 0, 2))
    assert abs(tall.y) > 15 or tall.z > 50
    walls = (Placed(Kind.PLANK, PLANK.pose((0, y))) for y in (-17, 17))
    player(box).set_down(tuple(walls))
    assert abs(lands_at(IMP).y) > 15


@pytest.mark.parametrize("side", [1, -1])
def test_a_wall_goes_round_four_sides_with_tight_corners(side):
    path = [
        (-100, -80 * side),
        (100, -84 * side),
        (104, 80 * side),
        (-100, 85 * side),
        (-98, -20 * side),
    ]
    box = ToyBox()
    row = row_along(box.survey, BRICK, path, 99)
    assert len(row) >= 13 and {round(at.rotation.get_hpr().x) % 90 for at in row} == {0}
    pieces = player(box).set_down(tuple(Placed(Kind.BRICK, at) for at in row))
    for one, other in pairwise(pieces):
        assert box.table.overlap_mm(one, other) <= 0
        assert math.dist(box.poses[one][:2], box.poses[other][:2]) < 49
