import math

import pytest

from physics.engine.motion import Moving
from physics.implosion.judge import STACKS
from physics.implosion.trial import Spot, Trial, TrialRun, with_stack
from physics.seats.marks import home_pose
from physics.seats.table import Position, SeatedTable
from physics.world import Pose
from rules.events import Kind, Piece

IMP, SCREEN, NEW = Piece(Kind.IMP, 0), Piece(Kind.SCREEN, 0), Piece(Kind.CUBE, 0, 15)


def settled(position, *moving, offered=()):
    table = SeatedTable(position, STACKS)
    table.let_go(moving, offered=offered)
    table.run_to_rest()
    return table


def shifted(position, y_mm):
    moved = {
        p: position.poses[p]._replace(y=position.poses[p].y + y_mm) for p in position.columns[0]
    }
    return [Moving(piece, pose) for piece, pose in moved.items()]


def test_a_cube_beside_another_on_a_card_has_fallen():
    position = with_stack(Position.opening(1), 0, [Spot(Kind.CARD), Spot(x_mm=-5), Spot(x_mm=-5)])
    beside = position.place(0).pose(12, 0, 40.4)
    table = settled(position, Moving(NEW, beside), offered=[NEW])
    assert table.fallen == [NEW]
    assert table.cleared[NEW].z == pytest.approx(40.3, abs=0.1)


def test_more_may_fall_once_the_fallen_are_taken_away():
    position = with_stack(Position.opening(1), 0, [Spot(Kind.CARD), Spot(x_mm=-14)])
    counterweight = position.place(0).pose(14, 0, 40.3)
    table = settled(position, Moving(NEW, counterweight), offered=[NEW])
    assert table.fallen[0] == NEW
    assert table.position.stacks == ((),)


def test_a_piece_that_leans_on_the_screen_has_fallen():
    position = with_stack(Position.opening(1), 0, [Spot(), Spot(Kind.CARD)])
    table = settled(position, *shifted(position, -23.01))
    assert [piece.kind for piece in table.fallen] == [Kind.CARD]


@pytest.mark.parametrize(("y_mm", "cubes", "ends_at_mm"), [(30, 2, 30), (45, 0, 0)])
def test_an_imp_stays_where_it_is_pushed_unless_it_leaves_its_area(y_mm, cubes, ends_at_mm):
    position = with_stack(Position.opening(1), 0, [Spot()] * 2)
    after = settled(position, *shifted(position, y_mm)).position
    assert len(after.stacks[0]) == cubes
    assert after.place(0).local(after.poses[IMP][:2])[1] == pytest.approx(ends_at_mm, abs=0.1)


def test_an_imp_on_its_feet_has_fallen_and_is_stood_on_its_head_again():
    position = Position.opening(1)
    table = settled(position, Moving(IMP, Pose(*position.poses[IMP][:3], 0, 1, 0, 0)))
    assert (table.fallen, table.position) == ([IMP], position)


def test_a_screen_can_be_knocked_over_and_is_put_back():
    position = Position.opening(1)
    table = settled(position, Moving(SCREEN, position.poses[SCREEN], (0, -500, 300), (14, 0, 0)))
    assert table.cleared[SCREEN].rotation.get_up().z < 0.5
    assert table.position.poses[SCREEN] == home_pose(SCREEN, 1)


def test_a_screen_is_not_put_back_into_a_stack():
    position = with_stack(Position.opening(1), 0, [Spot(Kind.CARD)])
    away = position.poses[SCREEN]._replace(y=position.poses[SCREEN].y - 30)
    table = settled(position, Moving(SCREEN, away), *shifted(position, -30))
    assert table.fallen == []
    assert 7 <= math.dist(table.position.poses[SCREEN][:2], home_pose(SCREEN, 1)[:2]) <= 10.1


def test_with_no_imp_the_bottom_piece_is_the_foot_and_is_counted():
    for x_mm, cubes in ((7, 2), (9, 1)):
        run = TrialRun(Trial([Spot(), Spot(x_mm=x_mm)], on_imp=False)).finish()
        assert len(run.table.position.stacks[0]) == cubes
