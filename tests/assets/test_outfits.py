import pytest

from assets.imps.figure import HEAD_HEIGHT_MM
from assets.imps.outfits import OUTFITS, outfit
from physics.pieces.sizes import IMP_MM

BOOT_MM = 3.2


@pytest.mark.parametrize("name", OUTFITS)
def test_an_outfit_keeps_clear_of_the_head_and_the_soles(name):
    from_the_soles_mm = IMP_MM[2] / 2 - outfit(name).points[:, 2]
    assert BOOT_MM < from_the_soles_mm.min() < from_the_soles_mm.max() < IMP_MM[2] - HEAD_HEIGHT_MM


def test_an_outfit_that_isnt_known_isnt_worn():
    assert outfit("") is outfit("space suit") is None
