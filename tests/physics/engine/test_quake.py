import math

import pytest

from physics.engine.quake import Quake
from physics.pieces.forms import TABLE_FRICTION
from physics.pieces.geometry import resting_pose, upness
from physics.table.table import Table
from physics.world import GRAVITY_MM_S2
from rules.events import Kind, Piece


def shaken(kind, quake):
    piece = Piece(kind, 0)
    table, poses = Table({piece: resting_pose(kind, 0, 0)}), []
    table.shake(quake)
    while not table.is_at_rest:
        table.tick()
        poses.append(table.poses[piece])
    return poses


def test_the_table_starts_and_ends_at_rest_and_peaks_at_its_strength():
    quake = Quake(0.2)
    pulls = [quake.acceleration_mm_s2(n / 120, 1 / 120) for n in range(340)]
    assert sum(pulls) == pytest.approx(0, abs=1)
    assert max(pulls) == pytest.approx(0.2 * GRAVITY_MM_S2, rel=0.05)


@pytest.mark.parametrize(("share", "rocks"), [(0.85, False), (1.3, True)])
def test_a_domino_rocks_only_when_the_shaking_passes_its_thickness_over_its_height(share, rocks):
    least = min(map(upness, shaken(Kind.DOMINO, Quake(share * 8 / 48))))
    assert (least < math.cos(math.radians(0.5))) == rocks


@pytest.mark.parametrize(("share", "slides"), [(0.85, False), (1.3, True)])
def test_a_plank_slides_only_when_the_shaking_passes_its_friction(share, slides):
    poses = shaken(Kind.PLANK, Quake(share * TABLE_FRICTION))
    assert (max(abs(pose.x) for pose in poses) > 1) == slides
