"""The machine kit obeys the same laws as the blocks."""

from random import Random

import numpy as np
import pytest

from commands.bench.machines import (
    balance_over_theory,
    period_over_theory,
    track_over_theory,
    worst_gain,
)
from match.layouts import check_layout
from match.toybox.groups import whole_toy
from physics.engine.motion import Moving
from physics.pieces.builds import Build, Stuff, bar
from physics.pieces.forms import FORMS, inertia_g_mm2
from physics.pieces.geometry import resting_pose, upness, way_mm
from physics.pieces.hinged import frames_by_arm, has_run
from physics.pieces.kit import BUILDS, FRAME_OF, HINGES, arm_pose
from physics.pieces.layout import Placed, poses_of
from physics.table.table import Table
from rules.events import Kind, Piece

TOYS = [kind for kind in BUILDS if kind not in FRAME_OF]


def table_with(kind, yaw_deg=0):
    table = Table(poses_of(whole_toy(kind, 0, resting_pose(kind, 0, 0, 0, yaw_deg))))
    table.wake_unproven()
    table.run_to_rest()
    return table


def flick_at(table, kind, start, speed_mm_s):
    table.flick(Moving(Piece(kind, 5), resting_pose(kind, *start), (0, speed_mm_s, 0)))
    for _ in range(120):
        table.tick()


def test_a_build_has_the_mass_of_the_block_that_its_parts_make():
    build = Build(bar((-24, 5), (-8, 8), (0, 16)), bar((5, 24), (-8, 8), (0, 16), Stuff.WOOD))
    assert build.grams == pytest.approx(FORMS[Kind.BRICK].grams)
    assert np.allclose(build.inertia_g_mm2, inertia_g_mm2(Kind.BRICK))
    assert np.allclose(build.origin_mm, (0, 0, -8))


@pytest.mark.parametrize("kind", TOYS)
def test_it_stands_as_it_was_set_down_while_it_is_awake(kind):
    table = table_with(kind, 25)
    before = dict(table.poses)
    table.wake(before, 1)
    table.run_to_rest()
    assert max(way_mm(p.kind, at, table.poses[p]) for p, at in before.items()) < 0.3


@pytest.mark.parametrize("frame", HINGES)
def test_an_arm_is_clear_of_its_frame_all_the_way(frame):
    hinge, pose = HINGES[frame], resting_pose(frame, 0, 0)
    for angle in np.linspace(hinge.set_deg, hinge.stop_deg or -hinge.set_deg, 9):
        layout = (Placed(frame, pose), Placed(hinge.arm, arm_pose(frame, pose, angle)))
        assert frames_by_arm(poses_of(check_layout(layout)))


@pytest.mark.parametrize("heading_deg", [0, 100])
def test_a_track_a_pendulum_and_a_see_saw_agree_with_theory(heading_deg):
    assert track_over_theory(heading_deg) == pytest.approx(1, abs=0.03)
    assert track_over_theory(heading_deg, Kind.STEEL_BALL) == pytest.approx(1, abs=0.03)
    assert period_over_theory(heading_deg, 35) == pytest.approx(1, abs=0.03)
    assert balance_over_theory(heading_deg, 50) == pytest.approx(1, abs=0.03)


@pytest.mark.parametrize("seeds", [[8], pytest.param(range(20, 40), marks=pytest.mark.soak)])
def test_a_machine_gives_out_no_more_than_was_put_in(seeds):
    assert max(worst_gain(Random(seed)).of_all_given_out for seed in seeds) < 0.01


@pytest.mark.parametrize("kind", [Kind.POPPER, Kind.SWING])
def test_a_touch_springs_a_latch_and_a_near_miss_does_not(kind):
    flick_at(table := table_with(kind), Kind.BALL, (60, -80), 400)
    assert not has_run(table.poses)
    flick_at(table := table_with(kind), Kind.BALL, (0, -80), 400)
    assert has_run(table.poses)


@pytest.mark.parametrize("yaw_deg", range(0, 90, 15))
def test_a_bell_rings_at_a_touch_and_not_at_a_near_miss(yaw_deg):
    for x, is_rung in ((27, False), (5, True)):
        flick_at(table := table_with(Kind.BELL, yaw_deg), Kind.BALL, (x, -50), 250)
        assert bool(table.rung) == is_rung


def test_a_toy_can_be_knocked_over_and_stays_hinged():
    table = table_with(Kind.SWING)
    table.flick(
        Moving(Piece(Kind.STEEL_BALL, 5), resting_pose(Kind.BALL, 21, -60, 95), (0, 2500, 0))
    )
    for _ in range(120):
        table.tick()
    (frame,) = frames_by_arm(table.poses).values()
    assert upness(table.poses[frame]) < 0.5
