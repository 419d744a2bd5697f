"""An imp's gloved hand, with a thumb and three fingers.

It pinches the origin between its finger, at -x, and its thumb. Its palm is above them, its other
fingers are toward +y, and its cuff is toward +x.
"""

from functools import cache, lru_cache

import numpy as np

from assets.mesh import Mesh, floats, merge
from assets.palette import DUSK, GOLD, PAINTS, PAPER, WHITE, Rgb, blend
from assets.solids import emblem, lathe, sphere, tube
from match.setup import Colour

Spot = tuple[float, float, float]

WRIST: Spot = (20.0, 3.0, 22.0)
_FINGER_MM = 3.3
_ALONG = np.linspace(0, 1, 7)[:, None]
_CURVE = np.hstack([(1 - _ALONG) ** 2, 2 * _ALONG * (1 - _ALONG), _ALONG**2])
_SWELL = floats([1.25, 1.1, 1.0, 0.96, 0.96, 1.0, 1.04])
_CUFF_ROLL_DEG = 62


def glove(colour: Colour, span_mm: float, opened: float = 0.0) -> Mesh:
    """What it pinches is `span_mm` wide. At an `opened` of 1 its finger is straight."""
    paint, tip_mm = blend(PAINTS[colour], WHITE, 0.1), span_mm / 2 + _FINGER_MM
    curled = floats([(3, -1, 18), (-tip_mm - 9, -1, 21), (-tip_mm, 0, 3)])
    straight = floats([(3, -1, 18), (-10, -1, 19), (-23, 0, 14)])
    thumb = floats([(12, -2, 16), (tip_mm + 8, -3, 10), (tip_mm + 4 * opened, 0, 3 + 2 * opened)])
    digits = [
        _digit(curled + (straight - curled) * opened, paint),
        _digit(thumb, paint, 1.1),
    ]
    return merge([_rest_of_it(colour, opened), *digits])


@lru_cache(maxsize=32)
def _rest_of_it(colour: Colour, opened: float) -> Mesh:
    """All that doesn't pinch."""
    paint, lift = blend(PAINTS[colour], WHITE, 0.1), 3 * opened
    digits = [
        _digit(floats([(3, 4, 20), (-9, 7, 28), (-18, 9, 22 + lift)]), paint, 0.95),
        _digit(floats([(6, 7, 21), (0, 11, 30), (-8, 14, 31 + lift)]), paint, 0.85),
    ]
    palm = sphere(1, paint, 14).scaled(11.5, 8.6, 6.8).turned(roll=-12).moved(8.5, 2.5, 18.5)
    return merge([palm, *digits, _cuff(colour).turned(roll=_CUFF_ROLL_DEG).moved(*WRIST)])


def sweat_drop() -> Mesh:
    profile = [(0, -1.7), (1.2, -1.2), (1.7, 0), (1.2, 1.4), (0, 4)]
    return lathe(profile, (150, 220, 255), 8)


def _digit(joints: np.ndarray, paint: Rgb, thickness: float = 1.0) -> Mesh:
    path, radii = _CURVE @ joints, _SWELL * _FINGER_MM * thickness
    # Pale tips part it from a cube of its own colour.
    tip = tube(path[-2:], radii[-2:] * 1.08, PAPER)
    end = _fingertip(float(radii[-1]) * 1.08).moved(*path[-1])
    return merge([tube(path[:-1], radii[:-1], paint), tip, end])


@cache
def _fingertip(radius_mm: float) -> Mesh:
    return sphere(radius_mm, PAPER, 10)


@cache
def _cuff(colour: Colour) -> Mesh:
    """It flares from z = 0 upward, with the player's shape on each side."""
    paint = PAINTS[colour]
    roll = [(5, -3.4), (7.0, -2.8), (7.5, -1.4), (7.0, 0), (5, 0.6)]
    flare = [(6.2, 0), (7.0, 5), (9.2, 11), (8.6, 12), (0, 10)]
    badge = (
        emblem(colour, 3.5, DUSK if colour is Colour.WHITE else paint)
        .turned(_CUFF_ROLL_DEG)
        .turned(pitch=103)
        .moved(0, -7.7, 5.6)
    )
    parts = [lathe(roll, GOLD, 14), lathe(flare, PAPER, 14), badge, badge.scaled(1, -1, 1)]
    return merge(parts)
