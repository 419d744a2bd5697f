"""An imp's face as flat patches of paint, for both the toy and its portrait.

Millimetres from the middle of the face: x to the viewer's right, and z toward the horns.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from assets.imps.moods import Expression
from assets.palette import DUSK, WHITE, Rgb, blend, luminance

COLUMNS = 11
MOUTH: Rgb = (64, 12, 22)
TONGUE: Rgb = (255, 128, 146)
WATER: Rgb = (170, 228, 255)

Curve = NDArray[np.float64]

# Closer together toward the ends, where a round shape turns fastest.
_ACROSS = -np.cos(np.linspace(0, np.pi, COLUMNS))
_ROUND = np.sqrt(np.clip(1 - _ACROSS**2, 0, 1))
_EYE_X_MM, _EYE_Z_MM = 3.15, 1.5
_EYE_WIDTH_MM, _EYE_HEIGHT_MM = 2.65, 2.9


class Patch(NamedTuple):
    """What lies between two curves. Later patches cover earlier ones."""

    x: Curve
    low: Curve
    high: Curve
    paint: Rgb

    def within(self, other: "Patch") -> "Patch":
        x = np.minimum(np.maximum(self.x, other.x[0]), other.x[-1])
        low, high = np.interp(x, other.x, other.low), np.interp(x, other.x, other.high)
        ends = (np.minimum(np.maximum(curve, low), high) for curve in (self.low, self.high))
        return Patch(x, next(ends), next(ends), self.paint)


def _oval(x: float, z: float, half_width: float, half_height: float, paint: Rgb) -> Patch:
    rise = _ROUND * half_height
    return Patch(x + _ACROSS * half_width, z - rise, z + rise, paint)


def _drop(x: float, z: float, size: float) -> Patch:
    tip = (1 - np.abs(_ACROSS)) ** 1.5 * 1.7 + _ROUND * 0.5
    return Patch(x + _ACROSS * size, z - _ROUND * size, z + tip * size, WATER)


def _eye(face: Expression, side: int, ink: Rgb) -> list[Patch]:
    opening = face.left_eye if side < 0 else face.right_eye
    x, outward = side * _EYE_X_MM, side * _ACROSS
    ball = _oval(x, _EYE_Z_MM, _EYE_WIDTH_MM, _EYE_HEIGHT_MM, WHITE)
    joy, pain = max(face.eye_arch, 0), max(-face.eye_arch, 0)
    shut = _EYE_Z_MM - 0.5 + (2.2 * joy - 0.6) * (0.6 - _ACROSS**2) - pain * (outward - _ROUND)
    lid = _EYE_Z_MM + _EYE_HEIGHT_MM * (2.2 * opening - 1.1) + 0.9 * face.frown * outward
    # The last of the way, both lids close on the line of the shut eye.
    apart = min(opening / 0.3, 1)
    high = shut + (np.maximum(np.minimum(ball.high, lid), ball.low) - shut) * apart
    white = Patch(ball.x, shut + (ball.low - shut) * apart, high, WHITE)
    line = 0.55 - 0.3 * apart
    rim = Patch(x + _ACROSS * (_EYE_WIDTH_MM + 0.22), white.low - line, white.high + 0.5, ink)
    size = 1.5 * face.pupil
    pupil_x = x + 1.25 * face.gaze_x - side * 1.1 * face.cross_eyed
    pupil_z = _EYE_Z_MM + 1.3 * face.gaze_up - 1.3 * max(0.8 - opening, 0)
    pupil = _oval(pupil_x, pupil_z, size, size * 1.1, DUSK).within(white)
    glint = _oval(pupil_x - size / 3, pupil_z + size / 2.6, size / 3, size / 3, WHITE).within(white)
    arch = 5.2 + 0.6 * face.brow_lift + 0.8 * face.frown * outward + 0.35 * _ROUND
    brow = Patch(x + _ACROSS * 2.1, arch - 0.45 * _ROUND, arch + 0.45 * _ROUND, ink)
    return [rim, white, pupil, glint, brow]


def _mouth(face: Expression, ink: Rgb) -> list[Patch]:
    half_width, gape = 4.3 * face.mouth_width, 3.2 * face.mouth_open
    x = _ACROSS * half_width + 0.5 * face.smirk
    curl = 1.3 * face.smile * (_ACROSS**2 - 0.45) + 0.7 * face.smirk * _ACROSS
    line = -3.9 + 0.22 * gape * face.smile + curl
    # A smile opens downward, and a cry upward too.
    upper_share = min(max(0.42 - 0.3 * face.smile, 0.1), 0.6)
    fullness = _ROUND ** (1 - 0.55 * face.teeth)
    low, high = line - gape * (1 - upper_share) * fullness, line + gape * upper_share * fullness
    inside = Patch(x, low, high, MOUTH)
    lips = Patch(x + 0.3 * _ACROSS, low - 0.33, high + 0.33, ink)
    middle = (low + high) / 2
    upper = Patch(x, high + (middle + 0.1 * fullness - high) * face.teeth, high, WHITE)
    lower = Patch(x, low, low + (middle - 0.1 * fullness - low) * face.teeth, WHITE)
    bottom = float(low[COLUMNS // 2])
    lick, out = min(face.tongue / 0.55, 1), max(face.tongue - 0.7, 0)
    tongue = _oval(0.9 * face.smirk, bottom + 0.6 - out, 1.7 * lick, 0.8 * lick + out, TONGUE)
    fangs = []
    for side in (-1, 1):
        across = 0.5 * face.smirk + side * half_width * 0.56 + _ACROSS * 0.62
        gum = np.interp(across, x, high)
        length = 1.35 * (1 - face.teeth) * min(face.mouth_width / 0.8, 1) ** 3
        fangs.append(Patch(across, gum - length * (1 - np.abs(_ACROSS)), gum, WHITE))
    return [lips, inside, upper, lower, tongue, *fangs]


def face_patches(face: Expression, paint: Rgb) -> list[Patch]:
    """Always as many, with the same paints: one that is not wanted has no area."""
    ink = blend(paint, DUSK, 0.88 if luminance(paint) > 0.1 else 1)
    rosy, size = blend(paint, TONGUE, 0.6), face.blush**0.5
    return [
        *(_oval(side * 5.3, -2.1, 1.35 * size, 0.9 * size, rosy) for side in (-1, 1)),
        *_mouth(face, ink),
        *_eye(face, -1, ink),
        *_eye(face, 1, ink),
        _drop(6.1, 3.6, max(face.sweat - 0.3, 0) * 1.4),
        _drop(4.7, -2.4, face.tear * 0.85),
    ]
