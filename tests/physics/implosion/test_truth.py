"""Quick samples of what `toppletop bench` measures at length."""

import math
from dataclasses import replace
from random import Random

import pytest

from commands.bench import flicks, rocking, truth
from commands.bench.stacks import (
    close_calls,
    crooked_stack,
    crooked_stacks,
    margin_mm,
    nearly_straight,
)
from physics.engine.columns.statics import Balance, least_margin_mm, weakest
from physics.engine.motion import Moving
from physics.engine.stepping import TICKS_A_SECOND
from physics.hands.aim import flicked
from physics.implosion.judge import STACKS
from physics.implosion.trial import MISSILE, Shot, Spot, Trial, TrialRun, lean_deg, with_stack
from physics.pieces.forms import FULL_POWER_MM_S, TABLE_FRICTION
from physics.pieces.plane import turned
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.seats.piles import furniture, pile_poses
from physics.seats.table import Position, SeatedTable
from physics.world import GRAVITY_MM_S2
from rules.events import Kind, Piece


def kept(trial):
    return len(TrialRun(trial).finish().table.position.stacks[0])


def test_crooked_stacks_stand_or_fall_as_statics_says():
    stacks = crooked_stacks(38, 0.5, 1.5, seed=1)
    assert [kept(Trial(s)) == len(s) for s in stacks] == [margin_mm(s) > 0 for s in stacks]


@pytest.mark.parametrize("height", [3, 9, 16])
def test_a_slow_topple_is_never_judged_as_standing(height):
    assert kept(Trial(crooked_stack(Random(height), height, -0.06, -0.03))) < height


def test_the_games_statics_agree_with_a_separate_sum():
    for stack in crooked_stacks(38, 0.1, 3, seed=2):
        position = with_stack(Position.opening(1), 0, stack)
        layers = Balance(position.columns[0], position.poses).layers()
        assert weakest(layers[1:]).margin_mm == pytest.approx(margin_mm(stack), abs=0.01)


def test_the_quick_margin_is_the_weakest_layers_for_twisted_stacks_and_cards_too():
    for stack in close_calls(20, seed=2, all_stand=True):
        position = with_stack(Position.opening(1), 0, stack)
        column, poses = position.columns[0], position.poses
        slowly_mm = weakest(Balance(column, poses).layers()).margin_mm
        assert least_margin_mm(column, poses) == pytest.approx(slowly_mm, abs=0.01)
        assert slowly_mm == pytest.approx(margin_mm(stack), abs=0.01)


@pytest.mark.parametrize("count", [4, pytest.param(12, marks=pytest.mark.soak)])
def test_close_calls_kept_awake_stand_or_fall_as_statics_says(count):
    assert truth.statics_agreement(close_calls(count, seed=3), awake_s=10) == 1


def test_a_flick_that_passes_a_delicate_tower_wakes_it_and_leaves_it_standing():
    assert flicks.near_misses(12, seed=3) == flicks.NearMisses(towers=12, woken=12, fell=0)


def test_a_cube_slides_true_anywhere_on_the_table():
    figures = flicks.slides(100, seed=3)
    assert figures.within_5_percent == 100
    assert figures.worst_veer_mm < 1


@pytest.mark.parametrize("bearing_deg", range(0, 360, 23))
def test_the_table_ends_at_its_round_rim(bearing_deg):
    def stays(stop_mm):
        speed_mm_s = math.sqrt(2 * TABLE_FRICTION * GRAVITY_MM_S2 * 100)
        shot = flicked(MISSILE, turned((0, stop_mm - 100), bearing_deg), bearing_deg, speed_mm_s)
        table = SeatedTable(Position({}, ()), STACKS)
        table.let_go(shot=shot)
        table.run_to_rest()
        return table.cleared[MISSILE].z > 0

    assert stays(TABLE_RADIUS_MM - 4)
    assert not stays(TABLE_RADIUS_MM + 4)


def test_a_sliding_cube_is_stopped_by_a_pile():
    table = SeatedTable(Position({}, ()), STACKS, furniture([7], 0, 0))
    table.let_go(shot=flicked(MISSILE, (0, -200), 180, 1200))
    table.run_to_rest()
    assert table.cleared[MISSILE].y > pile_poses(0, 1)[0].y + 15


def test_a_tipped_imp_rocks_back_as_far_as_housner_says():
    assert rocking.RockingBlock(0).rebound_deg(18.9) == pytest.approx(7.9, abs=0.1)
    for shares in rocking.rebounds(4, seed=3).values():
        assert 0.8 < shares["least"] <= shares["most"] < 1.2


@pytest.mark.parametrize("cubes", [6, 20])
@pytest.mark.parametrize("share", [0.65, 0.9, 1.1])
def test_steadying_ends_a_towers_rocking_soon_and_upright_and_changes_no_verdict(cubes, share):
    block = rocking.RockingBlock(cubes)
    trial = block.trial(share * block.tipping_deg)
    steadied = TrialRun(trial).finish()
    left_to_rock = TrialRun(replace(trial, awake=True, seconds=8)).finish()
    assert bool(steadied.table.fallen) == bool(left_to_rock.table.fallen) == (share > 1)
    assert steadied.rebound_deg == pytest.approx(left_to_rock.rebound_deg)
    assert steadied.table.ticks < 4 * TICKS_A_SECOND
    assert abs(lean_deg(steadied.table.position.poses[Piece(Kind.IMP, 0)])) < 0.2


@pytest.mark.parametrize("under", [[], [Spot(Kind.CARD)]])
def test_a_full_tower_kept_awake_stands_still(under):
    run = TrialRun(Trial([*under, *nearly_straight(Random(7))], seconds=10, awake=True)).finish()
    assert len(run.table.position.stacks[0]) == 20 + len(under)
    assert run.drift_mm <= 1
    lowest = run.start.columns[0][1]
    assert run.table.position.poses[lowest].z == pytest.approx(run.start.poses[lowest].z, abs=0.05)


@pytest.mark.parametrize("speed_mm_s", [300, 700, 1300])
@pytest.mark.parametrize("aim_deg", [45, 90, 113, 200])
def test_a_sliding_cube_stops_where_friction_says(speed_mm_s, aim_deg):
    slid_mm = TrialRun(Trial(shot=Shot(speed_mm_s, aim_deg))).finish().slid_mm
    assert slid_mm == pytest.approx(speed_mm_s**2 / (2 * TABLE_FRICTION * GRAVITY_MM_S2), rel=0.05)


@pytest.mark.parametrize("count", [150, pytest.param(500, marks=pytest.mark.soak)])
def test_no_flick_at_a_screen_or_an_imp_passes_through_or_goes_unreported(count):
    chance = Random(3)
    for _ in range(count):
        # Out to the wings' edges, and from behind as well.
        distance_mm = chance.choice([chance.uniform(150, 400), -150])
        widest_deg = math.degrees(math.atan2(88, abs(distance_mm) + (20 if distance_mm < 0 else 0)))
        aim_deg = chance.uniform(-widest_deg, widest_deg) * chance.choice([1, 0.1])
        speed_mm_s = chance.choice([FULL_POWER_MM_S, chance.uniform(2000, FULL_POWER_MM_S)])
        run = TrialRun(Trial(shot=Shot(speed_mm_s, aim_deg, distance_mm)))
        table = run.table
        screen, side = Piece(Kind.SCREEN, 0), math.copysign(1, distance_mm)
        for _ in range(30):
            run.tick()
            pose = table.poses.get(MISSILE) or run.table.cleared[MISSILE]
            wall = table.poses[screen]
            seen = wall.rotation.conjugate().xform(pose.position - wall.position)
            if abs(seen.x) < 45 and abs(seen.z) < 30 and -30 < seen.y < 0:
                assert (seen.y + 13.6) * side > 0
        assert run.first_hit in (Kind.IMP, Kind.SCREEN)


@pytest.mark.parametrize("seconds", [30, pytest.param(600, marks=pytest.mark.soak)])
def test_a_stack_kept_awake_for_long_keeps_its_shape_and_its_place(seconds):
    figures = truth.left_alone(1, seconds, seed=4)
    assert (figures["pieces_awake"], figures["pieces_fallen"]) == (13, 0)
    assert figures["margin_lost_mm"] < 0.1
    # Bullet's friction lets the whole stack creep over the table, until it is allowed to sleep.
    assert figures["drift_mm"] < 0.025 * seconds


def test_six_stacks_left_alone_are_soon_at_rest_where_they_were():
    position, chance = Position.opening(6), Random(4)
    for seat in range(6):
        position = with_stack(position, seat, crooked_stack(chance, 12, 1, 3))
    table = SeatedTable(position, STACKS)
    for column in position.columns:
        table.wake([column[0]])
    table.let_go()
    table.run_to_rest()
    assert table.ticks < TICKS_A_SECOND
    assert table.position.stacks == position.stacks
    after = table.position.poses
    assert 0 < max(math.dist(at[:3], after[p][:3]) for p, at in position.poses.items()) < 0.2


def test_what_slept_on_a_piece_falls_when_it_is_taken_away():
    position = with_stack(Position.opening(1), 0, [Spot()] * 3)
    table, (_, middle, top) = SeatedTable(position, STACKS), position.stacks[0]
    table.take_away(middle)
    for _ in range(30):
        table.tick()
    assert table.poses[top].z < position.poses[top].z - 15


def test_a_sleeping_tower_falls_when_its_imp_is_knocked_out():
    table = SeatedTable(with_stack(Position.opening(1), 0, [Spot()] * 8), STACKS)
    table.let_go(shot=flicked(MISSILE, (0, 0), 180, 4000))
    table.run_to_rest()
    assert table.position == Position.opening(1)
    assert len(table.fallen) == 9


@pytest.mark.parametrize(
    "motion",
    [
        flicked(MISSILE, (0, 0), 0, FULL_POWER_MM_S),
        Moving(MISSILE, flicked(MISSILE, (0, 0), 0, 0).pose, spin_rad_s=(20, 30, 400)),
    ],
)
def test_a_cube_that_leaves_the_table_or_spins_ends_the_turn_soon(motion):
    table = SeatedTable(Position.opening(1), STACKS)
    table.let_go(shot=motion)
    table.run_to_rest()
    assert table.ticks < 4 * TICKS_A_SECOND
    assert MISSILE not in table.position.poses


def test_a_hard_blow_is_a_harder_impact_and_a_resting_tower_makes_none():
    def hardest(trial):
        impacts = TrialRun(trial).finish().table.impacts
        return max((impact.speed_change_mm_s for impact in impacts), default=0)

    assert hardest(Trial(shot=Shot(3000))) > 2 * hardest(Trial(shot=Shot(1400))) > 0
    assert hardest(Trial(nearly_straight(Random(1), 10), seconds=1, awake=True)) == 0
