"""The parchment, the houses and ruins on it, and the arrows on open alleys."""

import math
from functools import partial

from panda3d.core import NodePath

from assets.mesh import Mesh, merge
from assets.painting import to_texture
from assets.palette import INK
from assets.plunder.buildings import STYLES, houses, keep, ruins
from assets.plunder.paints import ALLEY
from assets.plunder.parchment import SHEET_HEIGHT_MM, Progress, paint_sheet, sheet_mesh
from assets.solids import blob, polygon
from physics.plunder.toys import QUARTER_RADIUS_MM
from scenes.engine.looks import backdrop, decal, lacquered, no_shadow, wide
from scenes.plunder.drawing.places import Places
from scenes.plunder.drawing.slots import Slots

# Houses are merged in batches: few enough to draw quickly, small enough to remake quickly.
FEWEST_A_BATCH = 8
MOST_BATCHES = 20
SHEET_PIXELS = 1536
LARGE_CITY, LARGE_SHEET_PIXELS = 200, 2048
ARROW_HEAD = [(1, 0), (-0.7, 0.95), (-0.35, 0), (-0.7, -0.95)]
ARROW_MM = 8.5


def style_of(quarter: int) -> int:
    return quarter * 3 % STYLES


class CityView:
    def __init__(self, root: NodePath, places: Places, progress: Progress) -> None:
        self._places, self._slots = places, Slots(root)
        city = places.city
        pixels = SHEET_PIXELS if len(city) < LARGE_CITY else LARGE_SHEET_PIXELS
        picture = to_texture(paint_sheet(city, places.layout, pixels, progress))
        sheet = no_shadow(sheet_mesh().moved(z=SHEET_HEIGHT_MM).node(root, picture))
        lacquered(wide(backdrop(sheet, 0)), 0)
        places.fit_mesh(keep(), city.treasury).node(root)
        ordinary = [quarter for quarter in range(len(city)) if quarter != city.treasury]
        size = max(FEWEST_A_BATCH, math.ceil(len(ordinary) / MOST_BATCHES))
        self._batches = [ordinary[start : start + size] for start in range(0, len(ordinary), size)]
        self._shown: object = None

    def show(self, razed: frozenset[int], falling: int | None = None) -> None:
        """A `falling` quarter is left bare, for its houses are being shown in motion."""
        if (razed, falling) == self._shown:
            return
        self._shown = razed, falling
        for number, batch in enumerate(self._batches):
            content = {quarter: quarter in razed for quarter in batch if quarter != falling}
            self._slots.fill(number, content, partial(self._districts, content))
        self._slots.fill("marks", razed, partial(self._marks, razed))

    def _districts(self, razed: dict[int, bool]) -> NodePath:
        return merge(
            self._places.fit_mesh((ruins if is_razed else houses)(style_of(quarter)), quarter)
            for quarter, is_razed in razed.items()
        ).node()

    def _marks(self, razed: frozenset[int]) -> NodePath:
        places = self._places
        scorch = blob(QUARTER_RADIUS_MM * 1.5, 0.62).moved(y=4, z=0.2)
        marks = [places.fit_mesh(scorch, quarter) for quarter in razed]
        for line in places.city.alley_lines:
            open_ends = [end for end in line if end in razed]
            marks += [self._arrow(line, end, both=len(open_ends) == 2) for end in open_ends]
        return decal(merge(marks).node(), 1)

    def _arrow(self, line: tuple[int, int], end: int, *, both: bool) -> Mesh:
        way = self._places.layout.alley(*line)[:: 1 if end == line[1] else -1]
        behind, (x, y), ahead = way[len(way) // 2 - 1 : len(way) // 2 + 2]
        across, along = ahead - behind
        head = polygon(ARROW_HEAD, INK).scaled(1.4) + polygon(ARROW_HEAD, ALLEY).moved(0.04)
        head = head.moved(1.05 * both).scaled(ARROW_MM * self._places.scale * (0.75 if both else 1))
        return head.turned(math.degrees(math.atan2(along, across))).moved(
            x, y, SHEET_HEIGHT_MM + 0.3
        )
