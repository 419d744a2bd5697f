"""The cup and the podium of a series, and the key that marks a bot."""

from assets.mesh import Mesh, merge
from assets.palette import GOLD, MAPLE, OAK, WALNUT, Rgb
from assets.solids import box, cylinder, lathe, sphere, tube

SILVER: Rgb = (206, 212, 222)
BRONZE: Rgb = (206, 128, 72)
_MEDALS = (GOLD, SILVER, BRONZE)


def cup() -> Mesh:
    """About 20 mm tall, on z = 0."""
    profile = [(4, 2), (4, 2.6), (1.2, 4), (1.1, 7), (4.6, 10), (6.4, 15), (6.8, 20), (6, 20)]
    bowl = lathe([*profile, (5, 14), (0, 11)], GOLD, 20)
    handle = tube(
        [(6, 0, 18), (9.4, 0, 18.6), (10.4, 0, 15.6), (8, 0, 12.4), (4.6, 0, 11)], 0.7, GOLD
    )
    return merge([box((10, 10, 2), WALNUT, 0.4).moved(z=1), bowl, handle, handle.turned(180)])


def step(place: int, width_mm: float, height_mm: float) -> Mesh:
    """A block on z = 0. The first three places, counted from 0, have a medal on the front."""
    block = box((width_mm, width_mm, height_mm), MAPLE if place < 3 else OAK, 1.5)
    if place < len(_MEDALS):
        medal = cylinder(min(width_mm / 4, height_mm * 0.4), 1.5, _MEDALS[place], 20)
        block += medal.turned(pitch=90).moved(y=-width_mm / 2)
    return block.moved(z=height_mm / 2)


def winding_key() -> Mesh:
    """As on a clockwork toy. It stands on z = 0."""
    lobe = sphere(1, SILVER, 12).scaled(2.7, 0.6, 2.3).moved(2.6, 0, 5.4)
    return merge([cylinder(0.8, 5, SILVER, 8), lobe, lobe.turned(180)])
