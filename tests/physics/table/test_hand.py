"""The hand that takes a piece anywhere."""

import math
from random import Random

import pytest

from commands.bench.buildings import built, domino_row, toy
from physics.hands.hand import Hand
from physics.hands.sway import Sway
from physics.pieces.geometry import bottom_mm, top_mm
from physics.table.table import Table
from rules.events import Kind, Piece

PLANK = Piece(Kind.PLANK, 1)


def holding(table, piece, over):
    return Hand(table, piece, Sway(0, 0, Random(0)), over)


def lowered(hand, table):
    hand.lowering = True
    for _ in range(150):
        table.tick()
    assert hand.can_let_go
    hand.let_go()
    table.run_to_rest()
    return table.poses[hand.piece]


def test_it_is_tipped_on_end_and_rides_over_dominoes_without_touching_one():
    table = Table(row := built(domino_row(5, 20)))
    hand = holding(table, PLANK, (-200, 0))
    hand.steer((200, 0))
    hand.way_up = 2
    pose = lowered(hand, table)
    assert {piece: table.poses[piece] for piece in row} == row
    assert (pose.x, top_mm(Kind.PLANK, pose)) == pytest.approx((200, 80), abs=0.1)


def test_it_lays_a_plank_across_two_towers():
    table = Table(built(toy(Kind.DOMINO, x, 0) for x in (-30, 30)))
    pose = lowered(holding(table, PLANK, (0, 0)), table)
    assert bottom_mm(Kind.PLANK, pose) == pytest.approx(48, abs=0.05)


def test_it_sets_a_cube_flush_beside_another():
    table = Table(built([toy(Kind.CUBE, 0, 0)]))
    pose = lowered(holding(table, Piece(Kind.CUBE, 1), (16, 0)), table)
    assert pose[:3] == pytest.approx((16, 0, 8), abs=0.1)


def test_nothing_can_be_thrown_or_dropped_from_it():
    table = Table({})
    hand = holding(table, PLANK, (0, 0))
    assert not hand.can_let_go
    hand.lowering = True
    while not hand.can_let_go:
        table.tick()
    hand.steer((400, 0))
    for _ in range(10):
        table.tick()
    left_at = hand.let_go().pose
    table.run_to_rest()
    assert table.poses[PLANK].x == pytest.approx(left_at.x, abs=0.5)


def test_a_lowered_piece_that_is_pushed_into_a_tower_is_stopped_and_nothing_flies():
    table = Table(tower := built(toy(Kind.STONE, 0, 0, 20 * level) for level in range(4)))
    hand = holding(table, cube := Piece(Kind.CUBE, 1), (-30, 0))
    hand.lowering = True
    for tick in range(180):
        hand.steer((-30 if tick < 60 else 0, 0))
        table.tick()
        assert table.overlap_mm(cube, next(iter(tower))) < 0.3
    assert hand.pose.x == pytest.approx(-18, abs=0.3)
    assert all(math.dist(table.poses[piece][:3], pose[:3]) < 0.3 for piece, pose in tower.items())


def test_a_piece_never_appears_inside_a_tower_that_its_sway_just_missed():
    tower = built(toy(Kind.CUBE, 0, 0, 16 * n) for n in range(18))
    for seed in range(60):
        table = Table(tower)
        hand = Hand(table, Piece(Kind.CUBE, 1), Sway(1.5, 288, Random(seed)), (0, 0))
        assert max(table.overlap_mm(hand.piece, cube) for cube in tower) <= 0
