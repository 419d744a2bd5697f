"""The gestures that a child tries first, and what is seen while they are made."""

import math
from dataclasses import replace
from random import Random

import pytest

from commands.robot.implosion import drag_forward, hover, imp_of, pull_back, wait_for_go
from match.implosion.practice import Practice
from match.setup import Colour, Seat, Steadiness
from match.table.moves import Act
from match.table.session import Stage
from physics.implosion.trial import Spot, with_stack
from physics.pieces.plane import heading_deg
from rules.events import Kind
from scenes.implosion.kit import KIT
from scenes.implosion.table import ImplosionTable
from tests.gui.implosion_table import sit_down
from tests.match.implosion.playing import new_game


class BareTable(ImplosionTable):
    def score_panel(self):
        return None


def at_a_table(robot, own, rivals, act):
    """With towers of those heights, which it would take long to play up to."""
    table = Practice(Seat("", Colour.RED, Steadiness.STEADY), rivals, act, seed=1)
    table.position = with_stack(table.position, 0, [Spot(Kind.CUBE)] * own)
    table.hand_out(act)
    robot.app.show(BareTable(robot.app, KIT, table))
    robot.run(0)
    skip_to_go(robot)
    return table


def skip_to_go(robot):
    while not robot.scene.gesture or robot.scene.tweens.busy:
        robot.scene.tweens.skip()
        robot.run(0)
    robot.scene.camera.skip()
    robot.run(0)


def drag(robot, start, end, frames):
    """With no pause at either end."""
    robot.move(*start)
    robot.press()
    for frame in range(1, frames + 1):
        robot.run(0)
        robot.move(*(a + (b - a) * frame / frames for a, b in zip(start, end, strict=True)))
    robot.release()


def test_twenty_drags_and_drops_from_all_round_towers_of_1_to_15_all_stay(launch):
    robot, chance = launch(), Random(1)
    for number in range(20):
        cubes = 1 + number * 14 // 19
        table = at_a_table(robot, cubes, [], Act.PLACE)
        before, hand = table.position.poses, table.hand
        x, y = robot.place_of((*hand.centre, hand.top.top_mm))
        turn = math.tau * number * 7 / 20
        start = (x + 330 * math.cos(turn), min(max(y - 250 * math.sin(turn), 110), 640))
        # Anywhere on the top cube's middle half, or up to a cube's height above it.
        end = (hand.centre[0] + chance.uniform(-4, 4), hand.centre[1])
        drag(
            robot,
            start,
            robot.place_of((*end, hand.top.top_mm + chance.uniform(-16, 16))),
            1 + number % 8,
        )
        robot.wait(lambda table=table: table.move_count, 3)
        assert table.scores == [cubes + 1], number
        assert all(math.dist(table.position.poses[p][:3], at[:3]) < 0.2 for p, at in before.items())


def test_pointing_anywhere_up_the_tower_or_above_it_means_the_tower_but_nothing_snaps(launch):
    robot = launch()
    hand = at_a_table(robot, 6, [], Act.PLACE).hand
    for z_mm in (10, hand.top.top_mm, hand.top.top_mm + 10, hand.top.top_mm + 35):
        robot.move(*robot.place_of((*hand.centre, z_mm)))
        assert math.dist(hand.target, hand.centre) < 0.2
    offsets_mm = []
    for step in range(1, 6):
        robot.move(
            robot.app.controllers.mouse.place[0] + step, robot.app.controllers.mouse.place[1]
        )
        offsets_mm.append(math.dist(hand.target, hand.centre))
    assert offsets_mm == sorted(set(offsets_mm)) and offsets_mm[-1] > 1.5


def test_a_first_press_of_the_key_or_a_drop_beside_the_tower_costs_nothing(launch):
    robot = sit_down(launch, new_game((0, 2), hand=Steadiness.GENTLE))
    robot.key_down("space")
    robot.run(1)
    robot.key_up("space")
    drag(robot, (1000, 400), (900, 400), 3)
    robot.run(1)
    assert (robot.match.stage, robot.match.sway.strain) == (Stage.HOLDING, 0)


def test_twenty_flicks_each_way_at_one_target_are_the_same_shots(launch):
    robot = launch()
    table = at_a_table(robot, 3, [4, 4, 4], Act.FLICK)
    for number in range(20):
        target, power, shots = imp_of(robot, 1 + number % 2), 0.5 + number / 40, []
        for gesture in (pull_back, drag_forward):
            gesture(robot, target, power)
            robot.release()
            shots.append(table.release.played)
            robot.scene.change_match(lambda: table.start_afresh(Steadiness.STEADY))
            skip_to_go(robot)
        back, forward = shots
        assert back[1:] == forward[1:]
        meant_deg = heading_deg(back.pose[:2], target)
        assert heading_deg((0, 0), back.velocity_mm_s[:2]) == pytest.approx(meant_deg, abs=0.7)
        assert all(move.hit_a_rivals_stack for move in table.moves)


@pytest.mark.parametrize("z_mm", [16, 120])
def test_dragging_the_cube_all_the_way_to_a_tower_knocks_it_down(launch, z_mm):
    robot = launch()
    for seat in (1, 2):
        table = at_a_table(robot, 0, [8, 8], Act.FLICK)
        cube, tower = (*table.aim.spot, 8), (*imp_of(robot, seat), z_mm)
        drag(robot, robot.place_of(cube), robot.place_of(tower), 2)
        assert table.finish_move().lost(seat, Kind.CUBE) == 8


@pytest.mark.parametrize(
    ("target", "power", "warning"),
    [
        ((300, 100), 0.8, "hit nobody"),
        ((-100, -255), 0.8, "your own"),
        ((0, 250), 0.2, "more power"),
    ],
)
def test_a_wasted_flick_is_warned_of_and_goes_only_when_made_again(launch, target, power, warning):
    robot = sit_down(launch, new_game((0, 1)))
    for stage in (Stage.AIMING, Stage.MOVING):
        drag_forward(robot, target, power)
        assert robot.shows(warning)
        robot.release()
        assert robot.match.stage is stage


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_imps_and_the_cube_are_large_while_aiming_from_either_side(launch, seats):
    robot = launch(size=(1280, 720))
    for cubes in (0, 20):
        table = at_a_table(robot, 0, [cubes] * (seats - 1), Act.FLICK)
        for side in (1, -1):
            assert table.aim.side == side
            x, y = table.aim.spot
            left, right = (robot.place_of((x + half, y, 8))[0] for half in (-8, 8))
            assert right - left >= 32
            for seat in range(1, seats):
                (x, foot), (_, top) = (robot.place_of((*imp_of(robot, seat), z)) for z in (0, 32))
                assert foot - top >= 32 and 0 < x < 1280
            robot.click((*table.aim.place.point(-100 * side), 8))
            assert not robot.scene.gesture.is_engaged
            skip_to_go(robot)


@pytest.mark.parametrize("cubes", [0, 8, 19])
def test_the_imp_the_held_cube_and_the_rivals_are_all_seen_while_placing(launch, cubes):
    robot = launch()
    table = at_a_table(robot, cubes, [20], Act.PLACE)
    for point in (table.position.imp_pose(0)[:3], table.hand.pose[:3]):
        x, y = robot.place_of(point)
        assert 300 < x < 980 and 100 < y < 670
    assert robot.scene.camera.view.pitch_deg < 20 and robot.shows("To beat: 20")


def test_the_drawn_hand_holds_the_cube_clear_of_the_joint_sweats_and_lets_go(launch):
    robot = sit_down(launch, new_game((0, 2), (0, 1), hand=Steadiness.GENTLE))
    drawn, hand = robot.scene.aids.hand, robot.match.hand
    hover(robot)
    robot.press()
    drops = []
    for _second in range(6):
        robot.run(1, 0.1)
        drops.append(drawn.drops_of_sweat)
        assert (drawn.node.get_pos() - hand.pose.position).length() < 0.01
        assert drawn.node.get_tight_bounds(robot.scene.root)[0].z > hand.pose.z - 4
    assert drops == sorted(drops) and (drops[0], drops[-1]) == (0, 3)
    robot.wait(lambda: hand.can_let_go)
    robot.release()
    robot.run(0.1)
    assert drawn.drops_of_sweat == 0 and drawn.node.get_z() > hand.pose.z


@pytest.mark.parametrize("reduced", [False, True])
def test_a_harder_blow_shakes_more_and_reduced_motion_leaves_only_the_trail(launch, reduced):
    robot, shakes, most = launch(), [], 0
    robot.app.change_settings(replace(robot.app.settings, reduced_motion=reduced))
    for power in (0.6, 1):
        table, lens = at_a_table(robot, 0, [3], Act.FLICK), robot.app.scenery.lens
        still, shake = lens.film_offset.y, 0
        pull_back(robot, imp_of(robot, 1), power)
        robot.release()
        while table.release:
            robot.run(0)
            shake, most = (
                max(shake, abs(lens.film_offset.y - still)),
                max(most, robot.scene.view.effects.count),
            )
        shakes.append(shake)
        wait_for_go(robot)
        assert robot.scene.view.effects.count == 0
    assert (shakes, most) == ([0, 0], 1) if reduced else 0 < shakes[0] < shakes[1] and most > 2


def hold_space(robot):
    robot.key_down("space")
    robot.run(1)
    robot.key_up("space")
    robot.run(0)


def test_holding_space_beside_the_stack_says_to_move_the_piece(launch):
    robot = launch()
    table = at_a_table(robot, 2, [3], Act.PLACE)
    hold_space(robot)
    assert table.move_count == 0 and robot.shows("Bring it over your stack first")


def test_a_first_hold_of_space_flicks_at_the_rival(launch):
    robot = launch()
    table = at_a_table(robot, 2, [3], Act.FLICK)
    hold_space(robot)
    table.finish_move()
    assert table.latest.move.hit_a_rivals_stack


def test_a_young_player_is_shown_the_drag_until_they_have_tried_it(launch):
    robot = launch("play", "implosion", "--players", "Ann,Bo", "--seed", 1)
    robot.move(20, 402)
    wait_for_go(robot)
    seat, cue = robot.match.actor, robot.scene.cue.root
    assert cue.is_hidden()
    robot.match.change_hand(seat, Steadiness.GENTLE)
    robot.move(20, 400)
    robot.run(0.5)
    assert not cue.is_hidden()
    hover(robot)
    assert cue.is_hidden()
