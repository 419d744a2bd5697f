"""Where everything stands on the table."""

import math

from panda3d.core import NodePath, Vec3

from assets.mesh import Mesh
from assets.palette import Point
from assets.plunder.buildings import HOARD_SPOT_MM
from assets.plunder.figures import hero_spots
from assets.plunder.parchment import SHEET_HEIGHT_MM
from match.plunder.layout import Layout
from physics.plunder.toys import QUARTER_RADIUS_MM
from rules.plunder.city import City
from rules.plunder.state import State

# What can be pointed at is a quarter, or one of these.
BAG, SUPPLY = -2, -3
RIM_MM = 404.0
MAT_PITCH_DEG = 13.5
# From the middle of an alley's arrow to its tip, inside its outline.
ARROW_MM = 9.5


def on_rim(bearing_deg: float) -> Vec3:
    bearing = math.radians(bearing_deg)
    return Vec3(RIM_MM * math.cos(bearing), RIM_MM * math.sin(bearing), 0)


SUPPLY_AT = on_rim(20)
GRAVEYARD_AT = on_rim(1.5)
BAG_AT = on_rim(-20)


def mat_at(seat: int, players: int) -> Vec3:
    return on_rim(185 + (seat - (players - 1) / 2) * MAT_PITCH_DEG)


class Places:
    def __init__(self, city: City) -> None:
        self.city = city
        self.layout = Layout(city)
        # How much smaller or larger than the usual size this map's quarters are.
        self.scale = self.layout.radius_mm / QUARTER_RADIUS_MM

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
            shared = hero_spots(state.heroes.count(place), aside=aside)
            spots.append(self.quarter(place, shared[state.heroes[:seat].count(place)]))
        return spots

    def fit_mesh(self, mesh: Mesh, quarter: int) -> Mesh:
        at = self.quarter(quarter)
        return mesh.scaled(self.scale).moved(at.x, at.y, at.z)

    def fit_node(self, node: NodePath, quarter: int) -> NodePath:
        node.set_pos(self.quarter(quarter))
        node.set_scale(self.scale)
        return node
