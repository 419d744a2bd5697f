"""The glove's pads lie on the piece, whatever its size, and no finger is stretched to reach it."""

import numpy as np
import pytest

from assets.toys.glove import WIDEST_SPAN_MM, Grip, glove
from match.setup import Colour


@pytest.mark.parametrize("span_mm", [6, 16, 24, WIDEST_SPAN_MM])
def test_the_thumb_and_the_fingers_touch_its_two_sides_and_keep_off_its_foot(span_mm):
    points = glove(Colour.RED, Grip(span_mm)).points
    beside = points[points[:, 2] < 5][:, 0]
    assert beside[beside > 0].min() == pytest.approx(span_mm / 2, abs=1.5)
    assert beside[beside < 0].max() == pytest.approx(-span_mm / 2, abs=1.5)
    assert points[:, 2].min() > -2


@pytest.mark.parametrize("grip", [Grip(0), Grip(WIDEST_SPAN_MM), Grip(16, 60), Grip(16, 0, 1)])
def test_it_has_about_as_much_skin_in_any_grip(grip):
    def area(mesh):
        a, b, c = mesh.points[mesh.triangles.T]
        return np.linalg.norm(np.cross(b - a, c - a), axis=1).sum()

    assert area(glove(Colour.RED, grip)) == pytest.approx(area(glove(Colour.RED, Grip())), rel=0.12)
