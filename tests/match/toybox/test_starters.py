"""The tables that come with the toy box stand, and fall."""

import pytest

from match.layouts import check_layout
from match.toybox.plot import Plot
from match.toybox.saved import SavedTable
from match.toybox.starters import STARTERS
from physics.pieces.layout import poses_of
from physics.table.table import Table
from rules.events import Kind
from tests.match.toybox.building import calm, moved_mm, player, shoot


def opened(name):
    return SavedTable(STARTERS[name].layout).opened()


@pytest.mark.parametrize("name", [name for name in STARTERS if STARTERS[name].first_try])
def test_it_stands_by_statics(name):
    assert check_layout(STARTERS[name].layout)
    (box := opened(name)).tick()
    assert box.is_settled and box.poses == poses_of(STARTERS[name].layout)


@pytest.mark.soak
@pytest.mark.parametrize("name", STARTERS)
def test_it_stands_with_every_piece_awake(name):
    poses = poses_of(STARTERS[name].layout)
    table = Table(poses)
    table.wake(poses, 1)
    for _ in range(60):
        table.tick()
    assert moved_mm(poses, table.poses) < 1


@pytest.mark.soak
def test_one_touch_fells_every_domino_of_both_branches():
    box = opened("dominoes")
    aim = player(box).aim(next(iter(box.poses)))
    aim.pull(-90, 0.1)
    player(box).flick(aim)
    dominoes = [pose for piece, pose in calm(box, 20).poses.items() if piece.kind is Kind.DOMINO]
    assert len(dominoes) > 60 and max(pose.z for pose in dominoes) < 23.5


def test_the_diving_board_needs_its_stones():
    box = opened("overhang")
    imp = next(piece for piece in box.poses if piece.kind is Kind.IMP)
    player(box).take_away([piece for piece in box.poses if piece.kind is Kind.STONE][-1])
    assert calm(box).poses[imp].z < 20


def test_a_middle_brick_can_be_pulled_from_the_tower():
    box = opened("pulling")
    before = dict(box.poses)
    brick = list(before)[3 * 6 + 1]
    x, y = before.pop(brick)[:2]
    player(box).take_hold(brick)
    player(box).grip.steer((x + 87, y + 50))
    for _ in range(120):
        box.tick()
    assert player(box).lifted == [brick] and moved_mm(before, box.poses) < 3


def test_a_slow_pull_leaves_a_low_tower_where_it_is():
    site = Plot()
    site.crosswise(Kind.BRICK, [0] * 5, 0, 0, (-16.3, 0, 16.3))
    box = SavedTable(tuple(site.pieces)).opened()
    brick = list(poses_of(tuple(site.pieces)))[1]
    before = dict(calm(box).poses)
    x, y = before.pop(brick)[:2]
    player(box).take_hold(brick)
    for tick in range(200):
        if player(box).grip:
            player(box).grip.steer((x + tick / 3, y))
        box.tick()
    assert player(box).lifted == [brick] and moved_mm(before, box.poses) < 4


@pytest.mark.soak
@pytest.mark.parametrize("name", ["castle", "bridge", "temple", "logs"])
def test_the_stone_that_it_suggests_brings_much_of_it_down(name):
    box, (start, at) = opened(name), STARTERS[name].first_try
    shoot(box, at, start[:2], power=0.8)
    assert len(calm(box, 20).latest_collapse.knocked) >= 8
