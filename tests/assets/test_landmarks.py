import math

import numpy as np
import pytest

from assets.plunder.carving import GLOW
from assets.plunder.figures import goblin_spots, hero_spots
from assets.plunder.paints import PLAZA
from assets.plunder.quarters import VARIATIONS, district, districts_of, scorch, standing_landmark
from assets.toys.pictures import picture_of
from physics.plunder.district import FIGURES_LINE_MM, PEN_RADIUS_MM, QUAKE_S, pen
from physics.plunder.toys import GOBLIN_RADIUS_MM, HERO_RADIUS_MM, TOKEN_HEIGHT_MM
from physics.plunder.tumble import Thrown, Tumble
from physics.world import Pose
from rules.plunder.landmarks import Landmark
from tests.match.reading import find_map

each_landmark = pytest.mark.parametrize("landmark", Landmark)


def corners(block, pose):
    return np.array([pose.position + pose.rotation.xform(corner) for corner in block.corners_mm])


@each_landmark
def test_it_stands_by_its_own_weight_until_the_quake(landmark):
    blocks = district(landmark).loose_blocks
    toys = [Thrown(block.form, Pose(*block.centre_mm)) for block in blocks]
    poses = Tumble(toys, pen(), longest_s=1).finish()
    moved = {
        number: round(math.dist(block.centre_mm, pose[:3]), 1)
        for number, (block, pose) in enumerate(zip(blocks, poses, strict=True))
        if math.dist(block.centre_mm, pose[:3]) > 0.7 or pose.rotation.get_up().z < 0.995
    }
    assert moved == {}


@each_landmark
def test_the_quake_brings_it_down_and_leaves_it_lying(landmark):
    blocks, quake = district(landmark).loose_blocks, district(landmark).quake
    *rubble, token = quake.poses_at(math.inf)
    pairs = list(zip(blocks, rubble, strict=True))
    raised = [
        (
            block.centre_mm[2] + min(z for _, _, z in block.corners_mm),
            corners(block, pose)[:, 2].min(),
        )
        for block, pose in pairs
        if block.centre_mm[2] + min(z for _, _, z in block.corners_mm) > 3
    ]
    assert sum(now for _, now in raised) < 0.45 * sum(was for was, _ in raised)
    assert sum(pose.rotation.get_up().z < 0.8 for pose in rubble) >= len(rubble) / 3
    just_before = quake.poses_at(QUAKE_S - 0.02)[:-1]
    assert all(abs(was.z - now.z) < 0.7 for was, now in zip(just_before, rubble, strict=True))
    assert token.z == pytest.approx(TOKEN_HEIGHT_MM / 2, abs=0.3)


def test_most_ruins_would_lie_much_as_they_do_without_the_unseen_pen():
    """Not all, since the quakes were picked on one system, and blocks land otherwise on another."""

    def drop_mm(landmark):
        forms = [block.form for block in district(landmark).loose_blocks]
        rubble = district(landmark).quake.poses_at(math.inf)[:-1]
        freed = Tumble([*map(Thrown, forms, rubble)], longest_s=0.25).finish()
        return max(was.z - now.z for was, now in zip(rubble, freed, strict=True))

    drops_mm = sorted(map(drop_mm, Landmark))
    assert drops_mm[2 * len(drops_mm) // 3] < 3 and drops_mm[-1] < 10


@each_landmark
def test_its_rubble_stays_off_the_roads_and_the_figures(landmark):
    shown = district(landmark)
    rubble = np.vstack(list(map(corners, shown.loose_blocks, shown.quake.poses_at(math.inf))))
    assert np.hypot(rubble[:, 0], rubble[:, 1]).max() < PEN_RADIUS_MM + 2
    assert rubble[:, 1].min() > FIGURES_LINE_MM - 1
    figures = [(x, y, GOBLIN_RADIUS_MM) for x, y, _ in goblin_spots(3)]
    figures += [(x, y, HERO_RADIUS_MM) for x, y in hero_spots(4, aside=True)]
    assert all(y + radius < FIGURES_LINE_MM - 1 for _, y, radius in figures)
    # The trim isn't felt by Bullet, but it mustn't stick out over a goblin's face either.
    x, y, z = shown.ruins.points.T
    assert not ((abs(x) < 22) & (y < -2) & (z > TOKEN_HEIGHT_MM + 2)).any()


@each_landmark
def test_it_is_cheap_to_draw_and_its_lights_go_out_in_ruins(landmark):
    assert len(standing_landmark(landmark).triangles) < 900
    assert district(landmark).ruins.colours.max() <= 1 < GLOW


@each_landmark
def test_its_variations_differ_in_paint_alone(landmark):
    variations = [district(landmark, n) for n in range(VARIATIONS)]
    assert len({each.loose_blocks for each in variations}) == 1
    assert len({each.standing.colours.tobytes() for each in variations}) == VARIATIONS


def test_a_landmark_that_comes_again_is_painted_differently():
    city = find_map("new-goblinopolis")
    districts = districts_of(city)
    assert city.treasury not in districts
    assert len(set(districts.values())) == len(city) - 1


def seen_from_above(mesh):
    pixels = np.array(picture_of([(mesh, None)], (64, 48), (0, 58)), float)
    return pixels[pixels[..., 3] > 250][:, :3].mean()


def test_ruins_are_nearly_as_bright_as_what_stood():
    shares = [
        seen_from_above(district(each).ruins) / seen_from_above(district(each).standing)
        for each in Landmark
    ]
    assert np.median(shares) > 0.75 and min(shares) > 0.6


def test_ash_turns_the_paving_plainly_grey_but_not_dark():
    *ash, cover = scorch().colours[np.hypot(*scorch().points[:, :2].T).argmax()]
    paving = np.divide(PLAZA, 255)
    razed = paving + (ash - paving) * cover
    assert np.ptp(razed) < np.ptp(paving) / 3 and 0.55 < razed.mean() < 0.85 * paving.mean()
