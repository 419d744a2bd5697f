"""A pin over the hero whose go it is, and over any who is too far off to be found at a glance."""

import math
from collections.abc import Sequence

from panda3d.core import NodePath

from assets.mesh import merge
from assets.palette import INK, PAINTS, WHITE
from assets.plunder.figures import HERO_HEIGHT_MM
from assets.solids import emblem, polygon
from match.setup import Colour, Seat
from scenes.engine.looks import on_top

TURNS = [math.radians(degrees) for degrees in range(-45, 226, 27)]
DROP = [(0.0, -1.65), *((math.cos(turn), math.sin(turn)) for turn in TURNS)]
# A pin's radius, as a share of the radius that the camera frames.
SHARE_OF_VIEW = 0.022
ACTING_GROWTH = 1.4
NEAREST_VIEW_MM = 190.0
# In a view that is closer than this, for quarters of the usual size, a hero is plain to see.
PLAIN_WITHIN_MM = 290.0
OVER_OTHER_MARKS = 101
# In the pin's radii.
OUTLINE, MIDDLE, BOB = 1.32, 1.9, 0.6


class HeroPins:
    def __init__(self, heroes: Sequence[NodePath], seats: Sequence[Seat], growth: float) -> None:
        self._pins = [_pin(seat.colour, hero) for hero, seat in zip(heroes, seats, strict=True)]
        self._plain_within_mm = PLAIN_WITHIN_MM * growth
        self.tip_mm = HERO_HEIGHT_MM * growth + 2
        # Whose pin is larger, and bobs.
        self.acting: int | None = None

    def room_mm(self, view_mm: float, *, acts: bool) -> tuple[float, float]:
        """The width and height, above its tip, that a pin may take in that view."""
        size = _radius_mm(view_mm, acts=acts)
        return 2 * OUTLINE * size, (OUTLINE + MIDDLE) * size * self._shows(view_mm, acts=acts)

    def _shows(self, view_mm: float, *, acts: bool) -> bool:
        return acts or view_mm > self._plain_within_mm

    def fit(self, view_mm: float, time_s: float, *, wanted: bool) -> None:
        """`view_mm` is the radius that the camera frames, as if quarters were of the usual size."""
        for seat, pin in enumerate(self._pins):
            acts = seat == self.acting
            size = _radius_mm(view_mm, acts=acts)
            pin.set_scale(size)
            pin.set_z(self.tip_mm + acts * size * BOB * abs(math.sin(3 * time_s)))
            pin.set_bin("fixed", OVER_OTHER_MARKS + acts)
            pin.show() if wanted and self._shows(view_mm, acts=acts) else pin.hide()


def _radius_mm(view_mm: float, *, acts: bool) -> float:
    return SHARE_OF_VIEW * max(view_mm, NEAREST_VIEW_MM) * (ACTING_GROWTH if acts else 1)


def _pin(colour: Colour, hero: NodePath) -> NodePath:
    rims = ((INK, OUTLINE), (WHITE, 1.18), (PAINTS[colour], 1))
    layers = [polygon(DROP, paint).scaled(grown) for paint, grown in rims]
    face = merge([*layers, emblem(colour, 0.62)]).moved(y=MIDDLE).turned(pitch=90)
    node = on_top(face.node(hero))
    node.set_billboard_point_eye()
    return node
