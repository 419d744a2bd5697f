"""The glow on what can be chosen, and the pointer over what is about to be."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

import numpy as np
from panda3d.core import NodePath, Vec3

from assets.mesh import Mesh, floats, merge
from assets.palette import INK, WHITE, Rgb, as_floats, blend
from assets.plunder.paints import ALLEY, ROAD
from assets.plunder.parchment import spaced_between
from assets.plunder.treasure import BAG_HEIGHT_MM
from assets.solids import lathe, polygon
from physics.plunder.toys import QUARTER_RADIUS_MM
from scenes.engine.looks import decal, on_top
from scenes.plunder.drawing.places import BAG, BAG_AT, Places
from scenes.plunder.drawing.slots import Slots

EMBER: Rgb = (255, 120, 0)
EMBER_LIGHT: Rgb = (255, 214, 70)
CHOSEN: Rgb = (0, 110, 255)
TRAIL_MM = 6.5
FEW_TARGETS = 10
MOST_WAYS = 12
# In quarter radii.
DOT_RADIUS, DOT_STRIDE = 0.085, 0.26
DOT = [(math.cos(math.tau * n / 8), math.sin(math.tau * n / 8)) for n in range(8)]
CHEVRON = [(1, 0), (-0.8, 0.95), (-0.3, 0), (-0.8, -0.95)]
PIN = [(0, 0), (0.8, 1), (0.35, 1), (0.35, 1.7), (-0.35, 1.7), (-0.35, 1), (-0.8, 1)]


@cache
def halo(paint: Rgb, reach: float) -> Mesh:
    """A white ring in a coloured glow, so that it shows on parchment, soot and wood alike."""
    bands = [(reach, paint, 0), (1.13, paint, 0.95), (1.07, WHITE, 1), (1.01, WHITE, 1)]
    bands += [(0.96, paint, 0.85), (0.72, paint, 0)]
    sides = 28
    disc = lathe([(QUARTER_RADIUS_MM * radius, 0.4) for radius, _, _ in bands], paint, sides)
    colours = floats([(*as_floats(tint)[:3], alpha) for _, tint, alpha in bands])
    return replace(disc, colours=np.repeat(colours, sides + 1, axis=0))


def pin(paint: Rgb, size_mm: float) -> NodePath:
    """An arrow that points down at its place, and always faces the camera."""
    layers = [
        polygon(PIN, ink).moved(y=-0.9).scaled(grown).moved(y=0.9)
        for ink, grown in ((INK, 1.5), (WHITE, 1.28), (paint, 1))
    ]
    node = on_top(merge(layers).scaled(size_mm).turned(pitch=90).node())
    node.set_billboard_point_eye()
    return node


class Marks:
    def __init__(self, root: NodePath, places: Places) -> None:
        self._places, self._slots = places, Slots(root)

    def glow(self, targets: Sequence[int]) -> None:
        self._slots.fill("targets", targets, lambda: self._glow(targets))

    def point(self, target: int | None) -> None:
        chosen = [] if target is None else [target]
        self._slots.fill("chosen", chosen, lambda: self._halos(chosen, CHOSEN, 1.5, 3))
        self._slots.fill("pin", chosen, lambda: self._pin_over(chosen[0]))

    def ways_from(self, quarter: int | None) -> None:
        """Over the roofs that may hide them."""
        shown = [] if quarter is None or quarter < 0 else [quarter]
        self._slots.fill("ways", shown, lambda: self._dotted_ways(shown[0]))

    def _dotted_ways(self, quarter: int) -> NodePath:
        city, layout, dots = self._places.city, self._places.layout, list[Mesh]()
        radius_mm = layout.radius_mm
        for lines, course, paint in (
            (city.road_lines, layout.road, blend(ROAD, WHITE, 0.25)),
            (city.alley_lines, layout.alley, ALLEY),
        ):
            dot = polygon(DOT, INK).scaled(1.35) + polygon(DOT, paint).moved(z=0.05)
            for line in [line for line in lines if quarter in line][:MOST_WAYS]:
                points = spaced_between(course(*line), DOT_STRIDE * radius_mm, 0.8 * radius_mm)
                dots += [
                    dot.scaled(DOT_RADIUS * radius_mm).moved(x, y, 1) for x, y in points.tolist()
                ]
        return on_top(merge(dots).node(), 4)

    def trail(self, way: Sequence[int]) -> None:
        """Through those quarters, the hero's own first."""
        self._slots.fill("trail", way[1:] and way, lambda: self._trail(way))

    def _glow(self, targets: Sequence[int]) -> NodePath:
        """Softly when nearly anywhere will do, or the whole city would be ablaze."""
        if len(targets) > FEW_TARGETS:
            return self._halos(targets, EMBER_LIGHT, 1.18, 2)
        return self._halos(targets, EMBER, 1.32, 2)

    def _trail(self, way: Sequence[int]) -> NodePath:
        size_mm = TRAIL_MM * self._places.scale
        head = polygon(CHEVRON, INK).scaled(1.45) + polygon(CHEVRON, EMBER_LIGHT).moved(z=0.05)
        heads, gone_mm = [], -3 * size_mm
        for start, end in pairwise(way):
            for behind, ahead in pairwise(self._places.way(start, end)):
                step, gone_mm = ahead - behind, gone_mm + (ahead - behind).length()
                if gone_mm > 2.6 * size_mm:
                    turn_deg, gone_mm = math.degrees(math.atan2(step.y, step.x)), 0
                    heads.append(head.scaled(size_mm).turned(turn_deg).moved(*ahead))
        return on_top(merge(heads).node(), 5)

    def _halos(self, targets: Sequence[int], paint: Rgb, reach: float, order: int) -> NodePath:
        ring = halo(paint, reach)
        rings = (
            ring.moved(BAG_AT.x, BAG_AT.y, 0.6)
            if target == BAG
            else self._places.fit_mesh(ring, target)
            for target in targets
        )
        return decal(merge(rings).node(), order)

    def _pin_over(self, target: int) -> NodePath:
        node = pin(CHOSEN, 11 * (1 if target == BAG else self._places.scale))
        over_bag = BAG_AT + Vec3(0, 0, BAG_HEIGHT_MM + 14)
        node.set_pos(over_bag if target == BAG else self._places.quarter(target, (0, 8), 44))
        return node
