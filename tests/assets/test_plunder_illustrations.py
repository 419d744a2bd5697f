import numpy as np
import pytest

from assets.palette import PAINTS
from assets.plunder import illustrations
from assets.plunder.paints import PARCHMENT
from match.setup import Colour
from scenes.plunder.teaching.rules_pages import rules_pages

PAGES = rules_pages(["flick_to_fight"])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.title)
def test_each_page_has_a_picture_of_its_own_that_fits_its_card(page):
    assert [each.picture for each in PAGES].count(page.picture) == 1
    drawn = (np.array(page.picture())[4:-4, 4:-4, :3] != PARCHMENT).any(axis=2)
    edges = (drawn[0, 24:-24], drawn[-1, 24:-24], drawn[24:-24, 0], drawn[24:-24, -1])
    assert drawn.mean() > 0.1 and not any(edge.any() for edge in edges)


@pytest.mark.parametrize("colour", list(Colour)[:4])
def test_all_four_heroes_stand_at_the_start(colour):
    at_the_gate = np.array(illustrations.the_start())[260:, :270, :3].astype(int)
    assert (np.abs(at_the_gate - PAINTS[colour]).max(axis=2) < 30).sum() > 100
