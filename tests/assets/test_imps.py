import itertools
import math

import numpy as np
import pytest

from assets.imps.figure import SKINS, imp
from assets.imps.moods import Mood, expression_of, in_motion
from assets.imps.portrait import imp_portrait
from assets.palette import PAINTS
from match.setup import Colour
from physics.pieces.forms import IMP_MM


@pytest.mark.parametrize("mood", Mood)
def test_whatever_it_does_it_fills_its_colliders_ends_and_reaches_only_a_little_past_its_sides(
    mood,
):
    for strain, time_s in itertools.product((0, 0.5, 1), np.linspace(0, 1, 23)):
        mesh = imp(Colour.RED, in_motion(expression_of(mood, strain), mood, time_s, 1))
        assert (mesh.points[:, 2].min(), mesh.points[:, 2].max()) == pytest.approx(
            (-IMP_MM[2] / 2, IMP_MM[2] / 2), abs=1.5 if mood is Mood.TUMBLE else 0.2
        )
        assert np.abs(mesh.points[:, :2]).max() < IMP_MM[0] / 2 + 7
        assert np.linalg.norm(mesh.normals, axis=1) == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize("colour", Colour)
def test_every_mood_has_a_plainly_different_portrait(colour):
    pictures = [imp_portrait(colour, mood) for mood in Mood] + [imp_portrait(colour, strain=1)]
    for first, second in itertools.combinations(pictures, 2):
        change = np.abs(np.asarray(first, int) - np.asarray(second, int)).max(axis=2)
        assert (change > 40).mean() > 0.03


@pytest.mark.parametrize("colour", Colour)
def test_an_imps_skin_is_far_from_the_paint_of_its_cubes(colour):
    assert math.dist(SKINS[colour], PAINTS[colour]) > 90


def test_a_portrait_that_looks_the_same_is_the_same_picture():
    assert imp_portrait(Colour.BLUE, Mood.CALM, 0.49) is imp_portrait(Colour.BLUE, Mood.CALM, 0.52)
    assert imp_portrait(Colour.BLUE, Mood.SULK, 0) is imp_portrait(Colour.BLUE, Mood.SULK, 1)
