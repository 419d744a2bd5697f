"""Each piece weighs, turns, slides and rolls as the real thing would."""

import math

import numpy as np
import pytest

from commands.bench.building_truth import landing_over_coulomb
from physics.engine.colliders import make_body
from physics.engine.motion import Moving
from physics.pieces.forms import FORMS, GRAMS, ROLLING_ARM_MM, TABLE_FRICTION
from physics.pieces.geometry import bottom_mm, ray_mm, resting_pose, top_mm, ways_up
from physics.pieces.kit import BUILDS, HINGED
from physics.pieces.solids import solids
from physics.table.table import Table
from physics.world import GRAVITY_MM_S2, UNITS_PER_MM
from rules.events import Kind, Piece

WOODEN = [Kind.BRICK, Kind.PLANK, Kind.DOMINO, Kind.DISC, Kind.ROOF, Kind.BALL]


def flicked_mm(kind, speed_mm_s, way_up=0):
    table, piece = Table({}), Piece(kind, 0)
    table.flick(Moving(piece, resting_pose(kind, 0, -300, way_up=way_up), (0, speed_mm_s, 0)))
    table.run_to_rest()
    return table.poses[piece].y + 300


def points_within(kind):
    """A grid through the piece, with the volume that each point stands for."""
    size, (solid,) = np.array(FORMS[kind].size_mm), solids(kind)
    grid = (np.indices((50, 50, 50)).reshape(3, -1).T + 0.5) / 50 * size + np.min(solid.corners, 0)
    if kind is Kind.BALL:
        inside = np.linalg.norm(grid, axis=1) < size[0] / 2
    else:
        inside = np.all([grid @ side.normal < side.offset_mm for side in solid.sides], axis=0)
    return grid[inside], size.prod() / 50**3


@pytest.mark.parametrize("kind", WOODEN)
def test_a_wooden_piece_has_the_mass_and_inertia_of_its_shape(kind):
    points, volume = points_within(kind)
    grams = volume * GRAMS[Kind.CUBE] / 16**3
    inertia = [grams * (np.delete(points, axis, 1) ** 2).sum() for axis in range(3)]
    node = make_body(kind).node
    assert points.mean(axis=0) == pytest.approx((0, 0, 0), abs=0.15)
    assert node.get_mass() == pytest.approx(grams * len(points), rel=0.025)
    assert list(node.get_inertia() / UNITS_PER_MM**2) == pytest.approx(inertia, rel=0.04)


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind not in HINGED])
def test_a_piece_rests_on_the_table_each_way_up_neither_floating_nor_sunk(kind):
    for way_up in range(len(ways_up(kind))):
        table, piece = Table({}), Piece(kind, 0)
        table.launch(Moving(piece, start := resting_pose(kind, 10, 20, 0.3, 25, way_up)))
        table.run_to_rest()
        end = table.poses[piece]
        assert bottom_mm(kind, end) == pytest.approx(0, abs=0.03)
        assert math.dist(start[:2], end[:2]) < 0.2
        assert not table.line.engine.simulation.structure.unproven


@pytest.mark.parametrize("kind", [Kind.PLANK, Kind.DISC, Kind.ROOF, Kind.STONE])
def test_a_flat_piece_slides_as_far_as_coulomb_says(kind):
    assert flicked_mm(kind, 900) == pytest.approx(900**2 / 2 / TABLE_FRICTION / 9810, rel=0.04)


@pytest.mark.parametrize(
    ("kind", "way_up", "spin_share"), [(Kind.BALL, 0, 0.4), (Kind.DISC, 1, 0.5)]
)
def test_a_ball_and_a_disc_on_its_rim_roll_to_a_stop(kind, way_up, spin_share):
    rolling_mm_s = 400 / (1 + spin_share)
    braking = ROLLING_ARM_MM / (FORMS[kind].size_mm[0] / 2) * GRAVITY_MM_S2 / (1 + spin_share)
    assert flicked_mm(kind, 400, way_up) == pytest.approx(rolling_mm_s**2 / 2 / braking, rel=0.15)


@pytest.mark.parametrize("tower_cubes", [0, 14, 40])
@pytest.mark.parametrize(("speed_mm_s", "drop_mm"), [(400, 6), (200, 2)])
def test_a_moving_cube_lands_as_coulomb_says_at_any_step(tower_cubes, speed_mm_s, drop_mm):
    assert landing_over_coulomb(tower_cubes, speed_mm_s, drop_mm) == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind not in (Kind.SCREEN, *BUILDS)])
def test_a_ray_from_above_meets_a_pieces_top_and_one_beside_it_misses(kind):
    pose = resting_pose(kind, 100, 50, yaw_deg=30)
    assert ray_mm(kind, pose, (100, 50, 200), (0, 0, -1)) == pytest.approx(
        200 - top_mm(kind, pose), abs=0.05
    )
    assert ray_mm(kind, pose, (160, 50, 200), (0, 0, -1)) is None
