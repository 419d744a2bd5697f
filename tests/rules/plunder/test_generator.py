from itertools import combinations
from random import Random

import pytest

from rules.errors import SetupError
from rules.plunder.generator import generate_city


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
