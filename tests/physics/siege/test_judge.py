"""The rulings on what is a tower, and what is cleared, for tables that are only described."""

import pytest

from physics.engine.motion import Moving
from physics.pieces.geometry import resting_pose
from physics.pieces.plane import overlap
from physics.seats.marks import seat_place
from physics.seats.table import Position, SeatedTable
from physics.siege.hand import Use, use_at
from physics.siege.judge import TOWERS_AND_WALLS, height_above_imp_mm, to_be_cleared
from physics.siege.yard import yard_outline
from rules.events import Kind, Piece

IMP = Piece(Kind.IMP, 0)


def table(tower=(), wall=()):
    """Each piece is its kind, x and y from the first seat's mark, its floor, and its way up."""
    opening, pieces = Position.opening(2), {}
    for number, (kind, x, y, floor_mm, way_up) in enumerate((*tower, *wall)):
        at = opening.place(0).point(x, y)
        pieces[Piece(kind, 0, number)] = resting_pose(kind, *at, floor_mm, 0, way_up)
    columns = ((IMP, *list(pieces)[: len(tower)]), opening.columns[1])
    return Position({**opening.poses, **pieces}, columns), list(pieces)


def settled(position, *launched):
    run = SeatedTable(position, TOWERS_AND_WALLS)
    run.let_go(launched)
    run.run_to_rest()
    return run


def test_pieces_side_by_side_on_a_plank_are_all_one_tower():
    on_plank = 32 + 16 / 3
    position, _ = table(
        [
            (Kind.PLANK, 0, 0, 32, 0),
            (Kind.CUBE, -20, 0, on_plank, 0),
            (Kind.BRICK, 7, 0, on_plank, 1),
        ]
    )
    assert settled(position).position == position
    assert height_above_imp_mm(position, 0) == pytest.approx(48 + 16 / 3, abs=0.01)


def test_a_wall_that_props_a_tower_is_cleared_and_what_it_held_up_then_falls():
    props = [(Kind.CUBE, 50, 0, floor_mm, 0) for floor_mm in (0, 16)]
    position, (plank, _lower, upper) = table([(Kind.PLANK, 25, 0, 32, 0)], props)
    assert to_be_cleared(position) == [upper]
    run = settled(position)
    assert run.fallen[0] == upper and plank in run.fallen and run.position.stacks == ((), ())


@pytest.mark.parametrize(
    ("piece", "is_cleared"),
    [
        ((Kind.CUBE, 0, 120, 0, 0), False),
        ((Kind.CUBE, 0, 130, 0, 0), True),
        ((Kind.PLANK, 60, 20, 0, 0), True),
        ((Kind.CUBE, 0, -37, 0, 0), True),
        ((Kind.CUBE, 15, 0, 0, 0), True),
        ((Kind.CUBE, 16, 0, 0, 0), False),
    ],
    ids=["in", "out", "in a strip", "at the screen", "at the imp", "near the imp"],
)
def test_a_wall_piece_must_keep_to_its_yard_and_touch_nothing(piece, is_cleared):
    position, pieces = table(wall=[piece])
    assert to_be_cleared(position) == pieces * is_cleared


def test_a_wall_that_goes_over_the_tables_edge_has_fallen():
    position, (ball,) = table(wall=[(Kind.BALL, 60, 70, 0, 0)])
    run = settled(position, Moving(ball, position.poses[ball], (1500, 0, 0)))
    assert run.fallen == [ball] and run.position == Position.opening(2)


@pytest.mark.parametrize("kind", [Kind.CUBE, Kind.IMP, Kind.SCREEN])
def test_anything_may_go_over_the_edge_while_a_wall_props_another_tower(kind):
    position, (prop,) = table(wall=[(Kind.CUBE, 15, 0, 0, 0)])
    imp, cube, gone = Piece(Kind.IMP, 1), Piece(Kind.CUBE, 1), Piece(kind, 1)
    poses = {**position.poses, cube: resting_pose(Kind.CUBE, *position.poses[imp][:2], 32)}
    position = Position(poses, (position.columns[0], (imp, cube)))
    run = settled(position, Moving(gone, resting_pose(kind, 600, 0)))
    lost = {Kind.CUBE: {cube}, Kind.IMP: {imp, cube}, Kind.SCREEN: set()}[kind]
    assert sorted(run.fallen) == sorted({prop, *lost})
    assert run.position.poses.keys() == poses.keys() - {prop, *lost} | {imp}
    assert not to_be_cleared(run.position)


def test_a_fallen_imp_is_stood_up_and_a_wall_on_its_mark_makes_way():
    position, (cube,) = table(wall=[(Kind.CUBE, 0, 0, 0, 0)])
    lying = resting_pose(Kind.IMP, *position.place(0).point(0, 60), way_up=2)
    run = settled(Position({**position.poses, IMP: lying}, position.columns))
    assert set(run.fallen) == {IMP, cube} and run.position == Position.opening(2)


def test_a_screen_draws_back_to_leave_room_round_a_tower_that_was_pushed():
    position, (cube,) = table([(Kind.CUBE, 0, -34, 32, 0)])
    pushed = resting_pose(Kind.IMP, *position.place(0).point(0, -34))
    after = settled(Position({**position.poses, IMP: pushed}, position.columns)).position
    disc = Piece(Kind.DISC, 0)
    assert after.stacks[0] == (cube,)
    assert use_at(after, disc, resting_pose(Kind.DISC, *pushed[:2]))[0] is Use.TOWER


def test_six_yards_dont_meet():
    first, second = (yard_outline(seat_place(seat, 6)) for seat in (0, 1))
    assert not overlap(first, second)
