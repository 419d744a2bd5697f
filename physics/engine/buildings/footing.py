"""Whether what a piece stands on can bear a load, and how each support then takes its share."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from physics.pieces.forms import PIECE_FRICTION, TABLE_FRICTION
from physics.pieces.plane import Point, depth_inside, outline_round
from physics.world import Vector
from rules.events import Piece

_USABLE_FRICTION = 0.8
# The arm at which any patch is trusted to resist twisting.
_TWIST_ARM_MM = 2.0
_MOST_ROUNDS = 12


class Wrench(NamedTuple):
    """A force in grams' weight, and its moment about the table's centre."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    about_x: float = 0.0
    about_y: float = 0.0
    about_z: float = 0.0

    @classmethod
    def at(cls, point: Vector, force: Vector, twist: Vector = (0.0, 0.0, 0.0)) -> "Wrench":
        (a, b, c), (x, y, z) = point, force
        return cls(
            x, y, z, b * z - c * y + twist[0], c * x - a * z + twist[1], a * y - b * x + twist[2]
        )

    @classmethod
    def total(cls, wrenches: Sequence["Wrench"]) -> "Wrench":
        return cls(*map(sum, zip(*wrenches, strict=True)))


class Bearing(NamedTuple):
    """How far inside its supports a load bears: -inf if it lifts, slides or twists the piece."""

    margin_mm: float
    shares: Mapping[Piece, Wrench]
    press: float = 0.0


_GIVES_WAY = Bearing(-math.inf, {})


class Footing:
    """All the patches that one piece stands on. The table is the support that is None."""

    def __init__(self, patches: Mapping[Piece | None, Sequence[Vector]]) -> None:
        self.supports = [support for support in patches if support]
        self.friction = TABLE_FRICTION if None in patches else PIECE_FRICTION
        self._patches = patches
        self._corners = [corner for patch in patches.values() for corner in patch]
        self._outline = outline_round(corner[:2] for corner in self._corners)

    def bear(self, load: Wrench) -> Bearing:
        press = -load.z
        if press <= 0 or len(self._outline) < 3:
            return _GIVES_WAY
        z = self._corners[0][2]
        x, y = (load.about_y - z * load.x) / press, -(load.about_x + z * load.y) / press
        margin_mm, _ = depth_inside(self._outline, (x, y))
        twist = load.about_z - x * load.y + y * load.x
        shear = math.hypot(load.x, load.y) + abs(twist) / max(margin_mm, _TWIST_ARM_MM)
        if shear > _USABLE_FRICTION * self.friction * press:
            return _GIVES_WAY
        if len(self._patches) == 1 or margin_mm <= 0:
            return Bearing(margin_mm, dict.fromkeys(self.supports, load))
        arms = [(corner[0] - x, corner[1] - y) for corner in self._corners]
        parts = _parts_of_load(arms)
        if parts is None:
            return _GIVES_WAY
        spread = sum(part * (a * a + b * b) for part, (a, b) in zip(parts, arms, strict=True))
        shares, first = {}, 0
        for support, patch in self._patches.items():
            mine, first = slice(first, first + len(patch)), first + len(patch)
            part = at_x = at_y = own_spread = 0.0
            for each, (a, b) in zip(parts[mine], arms[mine], strict=True):
                part, at_x, at_y = part + each, at_x + each * a, at_y + each * b
                own_spread += each * (a * a + b * b)
            if support and part:
                # Friction is shared as the pressure is, and resists the twist at each corner.
                a, b, turn = at_x / part, at_y / part, twist / spread
                force = (part * (load.x - turn * b), part * (load.y + turn * a), part * load.z)
                own_twist = turn * (own_spread - part * (a * a + b * b))
                shares[support] = Wrench.at((x + a, y + b, z), force, (0, 0, own_twist))
        return Bearing(margin_mm, shares)


def _parts_of_load(arms: Sequence[Point]) -> list[float] | None:
    """Each corner's part of a load at (0, 0), if all are equal springs that can't pull."""
    pressed = list(arms)
    for _ in range(_MOST_ROUNDS):
        count = len(pressed)
        mid_x, mid_y = sum(x for x, _ in pressed) / count, sum(y for _, y in pressed) / count
        xx = xy = yy = 0.0
        for x, y in pressed:
            x, y = x - mid_x, y - mid_y
            xx, xy, yy = xx + x * x, xy + x * y, yy + y * y
        if (determinant := xx * yy - xy * xy) < 1e-6:
            return None
        slope_x = (xy * mid_y - yy * mid_x) / determinant
        slope_y = (xy * mid_x - xx * mid_y) / determinant
        parts = [1 / count + slope_x * (x - mid_x) + slope_y * (y - mid_y) for x, y in arms]
        now = [arm for arm, part in zip(arms, parts, strict=True) if part > 0]
        if now == pressed:
            return [max(part, 0.0) for part in parts]
        pressed = now
    return None
