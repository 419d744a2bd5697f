"""A merge is no glue: it lasts only while real joints would hold."""

import math
from random import Random

import pytest
from panda3d.core import Vec3

from commands.bench import unmerged
from commands.bench.stacks import nearly_straight
from physics.engine.columns.merged_body import MergedBody, Run
from physics.engine.motion import Kinetics, Moving
from physics.hands.sway import Sway
from physics.implosion.hand import StackHand
from physics.implosion.judge import STACKS
from physics.implosion.trial import Shot, Spot, Trial, TrialRun, with_stack
from physics.seats.table import Position, SeatedTable
from physics.world import Pose
from rules.events import Kind, Piece

NEW = Piece(Kind.CUBE, 0, 99)


def bodies(table, pieces):
    islands = table.line.engine.simulation.islands
    return len({body for each in islands for p, body in each.bodies.of.items() if p in pieces})


def ticked(table, count):
    for _ in range(count):
        table.tick()
    return table


def woken(stack, *moving, merging=True):
    table = SeatedTable(with_stack(Position.opening(1), 0, stack), STACKS, merging=merging)
    table.wake(table.columns[0], 10)
    table.let_go(moving)
    return table, table.columns[0]


def test_placements_end_as_they_do_unmerged_and_close_ones_as_statics_says():
    for tally in unmerged.placements(24, seed=3).values():
        assert (tally.moves, tally.fell, tally.agreed) == (12, 6, 12)


def test_flicks_end_as_they_do_unmerged():
    tally = unmerged.flicks(12, seed=3)["clear_as_unmerged"]
    assert 0 < tally.fell < tally.agreed == tally.moves >= 8


def test_a_sure_tower_is_one_body_and_every_piece_is_still_reported():
    table, column = woken(nearly_straight(Random(1)))
    ticked(table, 2)
    assert bodies(table, column) == 1
    assert list(table.awake) == list(column)
    assert [moving.piece for moving in table.in_motion()] == list(column)
    assert bodies(ticked(woken([Spot()] * 5, merging=False)[0], 2), column[:6]) == 6


def test_a_doubtful_joint_is_left_to_bullet_until_it_has_settled():
    table, column = woken([Spot()] * 3 + [Spot(x_mm=7.5)] * 2)
    assert bodies(ticked(table, 20), column) == 2
    assert bodies(ticked(table, 60), column) == 1


def test_a_merged_body_has_its_pieces_places_and_momentum():
    position = with_stack(Position.opening(1), 0, [Spot(x_mm=3), Spot(Kind.CARD, 5, 2, 30), Spot()])
    column, spin = position.columns[0], Vec3(1, -2, 3)
    poses = position.poses
    states = {p: Kinetics(poses[p], spin.cross(poses[p].position), spin) for p in column}
    for piece, state in MergedBody(Run(column), states).members():
        assert state.pose == pytest.approx(poses[piece], abs=1e-3)
        assert state.velocity_mm_s.almost_equal(states[piece].velocity_mm_s, 0.05)
        assert state.spin_rad_s.almost_equal(spin, 1e-3)


def test_a_weight_that_lands_on_an_overhang_opens_a_merged_joint():
    stack = [Spot()] * 6 + [Spot(x_mm=6)]
    top = with_stack(Position.opening(1), 0, stack)
    pose = top.poses[top.columns[0][-1]]
    table, column = woken(stack, Moving(NEW, Pose(pose.x + 6, pose.y, pose.z + 22)))
    assert bodies(ticked(table, 1), column) == 1
    assert ticked(table, 90).poses[column[-1]].z < pose.z - 50


def test_a_cube_thrown_at_a_merged_towers_middle_knocks_that_piece_out():
    def shift_mm(merging):
        thrown = Moving(NEW, Pose(-40, -250, 136.5), (2000, 0, 60))
        table, column = woken([Spot()] * 12, thrown, merging=merging)
        poses = ticked(table, 4).poses
        return [poses[piece].x for piece in column]

    merged, separate = shift_mm(True), shift_mm(False)
    assert max(merged) == merged[7] > 8
    assert merged == pytest.approx(separate, abs=2, rel=0.15)


def test_a_merged_foot_is_knocked_out_from_under_its_load():
    trial = Trial([Spot()] * 2, on_imp=False, shot=Shot(2500, 0, 100))
    run = TrialRun(trial)
    lower, upper = run.start.columns[0]
    run.tick()
    assert bodies(run.table, (lower, upper)) == 1
    poses = ticked(run.table, 7).poses
    assert math.dist(poses[lower][:2], poses[upper][:2]) > 8


def test_a_toppling_tower_breaks_in_the_air_as_separate_cubes_do():
    def bend_deg(merging):
        stack = [Spot(x_mm=0.9 * n, yaw_deg=7 * n) for n in range(1, 17)]
        table, column = woken(stack, merging=merging)
        while table.poses[column[-1]].z > 190:
            table.tick()
        assert bodies(table, column) == len(column)
        low, high = (table.poses[column[n]].rotation.get_up() for n in (3, -1))
        return low.angle_deg(high)

    assert bend_deg(True) == pytest.approx(bend_deg(False), rel=0.5)
    assert bend_deg(True) > 5


def test_a_hand_ends_the_merging_only_of_a_tower_that_it_is_near():
    position = Position.opening(2)
    for seat in (0, 1):
        position = with_stack(position, seat, [Spot()] * 6)
    table = SeatedTable(position, STACKS)
    hand = StackHand(table, NEW, Sway(0, 0, Random(0)))
    hand.steer(hand.centre)
    hand.lowering = True
    while not hand.is_right_down:
        table.tick()
    table.wake([column[0] for column in table.columns])
    table.tick()
    assert [bodies(table, column) for column in table.columns] == [7, 1]
