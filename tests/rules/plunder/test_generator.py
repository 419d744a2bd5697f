import math
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from rules.errors import SetupError
from rules.plunder.generator import generate_city, made_up_names
from rules.plunder.ground import Ground
from rules.plunder.landmarks import Landmark, landmark_named


def side(one, other, point):
    return (other.x - one.x) * (point.y - one.y) - (other.y - one.y) * (point.x - one.x)


@pytest.mark.parametrize("count", [*range(2, 30), 61, 200])
def test_no_lines_cross(count):
    # A City that isn't connected can't be made at all.
    city = generate_city(count, Random(count))
    assert len({quarter.name for quarter in city.quarters}) == count
    lines = [[city.quarters[end] for end in line] for line in city.road_lines + city.alley_lines]
    for (a, b), (c, d) in combinations(lines, 2):
        assert side(a, b, c) * side(a, b, d) >= 0 or side(c, d, a) * side(c, d, b) >= 0


def test_the_seed_alone_decides_the_city():
    one, same, other = (generate_city(25, Random(seed)) for seed in (1, 1, 2))
    assert (one.quarters, one.road_lines) == (same.quarters, same.road_lines)
    assert one.road_lines != other.road_lines


@pytest.mark.parametrize("count", [-1, 1, 1001, 10**12])
def test_a_size_out_of_range_is_refused(count):
    with pytest.raises(SetupError, match="2 to 1000 quarters"):
        generate_city(count, Random(1))


def next_door(city):
    pairs = combinations(city.quarters, 2)
    return [(a, b) for a, b in pairs if math.dist((a.x, a.y), (b.x, b.y)) < 1.35]


@pytest.mark.parametrize("count", [2, 7, 18, 25, 40, 120, 1000])
def test_each_quarter_has_the_landmark_of_its_name_and_no_neighbour_has_the_like(count):
    city = generate_city(count, Random(count))
    assert all(each.landmark is landmark_named(each.name) for each in city.quarters)
    shown = [each.landmark for each in city.quarters]
    assert (shown.index(Landmark.GATE), shown.count(Landmark.GATE)) == (city.start, 1)
    assert (shown.index(None), shown.count(None)) == (city.treasury, 1)
    beasts = {Landmark.PENS, Landmark.KENNELS, Landmark.STABLES}
    for one, other in next_door(city):
        assert one.landmark != other.landmark and not {one.landmark, other.landmark} <= beasts


@pytest.mark.parametrize("seed", range(10))
def test_a_city_of_the_usual_size_has_varied_landmarks_on_broad_stretches_of_ground(seed):
    city = generate_city(25, Random(seed))
    assert max(Counter(each.landmark for each in city.quarters).values()) <= 2
    assert len({each.ground for each in city.quarters}) >= 3
    alike = [pair for pair in next_door(city) if pair[0].ground is pair[1].ground]
    assert {each for pair in alike for each in pair} == set(city.quarters)
    assert len(alike) > 0.45 * len(next_door(city))
    wet = {each.landmark for each in city.quarters if each.ground is Ground.WATER}
    dry = {each.landmark for each in city.quarters if each.ground is not Ground.WATER}
    assert not wet & {Landmark.FARM, Landmark.PIT} and not dry & {Landmark.WHARF, Landmark.BRIDGE}


def test_made_up_names_cover_every_landmark_and_promise_no_other_beast():
    names = made_up_names()
    assert set(names.values()) == set(Landmark)
    for landmark, kept in ((Landmark.PENS, "Boar Hog Pig"), (Landmark.FARM, "Fungus Mushroom")):
        assert {name.split()[0] for name in names if names[name] is landmark} == set(kept.split())


def test_a_city_can_be_named_from_another_list():
    names = {"In": Landmark.GATE, "A": Landmark.MILL, "B": Landmark.MILL, "C": Landmark.HUT}
    *ordinary, _treasury = generate_city(5, Random(1), names).quarters
    assert {each.name: each.landmark for each in ordinary} == names
