"""Building, pulling, flicking and going back."""

import pytest

from match.toybox.box import ToyBox
from match.toybox.snapshot import Snapshot
from match.toybox.survey import Stance
from physics.pieces.geometry import bottom_mm, ways_up
from physics.pieces.layout import MOST_PIECES
from rules.errors import IllegalMoveError
from rules.events import Kind, Piece
from tests.match.toybox.building import (
    BRICK,
    CUBE,
    IMP,
    calm,
    gate,
    lay_row,
    moved_mm,
    player,
    set_down,
    shoot,
)


@pytest.mark.parametrize("kind", Kind)
def test_every_piece_stays_where_it_is_set_down_any_way_up(kind):
    for way_up in range(len(ways_up(kind))):
        box, stance = ToyBox(), Stance(kind, 45, way_up)
        pose = box.poses[set_down(box, stance, 30, -20)]
        assert pose[:3] == pytest.approx(stance.pose((30, -20))[:3], abs=0.5)
        found = Stance.nearest(kind, pose)
        assert found.way_up == way_up
        assert kind is Kind.BALL or found.yaw_deg == pytest.approx(45, abs=2)


def test_a_cube_that_is_set_on_a_stack_leaves_it_alone():
    box = ToyBox()
    for _ in range(6):
        set_down(box, CUBE, 0)
    before = dict(box.poses)
    assert box.poses[set_down(box, CUBE, 2)].z == pytest.approx(6.5 * 16, abs=0.2)
    assert moved_mm(before, box.poses) < 0.2 and not box.can_put_back


def test_twenty_cubes_stay_on_a_card_on_an_imp():
    box = ToyBox()
    set_down(box, Stance(Kind.IMP), 0)
    card = set_down(box, Stance(Kind.CARD), 0)
    height_mm = box.poses[card].z
    top = [set_down(box, CUBE, 0) for _ in range(20)][-1]
    assert box.poses[card].z == pytest.approx(height_mm, abs=0.1)
    assert box.poses[top].z == pytest.approx(32.3 + 19.5 * 16, abs=1)


def test_clicks_that_outrun_the_hand_each_set_a_piece_and_each_is_one_undo():
    box = ToyBox()
    for number in range(5):
        player(box).lower(CUBE, number, (0, 0))
        player(box).open_hand()
    calm(box)
    assert [round(pose.z) for pose in box.poses.values()] == [8, 24, 40, 56, 72]
    for left in reversed(range(5)):
        box.undo()
        assert len(box.poses) == left
    assert not box.can_undo


def test_undo_takes_back_exactly_one_step_and_redo_plays_it_again():
    box, *_ = gate()
    before = dict(box.poses)
    set_down(box, BRICK, 100)
    after = dict(box.poses)
    box.undo()
    assert box.poses == before
    box.redo()
    assert box.poses == after and not box.can_redo


def test_put_back_undoes_a_run_of_blows_and_can_itself_be_undone():
    box, _left, _right, _lintel, imp = gate()
    standing = dict(box.poses)
    for x in (-28, 28):
        shoot(box, (x, 0, 8))
        ruins = dict(calm(box).poses)
    assert box.poses.get(imp, standing[imp]._replace(z=0)).z < 40
    box.put_back()
    assert box.poses == standing and box.is_settled and not box.can_put_back
    box.undo()
    assert box.poses == ruins and box.can_put_back


def test_building_among_the_ruins_never_loses_what_stood_before():
    box, *_ = gate()
    standing = dict(box.poses)
    for number in range(6):
        shoot(box, (-28, 0, 8), power=0.5)
        set_down(calm(box), CUBE, 200, -100 + 30 * number)
    while box.can_put_back:
        assert not box.put_back()
    assert box.poses.items() >= standing.items() and len(box.poses) == len(standing) + 6


def test_the_same_blow_has_the_same_result_after_putting_back():
    box, *_ = gate()
    results = []
    for _ in range(3):
        shoot(box, (-28, 0, 30))
        results.append(sorted(calm(box).poses.values()))
        box.put_back()
    assert results[1] == results[2] != sorted(box.poses.values())


def test_taking_a_post_away_is_a_blow():
    box, left, _right, lintel, _imp = gate()
    standing = dict(box.poses)
    player(box).take_away(left)
    assert calm(box).poses[lintel].z < standing[lintel].z - 10
    box.put_back()
    assert box.poses == standing


def test_a_piece_is_moved_in_one_step_and_cancelling_costs_nothing():
    box, *_, imp = gate()
    standing = dict(box.poses)
    player(box).take_hold(imp)
    assert player(box).lifted == [imp] and imp not in box.poses
    box.cancel()
    assert box.poses == standing
    player(box).take_hold(imp)
    moved = set_down(box, IMP, 100)
    assert len(box.poses) == 4 and box.poses[moved][:3] == pytest.approx((100, 0, 16), abs=0.3)
    box.undo()
    assert box.poses == standing


def test_a_post_must_be_pulled_out_and_brings_the_gate_down():
    box, left, _right, lintel, _imp = gate()
    standing = dict(box.poses)
    player(box).take_hold(left)
    assert player(box).grip and not player(box).lifted
    player(box).grip.steer((-28, -182))
    for _ in range(240):
        box.tick()
    assert player(box).lifted == [left]
    player(box).put_away()
    assert bottom_mm(Kind.PLANK, calm(box).poses[lintel]) < 20
    box.put_back()
    assert box.poses == standing


def test_a_stone_that_is_sent_at_the_imp_strikes_it_first():
    box, *_, imp = gate()
    shoot(box, (0, -7, 75), (0, -250), power=0.7)
    calm(box)
    assert imp in box.latest_collapse.knocked
    assert [touches[0].piece for touches in box.table.touched_by.values()] == [imp]


def test_a_piece_that_is_flicked_off_the_table_is_gone_until_it_is_put_back():
    box = ToyBox()
    cube = set_down(box, CUBE, 300)
    aim = player(box).aim(cube)
    aim.pull(-90, 50)
    assert aim.power == 1 and player(box).flick(aim)
    assert not calm(box, 3).poses
    box.put_back()
    assert cube in box.poses


def test_a_full_table_refuses_more_and_loses_nothing():
    spots = [(n % 20 * 20 - 200, n // 20 * 20 - 200) for n in range(MOST_PIECES)]
    box = ToyBox(Snapshot({Piece(Kind.CUBE, 0, n): CUBE.pose(at) for n, at in enumerate(spots)}))
    for add in (
        lambda: player(box).lower(CUBE, 0, (300, 0)),
        lambda: lay_row(box, Kind.CUBE, 0, [CUBE.pose((300, 0))]),
        lambda: player(box).aim_new(Kind.BALL, 0, (300, 0)),
    ):
        with pytest.raises(IllegalMoveError, match=f"full: it holds {MOST_PIECES} pieces"):
            add()
    assert len(box.poses) == MOST_PIECES and not box.can_undo
    player(box).take_hold(Piece(Kind.CUBE, 0, 0))
    assert box.poses[set_down(box, CUBE, 300)].x == pytest.approx(300, abs=0.1)
