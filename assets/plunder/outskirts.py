"""The city's wall, its gate, and what grows or floats on its ground. None of it hides a way."""

import math
from random import Random
from typing import NamedTuple

import numpy as np

from assets.mesh import Mesh, merge
from assets.palette import BRICK, GOLD, Point, blend
from assets.plunder.barriers import barriers, wall_along
from assets.plunder.buildings import turret
from assets.plunder.carving import (
    all_round,
    arch,
    block,
    both_sides,
    darker,
    drum,
    flag,
    lighter,
    lump,
    spire,
    upright,
)
from assets.plunder.fewer_triangles import pared
from assets.plunder.land import Land
from assets.plunder.paints import (
    BONE,
    GRASS,
    IRON,
    LEAF,
    PLANK,
    SANDSTONE,
    SLATE,
    STRAW,
    TILES,
    TIMBER,
)
from assets.solids import lathe, quad
from match.plunder.bearings import Points
from match.plunder.layout import Layout
from match.plunder.ways import CITY_RADIUS_MM
from physics.plunder.toys import QUARTER_RADIUS_MM
from rules.plunder.city import City
from rules.plunder.ground import Ground

WALL_RADIUS_MM = CITY_RADIUS_MM + 9
WALL_TOWERS = 14
MERLONS = 110
TREE_TRIES = 900
MOST_TREES = 70
AUTUMN = (226, 140, 50)
# From the usual camera, a thing hides the ground behind it for this share of its height.
HIDES = 0.7
# Half the width, and the height, in a city whose quarters are of the usual size.
TREE_MM = (9.0, 27.0)
TOWER_MM = (9.0, 32.0)
GATE_MM = (24.0, 38.0)
WALL_HEIGHT_MM = 10.0


# By their place among `_kinds_of_tree`.
_GROWS_ON = {
    Ground.MEADOW: (1, 2, 2, 3),
    Ground.WOODS: (0, 0, 0, 1),
    Ground.WATER: (4,),
    Ground.HILLS: (5, 5, 6),
    Ground.FIELDS: (7,),
}
# How many of its own half-widths each keeps from the next, so that only woods are thick.
_ELBOW_ROOM = {
    Ground.WOODS: 1.7,
    Ground.MEADOW: 3.2,
    Ground.HILLS: 3.8,
    Ground.FIELDS: 5.0,
    Ground.WATER: 9.0,
}


class Tree(NamedTuple):
    """Or a boat, a peak or a haystack."""

    at_mm: Point
    size: float
    kind: int


def on_wall(bearing_deg: float) -> Point:
    bearing = math.radians(bearing_deg)
    return WALL_RADIUS_MM * math.cos(bearing), WALL_RADIUS_MM * math.sin(bearing)


class Outskirts:
    def __init__(self, city: City, layout: Layout, ways_mm: Points) -> None:
        """`ways_mm` are points all along the roads and alleys."""
        self._layout = layout
        self.size = min(max(layout.radius_mm / QUARTER_RADIUS_MM, 0.25), 1.1)
        self.land = Land(layout.centres_mm, [quarter.shown_ground for quarter in city.quarters])
        self.barriers = barriers(city, layout, self.land, ways_mm)
        self._ways_mm = np.vstack([ways_mm, *(barrier.line_mm for barrier in self.barriers)])
        x, y = layout.centre_mm(city.start)
        self.gate_deg = self._nearest_room(math.degrees(math.atan2(y, x)), GATE_MM, 180)
        first_deg, apart_deg = self.gate_deg or 0, 360 / WALL_TOWERS
        towers = (
            self._nearest_room(first_deg + apart_deg * n, TOWER_MM, 8)
            for n in range(self.gate_deg is not None, WALL_TOWERS)
        )
        self.towers_deg = [bearing for bearing in towers if bearing is not None]
        self.trees = self._plant(Random(len(city)))

    def mesh(self) -> Mesh:
        kinds = _kinds_of_tree()
        parts = [kinds[kind].scaled(size).moved(*at) for at, size, kind in self.trees]
        walls = (each.line_mm for each in self.barriers if not each.is_a_stream)
        parts += [wall_along(line_mm, self.size) for line_mm in walls]
        tower = turret(6.8, 18, TILES[1]).scaled(self.size)
        parts += [tower.moved(*on_wall(bearing)) for bearing in self.towers_deg]
        if self.gate_deg is not None:
            gatehouse = _gatehouse().scaled(self.size).turned(self.gate_deg + 90)
            parts.append(gatehouse.moved(*on_wall(self.gate_deg)))
        return pared(merge([*parts, _wall(self.size)]), grounded=True)

    def _hidden_by(self, foot_mm: Point, height_mm: float) -> Points:
        points: Points = np.add(foot_mm, [(0, HIDES * height_mm * up) for up in (0, 0.45, 0.8)])
        return points

    def _clears_quarters(self, hidden_mm: Points, reach_mm: float) -> bool:
        apart = self._layout.centres_mm - hidden_mm[:, None]
        return bool(np.linalg.norm(apart, axis=2).min() > self._layout.radius_mm + reach_mm)

    def _nearest_room(
        self, bearing_deg: float, thing_mm: tuple[float, float], within_deg: int
    ) -> float | None:
        """On the wall. A city that is packed right up to it may have none."""
        reach_mm, height_mm = (side * self.size for side in thing_mm)
        for turn_deg in sorted(range(-within_deg, within_deg + 1), key=abs):
            hidden_mm = self._hidden_by(on_wall(bearing_deg + turn_deg), height_mm)
            if self._clears_quarters(hidden_mm, reach_mm):
                return bearing_deg + turn_deg
        return None

    def _plant(self, chance: Random) -> list[Tree]:
        trees: list[Tree] = []
        radius_mm = self._layout.radius_mm
        gates = [] if self.gate_deg is None else [on_wall(self.gate_deg)]
        for _ in range(TREE_TRIES):
            size = self.size * chance.uniform(0.7, 1.15)
            reach_mm, height_mm = (side * size for side in TREE_MM)
            out_mm = (WALL_RADIUS_MM - 5 - reach_mm) * chance.random() ** 0.4
            bearing = chance.uniform(0, math.tau)
            at = (out_mm * math.cos(bearing), out_mm * math.sin(bearing))
            hidden_mm = self._hidden_by(at, height_mm)
            # In front of a quarter is its name, and behind it is its landmark.
            busy_mm = np.add(at, [(0, radius_mm * 0.55), (0, -radius_mm * 0.35)])
            ground = self.land.at(at)
            room_mm = _ELBOW_ROOM[ground] * reach_mm
            if (
                self._clears_quarters(np.vstack([hidden_mm, busy_mm]), reach_mm)
                and all(math.dist(at, tree.at_mm) > room_mm for tree in trees)
                and all(math.dist(at, gate) > 45 * self.size for gate in gates)
                and self._clears_ways(hidden_mm, reach_mm + 0.24 * radius_mm)
            ):
                trees.append(Tree(at, size, chance.choice(_GROWS_ON[ground])))
                if len(trees) == MOST_TREES:
                    break
        return trees

    def _clears_ways(self, hidden_mm: Points, reach_mm: float) -> bool:
        return all(np.hypot(*(self._ways_mm - point).T).min() > reach_mm for point in hidden_mm)


def _kinds_of_tree() -> list[Mesh]:
    trunk = drum(2, 8, TIMBER, sides=4)
    boughs = [spire(9, 14, darker(LEAF, 0.1), 6).moved(z=5), spire(6.6, 14, LEAF, 6).moved(z=13)]
    crowns = [
        lump(17, 17, 17, leaves, 6).moved(z=6)
        for leaves in (blend(LEAF, GRASS, 0.4), GRASS, AUTUMN)
    ]
    hull = lathe([(0, 0), (3, 0), (4.6, 4)], TIMBER, 6).scaled(2, 1, 1)
    boat = merge(
        [
            hull,
            drum(0.6, 22, TIMBER, sides=3),
            spire(7, 16, BONE, 4).scaled(1, 0.15, 1).moved(1, 0, 6),
        ]
    )
    peak = spire(11, 20, SLATE, 5) + spire(3.9, 7, BONE, 5).moved(z=13.2)
    knoll = spire(11, 11, blend(GRASS, STRAW, 0.4), 6) + lump(6, 6, 6, SLATE, 5).moved(5, -5)
    haystack = drum(5.5, 5, STRAW, sides=6) + spire(6.4, 8, darker(STRAW, 0.1), 6).moved(z=5)
    trees = [merge([trunk, *boughs]), *(trunk + crown for crown in crowns)]
    return [*trees, boat, peak, knoll, haystack]


def _wall(size: float) -> Mesh:
    height, half = WALL_HEIGHT_MM * size, 2.6 * max(size, 0.6)
    outer, inner = WALL_RADIUS_MM + half, WALL_RADIUS_MM - half
    top = [(outer, height), (outer, height), (inner, height), (inner, height)]
    curtain = lathe([(outer, 0), *top, (inner, 0)], darker(SANDSTONE, 0.12), MERLONS // 2)
    curtain = curtain.shaded(0.78 + 0.22 * curtain.points[:, 2] / height)
    merlon = block(10, 2 * half + 0.8, 4.5 * size, SANDSTONE)
    return curtain + all_round(merlon.moved(0, WALL_RADIUS_MM - 0.2, height - size), MERLONS)


def _gatehouse() -> Mesh:
    hinges = merge(quad(15, 1, IRON).moved(0, z, 0.3) for z in (4, 10))
    doors = merge([arch(19, 20, darker(SANDSTONE, 0.4)), arch(16, 18, PLANK).moved(z=0.15), hinges])
    doors += quad(0.7, 18, TIMBER).moved(0, 9, 0.3)
    merlons = [block(3.6, 11, 3, lighter(SANDSTONE)).moved(x, 0, 23) for x in (-6.5, 0, 6.5)]
    towers = both_sides((turret(7.5, 25, BRICK) + flag(10, GOLD).moved(z=38)).moved(17))
    return merge(
        [block(24, 11, 23, SANDSTONE), all_round(upright(doors, 0, -5.5, 0), 2), *merlons, towers]
    )
