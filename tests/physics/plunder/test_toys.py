from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from panda3d.core import LQuaternionf

from physics.engine.stepping import TICK_S
from physics.plunder.dice import DIE_MM, face_up, result_of, throw
from physics.plunder.toys import brawl, drop_token, spill_coins
from physics.world import Pose


def tilted(pitch_deg, z=DIE_MM / 2):
    rotation = LQuaternionf()
    rotation.set_hpr((0, pitch_deg, 0))
    return Pose(0, 0, z, *rotation)


def test_a_die_is_read_by_its_top_face_unless_it_is_cocked():
    assert [face_up(tilted(pitch)) for pitch in (0, -90, 90, 180)] == [1, 2, 5, 6]
    assert face_up(tilted(20)) is None
    assert face_up(tilted(0, z=-500)) is None


def test_thrown_dice_are_fair_and_seldom_cocked():
    faces = Counter()
    for seed in range(240):
        die = throw((-500, 0), (seed * 20, seed % 7 * 100), Random(seed))
        die.finish()
        faces[result_of(die)] += 1
    assert faces.pop(None, 0) < 24
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(22 <= count <= 58 for count in faces.values())


def test_the_frame_rate_does_not_change_a_throw():
    poses = []
    for frame_s in (1 / 15, 1 / 240, 2):
        die = throw((0, 0), (500, 100), Random(1))
        while not die.is_over:
            die.advance(frame_s)
        poses.append(die.poses)
    assert poses[0] == poses[1] == poses[2]


def test_slow_motion_moves_between_ticks():
    tumble = drop_token(Random(1))
    heights = [tumble.poses_at(0.03 + TICK_S * n / 4)[0].z for n in range(9)]
    assert all(later < earlier for earlier, later in pairwise(heights))


def test_coins_spill_from_the_hoard_to_the_ground():
    coins = spill_coins(Random(1)).finish()
    assert sum(coin.z < 5 for coin in coins) > len(coins) / 2


@pytest.mark.parametrize("seed", range(10))
def test_a_token_lands_flat_with_a_knock_and_a_stack_of_goblins_tumbles(seed):
    token = drop_token(Random(seed))
    assert token.advance(0.03) == 0
    assert token.advance(1) > 300
    assert abs(token.poses[0].rotation.get_up().z) > 0.98
    assert max(goblin.z for goblin in brawl(4, Random(seed)).finish()) < 30


@pytest.mark.parametrize("count", [1, 2, 3])
def test_a_blow_leaves_no_goblin_on_its_feet(count):
    fallen = [pose for seed in range(6) for pose in brawl(count, Random(seed)).finish()]
    assert max(pose.rotation.get_up().z for pose in fallen) < 0.5
