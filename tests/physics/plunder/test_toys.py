import math
from collections import Counter
from random import Random

import pytest
from panda3d.core import LQuaternionf

from physics.plunder.dice import DIE_MM, face_up, result_of, throw
from physics.plunder.district import Part, district, raze
from physics.plunder.toys import QUARTER_RADIUS_MM, TOKEN_HEIGHT_MM, drop_token, knock_goblin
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


@pytest.mark.parametrize("style", range(8))
def test_razed_houses_end_as_rubble_inside_their_quarter(style):
    pieces, (*rubble, token) = district(style), raze(style).finish()
    pairs = zip(pieces, rubble, strict=True)
    roofs = [(old.pose.z, new.z) for old, new in pairs if old.part in (Part.GABLE, Part.SPIRE)]
    assert sum(new for _, new in roofs) < 0.7 * sum(old for old, _ in roofs)
    assert all(math.hypot(p.x, p.y) < 1.1 * QUARTER_RADIUS_MM and p.y > 0 < p.z for p in rubble)
    assert token.z == pytest.approx(TOKEN_HEIGHT_MM / 2, abs=0.3)


@pytest.mark.parametrize("seed", range(10))
def test_a_token_lands_flat_with_a_knock_and_a_beaten_goblin_lies_down(seed):
    token = drop_token(Random(seed))
    assert token.advance(0.03) == 0
    assert token.advance(1) > 300
    assert abs(token.poses[0].rotation.get_up().z) > 0.98
    (goblin,) = knock_goblin((0, 0, 0), Random(seed)).finish()
    assert abs(goblin.rotation.get_up().z) < 0.3
