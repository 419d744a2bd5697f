import math
from pathlib import Path

import pytest

from match.record import read_match
from match.setup import Steadiness
from match.table.moves import Act
from match.table.session import Stage
from physics.engine.stepping import TICKS_A_SECOND
from physics.pieces.forms import FULL_POWER_MM_S
from rules.events import Kind
from tests.match.implosion.playing import STACKING, lower, new_game, place, reopened, ticks

KNOCKS = Path(__file__).with_name("knocks.game.json")


def stacked(count, **options):
    match = new_game(*STACKING, **options)
    for _ in range(count):
        place(match)
    return match


def test_a_steady_hand_builds_all_twenty_gently_and_is_soon_handed_the_next():
    match = new_game(*STACKING)
    for number in range(20):
        below = match.position.poses
        lower(match, (-1) ** number, number % 3 - 1)
        match.let_go()
        table, piece = match.table, match.release.piece
        lowest_mm = math.inf
        while not match.tick():
            assert max(math.dist(at[:3], table.poses[p][:3]) for p, at in below.items()) < 0.2
            lowest_mm = min(lowest_mm, table.poses[piece].z)
            assert table.poses[piece].z < lowest_mm + 0.05
        assert table.ticks <= 0.6 * TICKS_A_SECOND
    assert match.scores == (20, 0)


def test_a_cube_let_go_in_a_fast_sweep_drops_straight_down():
    match = stacked(2)
    lower(match, -6)
    match.hand.steer((1000, match.hand.centre[1]))
    ticks(match, 4)
    assert match.table.fastest_mm_s > 150
    pose = match.hand.pose
    assert match.let_go()
    move = match.finish_move()
    assert math.dist(match.position.poses[move.hand.piece][:2], pose[:2]) < 0.1


def test_a_slip_loses_nothing():
    match = stacked(1)
    match.hand.steer(match.hand.centre)
    match.hand.lowering = True
    ticks(match, TICKS_A_SECOND // 5)
    assert not match.let_go()
    lower(match, 25)
    assert not match.let_go()
    ticks(match, 60)
    assert (match.stage, match.move_count) == (Stage.HOLDING, 1)
    assert match.hand.gap_mm > 8


def test_a_cube_held_down_on_a_tower_neither_sinks_nor_shakes_it():
    match = stacked(5)
    before = match.position.poses
    lower(match)
    ticks(match, 300)
    assert match.hand.gap_mm > 0
    assert all(match.poses[piece] == pose for piece, pose in before.items())


@pytest.mark.parametrize("cubes", [0, 2, 5])
def test_a_cube_held_beside_the_tower_rides_over_it_and_tires_only_once_it_is_there(cubes):
    match = stacked(cubes)
    match.change_hand(0, Steadiness.GENTLE)
    before, hand = match.position.poses, match.hand
    lower(match, 36)
    ticks(match, 120)
    assert hand.gap_mm > 8 and hand.sway.strain == 0 and not hand.can_let_go
    hand.steer((hand.centre[0] - 36, hand.centre[1]))
    for _ in range(120):
        match.tick()
        assert hand.gap_mm > 0
    assert all(match.poses[piece] == pose for piece, pose in before.items())
    hand.steer(hand.centre)
    ticks(match, 60)
    assert hand.sway.strain > 0 and match.let_go()
    assert not match.finish_move().fell


def test_a_cube_that_comes_down_on_the_edge_nudges_the_tower():
    match = stacked(0)
    for _ in range(8):
        place(match, 1.4)
    top, before = match.position.columns[0][-1], match.position.poses
    lower(match, 0.5)
    match.let_go()
    furthest_mm = 0
    while not match.tick():
        furthest_mm = max(furthest_mm, math.dist(match.poses[top][:3], before[top][:3]))
    assert furthest_mm > 0.01


def test_a_saved_knock_is_still_played_out_and_replayed(tmp_path):
    match = read_match(KNOCKS)
    assert match.moves[3].hand.act is match.release.act is Act.KNOCK
    move = match.finish_move()
    assert move.lost(0, Kind.CUBE) > 1
    assert match.state.tally.piles[0] == 20 - match.scores[0]
    assert reopened(match, tmp_path).moves == match.moves


def test_the_sway_moves_the_hand_alone_and_grows_with_shakiness_and_height():
    def swing_mm(match):
        match.hand.steer(match.hand.centre)
        ticks(match, 60)
        furthest = 0
        for _ in range(1200):
            match.tick()
            furthest = max(furthest, math.dist(match.hand.pose[:2], match.hand.centre))
        assert all(match.poses[piece] == pose for piece, pose in match.position.poses.items())
        return furthest

    steady, gentle, normal, shaky = (
        swing_mm(new_game(*STACKING, hand=hand)) for hand in Steadiness
    )
    tall = stacked(10)
    tall.setup = new_game(hand=Steadiness.NORMAL).setup
    place(tall)
    assert steady < 0.01 < 1 < gentle < normal < shaky
    assert swing_mm(tall) > 1.5 * normal


@pytest.mark.parametrize("power", [1, 50, math.inf])
def test_a_flicks_power_is_capped_and_its_spot_stays_in_a_strip(power):
    match = new_game((0, 1))
    match.aim.move_to((0, 400))
    match.aim.pull(0, power)
    match.let_go()
    shot = match.release.played
    assert math.hypot(*shot.velocity_mm_s) == pytest.approx(FULL_POWER_MM_S)
    assert match.position.place(0).local(shot.pose[:2]) == pytest.approx((98, 17))
