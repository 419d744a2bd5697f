"""An imp's gloved hand, with a thumb and three fingers.

It pinches the origin between its fingers, at -x, and its thumb. Its palm is above them, its little
finger is toward +y, and its cuff is toward +x.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from assets.clay import Clay
from assets.mesh import Floats, Mesh, floats, merge, unit
from assets.palette import PAINTS, WHITE
from assets.solids import emblem, lathe
from match.setup import Colour
from physics.pieces.plane import turned

WIDEST_SPAN_MM = 32
_WRIST = floats((16, 2, 25))
_CUFF_ROLL_DEG = 72
_GRAIN_MM = 1.6
_PAD_MM = 2.9


class Digit(NamedTuple):
    knuckle: tuple[float, float, float]
    length_mm: float
    # At the wrist, and then at each joint from the knuckle to the tip.
    radii_mm: tuple[float, ...]


_FINGER_MM = (4.4, 4.3, 3.3, 3.0, 2.9, 2.9, 3.0)
_DIGITS = (
    Digit((10.5, -2.5, 20), 19, (4.4, 5.4, 4.4, 3.5, 3.2, 3.1, 3.2)),
    Digit((-2, -4.4, 21), 23, _FINGER_MM),
    Digit((-2.5, 2.8, 22), 24, _FINGER_MM),
    Digit((0, 9.6, 21.5), 17.5, (4.2, 4.0, 3.0, 2.7, 2.6, 2.6, 2.7)),
)
# At each joint, in radians. Even a straight finger is a little bent.
_BENDS = np.linspace(0.9, 0.2, 15)
_BONES = np.arange(len(_FINGER_MM) - 2)


class Grip(NamedTuple):
    span_mm: int = 16
    # The pinch is turned this far from the hand, with the thumb toward -y.
    twist_deg: int = 0
    # At 1 its first finger is straight.
    opened: float = 0.0


def glove(colour: Colour, grip: Grip) -> Mesh:
    """It is white, so that it stands out from its piece. The colour is its cuff's."""
    return clay().bent(_limbs(grip)) + _cuff(colour).turned(roll=_CUFF_ROLL_DEG).moved(*_WRIST)


def sweat_drop() -> Mesh:
    profile = [(0, -1.7), (1.2, -1.2), (1.7, 0), (1.2, 1.4), (0, 4)]
    return lathe(profile, (150, 220, 255), 8)


@cache
def clay() -> Clay:
    """It is modelled open, so that no two fingers melt together."""
    radii_mm = floats([digit.radii_mm for digit in _DIGITS])
    return Clay(_limbs(Grip(20), apart_mm=2.5), radii_mm, _GRAIN_MM)


def _limbs(grip: Grip, apart_mm: float = 0) -> Floats:
    """From the wrist to each fingertip."""
    along, across = (floats((*turned(way, -grip.twist_deg), 0)) for way in ((1, 0), (0, 1)))
    pad, opened = along * (grip.span_mm / 2 + _PAD_MM), grip.opened
    first, second = (floats((0, 0, 3)) - pad + across * side * (3 + apart_mm) for side in (-1, 1))
    tips = (
        floats((0, 0, 3)) + pad + floats((4, 0, 1)) * opened,
        first + (floats((-24, -4, 11)) - first) * opened,
        second + (floats((-20, 3, 7)) - second) * opened,
        floats((-16, 13 + 2 * apart_mm, 20 + 3 * opened - 2 * apart_mm)),
    )
    arches = (floats((1, -0.5, 0)), *[floats((-1, 0, 0.6))] * 3)
    return floats([[_WRIST, *joints] for joints in map(_curled, _DIGITS, tips, arches)])


def _curled(digit: Digit, tip: Floats, arch: Floats) -> Floats:
    """Its joints, which bend alike until it reaches that far, and arch out that way."""
    way = tip - digit.knuckle
    reach_mm = np.linalg.norm(way)
    shares = abs(np.exp(-1j * np.outer(_BENDS, _BONES)).mean(axis=1))
    bend = np.interp(reach_mm / digit.length_mm, shares, _BENDS)
    flat = np.cumsum([0, *np.exp(-1j * bend * _BONES)])
    flat *= reach_mm / flat[-1]
    outward = unit(arch - unit(way) * (arch @ unit(way)))
    return floats(digit.knuckle + np.outer(flat.real, unit(way)) + np.outer(flat.imag, outward))


@cache
def _cuff(colour: Colour) -> Mesh:
    """It flares from z = 0 upward, with the player's shape on each side."""
    roll = [(5, -1), (7, -0.6), (7.7, 0.8), (7, 2.2), (5, 2.6)]
    flare = [(6.4, 2), (7.5, 7), (9.3, 12.5), (9, 13.4), (7.8, 14), (0, 14.6)]
    badge = emblem(colour, 3.3).turned(_CUFF_ROLL_DEG).turned(pitch=105).moved(0, -8.2, 7.8)
    parts = [
        lathe(roll, WHITE, 18),
        lathe(flare, PAINTS[colour], 18),
        badge,
        badge.scaled(1, -1, 1),
    ]
    return merge(parts)
