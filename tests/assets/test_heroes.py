from itertools import combinations

import numpy as np
import pytest

from assets.imps.outfits import OUTFITS
from assets.palette import PAINTS
from assets.plunder.figures import HERO_HEIGHT_MM, goblin_stack, hero, hero_of
from assets.plunder.heroes import Calling
from assets.toys.pictures import picture_of
from match.setup import Colour, Seat
from physics.plunder.toys import HERO_RADIUS_MM


def from_above(mesh):
    return np.array(picture_of([(mesh.turned(pitch=30), None)], (40, 40)))


@pytest.mark.parametrize("calling", Calling)
def test_a_hero_fits_its_place_and_is_cheap_to_draw(calling):
    figure = hero(Colour.RED, calling)
    x, y, z = figure.points.T
    assert z.min() == 0 and 0.85 * HERO_HEIGHT_MM < z.max() <= HERO_HEIGHT_MM
    assert np.hypot(x, y)[z < 2].max() == pytest.approx(HERO_RADIUS_MM)
    assert len(figure.triangles) < 900


@pytest.mark.parametrize("calling", Calling)
def test_a_small_hero_seen_from_above_is_plainly_in_its_colour(calling):
    red, blue = (from_above(hero(colour, calling)) for colour in (Colour.RED, Colour.BLUE))
    change = np.abs(red.astype(int) - blue)[..., :3].sum(axis=2)
    whole_change = np.abs(np.subtract(PAINTS[Colour.RED], PAINTS[Colour.BLUE])).sum()
    assert (change > whole_change / 3).sum() > 0.3 * (red[..., 3] > 200).sum()


def test_each_seat_has_an_outline_of_its_own():
    seat = Seat("Ann", Colour.RED)
    outlines = [from_above(hero_of(seat, number))[..., 3] > 128 for number in range(4)]
    for one, other in combinations(outlines, 2):
        assert (one ^ other).sum() > 0.1 * (one | other).sum()


@pytest.mark.parametrize("outfit", OUTFITS)
def test_a_hero_wears_its_players_outfit_where_it_shows(outfit):
    for number in range(4):
        plain, dressed = (
            picture_of([(hero_of(Seat("Ann", Colour.RED, outfit=worn), number), None)])
            for worn in ("", outfit)
        )
        assert (np.array(plain) != np.array(dressed)).any(axis=2).sum() > 40


def test_an_unknown_outfit_isnt_worn():
    dressed = hero_of(Seat("Ann", Colour.RED, outfit="spacesuit"), 0)
    assert np.array_equal(dressed.points, hero(Colour.RED).points)


def test_every_goblin_of_a_stack_shows_its_eyes_from_the_usual_view():
    def whites_of_eyes(count):
        stack = goblin_stack(count)
        is_eye = (stack.colours[:, :3] > (0.99, 0.96, 0.77)).all(axis=1)
        picture = picture_of([(stack.shaded(is_eye), None)], (120, 220), (0, 58))
        return (np.array(picture)[..., 1] > 120).sum()

    assert whites_of_eyes(4) > 3.4 * whites_of_eyes(1) > 0
