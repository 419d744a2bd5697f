from itertools import combinations

import pytest

from assets.palette import PAINTS, contrast, ink_on, shape_outline
from match.setup import Colour
from tests.assets.colour_blindness import MATRICES, as_seen, difference


def test_contrast_is_the_wcag_ratio():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((118, 118, 118), (255, 255, 255)) == pytest.approx(4.54, abs=0.01)


def test_every_colour_has_its_own_shape_in_an_ink_that_reads():
    assert len({tuple(shape_outline(colour)) for colour in Colour}) == len(Colour)
    assert min(contrast(ink_on(paint), paint) for paint in PAINTS.values()) >= 4.5


@pytest.mark.parametrize("sight", MATRICES)
def test_colours_stay_apart_for_colour_blind_eyes(sight):
    for first, second in combinations(Colour, 2):
        seen = [as_seen(PAINTS[colour], sight) for colour in (first, second)]
        assert difference(*seen) > 20, (first, second)


def test_the_check_would_catch_a_poor_red_and_green():
    red, green = (200, 70, 50), (110, 135, 50)
    assert difference(red, green) > 50
    assert difference(as_seen(red, "deuteranopia"), as_seen(green, "deuteranopia")) < 20
