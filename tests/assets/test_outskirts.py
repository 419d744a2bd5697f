import math
from random import Random

import numpy as np
import pytest

from assets.plunder.fewer_triangles import pared
from assets.plunder.outskirts import Outskirts, on_wall
from assets.solids import box, quad
from match.plunder.layout import Layout
from match.plunder.maps import SHIPPED
from rules.plunder.generator import generate_city
from tests.match.reading import find_map


def outskirts_of(city):
    layout = Layout(city)
    ways = [layout.road(*line) for line in city.road_lines]
    ways_mm = np.vstack([*ways, *(layout.alley(*line) for line in city.alley_lines)])
    return Outskirts(city, layout, ways_mm), layout, ways_mm


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_city_has_trees_and_towers_and_a_gate_by_its_start(name):
    city = find_map(name)
    outskirts, layout, _ = outskirts_of(city)
    assert len(outskirts.trees) >= 20
    assert len(outskirts.towers_deg) >= 8
    gate_mm = on_wall(outskirts.gate_deg)
    assert math.dist(gate_mm, layout.centre_mm(city.start)) < 3.5 * layout.radius_mm


@pytest.mark.parametrize("quarters", [2, 9, 44, 150])
def test_no_tree_stands_on_a_quarter_or_a_way(quarters):
    outskirts, layout, ways_mm = outskirts_of(generate_city(quarters, Random(1)))
    assert outskirts.trees
    for tree in outskirts.trees:
        assert np.hypot(*(layout.centres_mm - tree.at_mm).T).min() > layout.radius_mm
        assert np.hypot(*(ways_mm - tree.at_mm).T).min() > 0.3 * layout.radius_mm


def test_paring_keeps_only_what_can_be_seen():
    cube = box((4, 4, 4)).moved(z=2)
    whole = pared(cube + quad(0, 5))
    assert (len(whole.triangles), len(whole.points)) == (12, 24)
    assert len(pared(cube.faceted()).points) == 24
    assert len(pared(cube + cube.moved(z=-9), grounded=True).triangles) == 10
    assert len(pared(cube + quad(1, 1), finest_mm2=1).triangles) == 12
