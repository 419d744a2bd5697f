"""Where everything stands on the table."""

import math
from functools import cache
from itertools import combinations

from panda3d.core import NodePath, Vec2, Vec3

from assets.mesh import Mesh
from assets.palette import Point
from assets.plunder.buildings import HOARD_SPOT_MM
from assets.plunder.figures import hero_spots
from assets.plunder.parchment import SHEET_HEIGHT_MM
from match.plunder.layout import Layout
from physics.plunder.toys import HERO_RADIUS_MM, QUARTER_RADIUS_MM
from rules.plunder.city import City
from rules.plunder.state import State

# What can be pointed at is a quarter, or one of these.
BAG, SUPPLY = -2, -3
RIM_MM = 404.0
MAT_PITCH_DEG = 11.0
PEN_MM = (68.0, 94.0, 2.0)
# At this scale a hero is easy to see in a view of the whole city. He outgrows small quarters,
# within limits, to keep it.
HERO_SCALE, HERO_GROWTHS = 1.15, (1.1, 1.55)
# From the middle of an alley's arrow to its tip, inside its outline.
ARROW_MM = 9.5


def on_rim(bearing_deg: float) -> Vec3:
    bearing = math.radians(bearing_deg)
    return Vec3(RIM_MM * math.cos(bearing), RIM_MM * math.sin(bearing), 0)


SUPPLY_AT = on_rim(20)
GRAVEYARD_AT = on_rim(-19.5)
BAG_AT = on_rim(-2.5)


def mat_at(seat: int, players: int) -> Vec3:
    return on_rim(201.5 + (seat - (players - 1) / 2) * MAT_PITCH_DEG)


@cache
def _spots(count: int, growth: float, *, aside: bool) -> list[Point]:
    """Moved apart, until heroes who have grown that much don't touch."""
    spots = [Vec2(*spot) for spot in hero_spots(count, aside=aside)]
    for one, other in list(combinations(spots, 2)) * 12:
        apart = other - one
        push = apart.normalized() * max(2 * HERO_RADIUS_MM * growth - apart.length(), 0) / 2
        one -= push
        other += push
    return [(spot.x, spot.y) for spot in spots]


class Places:
    def __init__(self, city: City) -> None:
        self.city = city
        self.layout = Layout(city)
        # How much smaller or larger than the usual size this map's quarters are.
        self.scale = self.layout.radius_mm / QUARTER_RADIUS_MM
        self.hero_growth = min(max(HERO_SCALE / self.scale, HERO_GROWTHS[0]), HERO_GROWTHS[1])

    def quarter(self, quarter: int, offset_mm: Point = (0, 0), height_mm: float = 0) -> Vec3:
        """A point in a quarter, given as for one of the usual size."""
        centre = Vec3(*self.layout.centre_mm(quarter), SHEET_HEIGHT_MM)
        return centre + Vec3(*offset_mm, height_mm) * self.scale

    def way(self, start: int, end: int) -> list[Vec3]:
        """Points along the road, or else the alley, from one quarter's middle to the next."""
        is_road = end in self.city.roads[start]
        lines = self.city.road_lines if is_road else self.city.alley_lines
        curve = self.layout.road if is_road else self.layout.alley
        points = curve(start, end) if (start, end) in lines else curve(end, start)[::-1]
        return [Vec3(x, y, SHEET_HEIGHT_MM) for x, y in points.tolist()]

    def hoard(self) -> Vec3:
        x, y, z = HOARD_SPOT_MM
        return self.quarter(self.city.treasury, (x, y), z)

    def heroes(self, state: State) -> list[Vec3]:
        spots = []
        for seat, place in enumerate(state.heroes):
            aside = place in state.goblins or place in state.razed
            shared = _spots(state.heroes.count(place), self.hero_growth, aside=aside)
            spots.append(self.quarter(place, shared[state.heroes[:seat].count(place)]))
        return spots

    def fit_mesh(self, mesh: Mesh, quarter: int) -> Mesh:
        at = self.quarter(quarter)
        return mesh.scaled(self.scale).moved(at.x, at.y, at.z)

    def fit_node(self, node: NodePath, quarter: int) -> NodePath:
        node.set_pos(self.quarter(quarter))
        node.set_scale(self.scale)
        return node
