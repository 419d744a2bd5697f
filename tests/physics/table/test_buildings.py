"""Buildings stand and fall for the right reasons, and their sleep changes no outcome."""

from functools import cache
from random import Random

import pytest

from commands.bench import building_truth as truth
from commands.bench.buildings import built, cabin, domino_row, pyramid, toy
from commands.bench.close_calls import close_call
from physics.engine.buildings.structure import Structure
from physics.engine.motion import Moving
from physics.pieces.geometry import resting_pose, upness
from physics.table.table import Table
from physics.world import Pose
from rules.events import Kind, Piece

EXTRA = Piece(Kind.CUBE, 1)
STONE = Piece(Kind.STONE, 1)
BEAM = Piece(Kind.PLANK, 0, 1)
WEIGHT = Piece(Kind.STONE, 0, 1)


@cache
def close_calls():
    chance = Random(8)
    return [(close_call(chance, stands=stands), stands) for stands in (True, False) * 2]


def overhang():
    """The plank would tip without the stone on its tail."""
    plank = toy(Kind.PLANK, 14, 0, 16)
    return built([toy(Kind.CUBE, 0, 0), plank, toy(Kind.STONE, -6, 0, 16 + 16 / 3)])


def settled(poses):
    table = Table(poses)
    table.wake_unproven()
    table.run_to_rest()
    return table


def run(table):
    """Returns all that woke."""
    woken = set(table.awake)
    while not table.is_at_rest:
        table.tick()
        woken.update(table.awake)
    return woken


@pytest.mark.parametrize("start", [truth.finished_last, truth.woken])
def test_close_calls_agree_with_the_statics_programme(start):
    assert truth.agreement(close_calls(), start) == 1


def test_taking_a_piece_fells_the_same_buildings_asleep_as_awake():
    figures = truth.removals([building for building, stands in close_calls() if stands], 3, seed=1)
    assert figures.brought_some_down and figures.agree_whether_any_fall == figures.pieces


def test_a_cabin_of_120_planks_stays_put():
    assert all(drift_mm < 1 for drift_mm in truth.cabin_drifts_mm().values())


@pytest.mark.parametrize(("gap_mm", "mujocos"), [(12, 1.04), (24, 1.01), (36, 0.86)])
def test_a_domino_wave_goes_about_as_fast_as_in_mujoco(gap_mm, mujocos):
    assert truth.wave_speed(gap_mm) == pytest.approx(mujocos, rel=0.1)


def test_a_cube_that_is_set_on_a_sure_building_wakes_none_of_it():
    table = Table(built(pyramid(8)))
    truth.set_down(table, EXTRA, (0, 0))
    assert run(table) == {EXTRA}
    assert table.poses[EXTRA].z == pytest.approx(8 * 16 + 8, abs=0.05)


def test_a_blow_wakes_what_it_moves_and_not_the_next_building():
    far, row = built(cabin(6, y=200)), built(domino_row(4, 20))
    table = Table(far | row)
    table.flick(Moving(EXTRA, Pose(-70, 0, 40), (600, 0, 0)))
    assert run(table) == {EXTRA, *row}
    assert truth.fallen(far | row, table) == set(row)
    assert [touches[0].piece for touches in table.touched_by.values()] == [next(iter(row))]


def test_losing_its_counterweight_wakes_a_piece_that_was_under_it():
    table = settled(overhang())
    assert table.poses == overhang()
    table.take_away(WEIGHT)
    run(table)
    assert BEAM in truth.fallen(overhang(), table)


@pytest.mark.parametrize(("x_mm", "tips"), [(16, False), (30, True)])
def test_a_load_on_an_overhang_tips_it_just_when_statics_says(x_mm, tips):
    table = Table(overhang())
    loaded = Structure({**overhang(), STONE: resting_pose(Kind.STONE, x_mm, 0, 16 + 16 / 3)})
    assert (loaded.margin_mm(STONE) < 0) == tips
    truth.set_down(table, STONE, (x_mm, 0))
    run(table)
    assert (BEAM in truth.fallen(overhang(), table)) == tips


def test_a_light_piece_under_a_heavy_load_is_knocked_as_far_asleep_as_awake():
    """Averaged over a tick, friction would seem to hold it."""
    building = built(
        toy(Kind.STONE if n else Kind.CUBE, 0, 0, max(20 * n - 4, 0)) for n in range(7)
    )
    foot, moved_mm = next(iter(building)), []
    for table in (Table(building), truth.woken(building, for_s=0.1)):
        table.launch(Moving(EXTRA, Pose(0, -18, 8), (0, 500, 0)))
        run(table)
        moved_mm.append(table.poses[foot].y)
    assert moved_mm[0] > 0.1 and moved_mm[0] == pytest.approx(moved_mm[1], rel=0.3)


def test_a_piece_that_leans_sleeps_unproven_and_falls_when_its_prop_goes():
    table = Table(built([toy(Kind.STONE, 30, 0)]))
    domino = Piece(Kind.DOMINO, 0)
    table.launch(Moving(domino, resting_pose(Kind.DOMINO, 8, 0), (60, 0, 0), (0, 6, 0)))
    run(table)
    assert table.line.engine.simulation.structure.unproven == {domino}
    assert 0.2 < upness(table.poses[domino]) < 0.99
    table.take_away(WEIGHT)
    run(table)
    assert abs(upness(table.poses[domino])) < 0.01


def test_a_piece_that_overhangs_the_rim_too_far_goes_over_and_is_cleared():
    building = built([toy(Kind.PLANK, 445, 0), toy(Kind.PLANK, -455, 0)])
    stays, goes = building
    table = settled(building)
    assert list(table.poses) == [stays] and list(table.cleared) == [goes]


def test_a_bridge_shares_its_load_as_a_lever_does():
    """One pier is a brick that juts from a cube, and tips only if the stone is at its end."""

    def margin_mm(stone_x):
        piers = [
            toy(Kind.CUBE, -50, 0),
            toy(Kind.BRICK, -50, 0, 16),
            toy(Kind.DOMINO, 36, 0, 0, 0, 1),
        ]
        piers += [toy(Kind.DISC, 36, 0, 24)]
        building = built(
            piers, [toy(Kind.PLANK, 6, 0, 32), toy(Kind.STONE, stone_x, 0, 32 + 16 / 3)]
        )
        return Structure(building).margin_mm(Piece(Kind.BRICK, 0, 1))

    assert margin_mm(30) > 1 and margin_mm(-24) < 0


def test_a_column_of_22_cubes_that_is_kept_awake_stays_put():
    column = built(toy(Kind.CUBE, n % 3 * 0.3, n % 2 * 0.3, 16 * n) for n in range(22))
    assert truth.drift_mm(column, truth.woken(column, for_s=1.5).poses) < 0.6


def test_a_plank_that_spins_on_a_ball_stops_within_a_few_seconds():
    table = Table(built([toy(Kind.BALL, 0, 0)]))
    table.launch(Moving(BEAM, resting_pose(Kind.PLANK, 0, 0, 20), spin_rad_s=(0, 0, 30)))
    for _ in range(5 * 120):
        table.tick()
    assert table.is_at_rest


def test_a_heap_comes_to_rest():
    table = Table(building := built(cabin(12)))
    table.flick(Moving(STONE, Pose(20, -100, 22), (0, 4000, 0)))
    run(table)
    assert len(truth.fallen(building, table)) > 5 and table.ticks < 4 * 120
