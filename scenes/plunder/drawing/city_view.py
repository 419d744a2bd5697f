"""The parchment and all that is built on it, and the arrows on open alleys."""

import math
from collections.abc import Collection
from functools import partial

import numpy as np
from panda3d.core import NodePath, Vec3

from assets.mesh import Mesh, merge
from assets.painting import to_texture
from assets.palette import GOLD, INK
from assets.plunder.buildings import keep
from assets.plunder.paints import SMOKE
from assets.plunder.parchment import SHEET_HEIGHT_MM, Progress, paint_sheet, sheet_mesh
from assets.plunder.puffs import smoke
from assets.plunder.quarters import District, districts_of, scorch
from assets.solids import polygon
from match.settings import Quality
from scenes.background import ahead
from scenes.engine.camera import Viewpoint
from scenes.engine.looks import backdrop, decal, lacquered, no_shadow, wide
from scenes.plunder.drawing.places import ARROW_MM, Places
from scenes.plunder.drawing.slots import Slots

# Quarters are merged by squares: few enough to draw quickly, small enough to remake quickly.
FEWEST_A_BATCH = 11
MOST_SQUARES_ACROSS = 8
SHEET_PIXELS = {Quality.LOW: 1536, Quality.NORMAL: 2048, Quality.HIGH: 2560}
LARGE_CITY, LARGE_SHEET_PIXELS = 200, 2048
ARROW_HEAD = [(1, 0), (-0.7, 0.95), (-0.35, 0), (-0.7, -0.95)]
# From higher up than this the board is read as a map, and no roof may hide an arrow.
MAP_PITCH_DEG = 43.0
MOST_CHIMNEYS = 24


class CityView:
    def __init__(
        self, root: NodePath, places: Places, quality: Quality, progress: Progress
    ) -> None:
        self._places, self._slots = places, Slots(root)
        city = places.city
        pixels = max(SHEET_PIXELS[quality], LARGE_SHEET_PIXELS * (len(city) >= LARGE_CITY))
        painting, outskirts = paint_sheet(city, places.layout, pixels, progress)
        sheet = no_shadow(sheet_mesh().moved(z=SHEET_HEIGHT_MM).node(root, to_texture(painting)))
        lacquered(wide(backdrop(sheet, 0)), 0)
        self.outskirts = outskirts.mesh().moved(z=SHEET_HEIGHT_MM).node(root)
        places.fit_mesh(keep(), city.treasury).node(root)
        self.walls_mm = [barrier.line_mm for barrier in outskirts.barriers]
        self.districts = districts_of(city)
        for district in dict.fromkeys(self.districts.values()):
            ahead(partial(getattr, district, "loose_meshes"))
        self._batches = self._squares()
        # Fine and rough. Both are kept, or the camera would stall as it goes in for a close-up.
        self._models = [root.attach_new_node("landmarks") for _ in range(2)]
        self._model_slots = [Slots(model) for model in self._models]
        self._built: object = None
        # Their landmarks would stand between the camera and a flick.
        self.cleared: frozenset[int] = frozenset()
        self._arrows = decal(root.attach_new_node("arrows"), 4)
        self._arrow_slots = Slots(self._arrows)
        self._chimneys_mm = np.zeros((0, 3))
        self._shown: tuple[frozenset[int], int | None] | None = None

    def show(self, razed: frozenset[int], falling: int | None = None) -> None:
        """A `falling` quarter is left bare, for its landmark is being shown in motion."""
        if (razed, falling) == self._shown:
            return
        self._shown, places = (razed, falling), self._places
        self._slots.fill("scorches", razed, partial(self._scorches, razed))
        chimneys = [
            tuple(places.quarter(quarter, (x, y), z))
            for quarter, district in self.districts.items()
            if quarter not in razed and quarter != falling
            for x, y, z in district.chimneys
        ]
        self._chimneys_mm = np.reshape(chimneys, (-1, 3))

    def show_arrows_at(self, quarters: Collection[int | None]) -> None:
        """On the open alleys that begin or end there."""
        razed = self._shown[0] if self._shown else frozenset()
        lines = [
            line
            for line in self._places.city.alley_lines
            if not razed.isdisjoint(line) and (line[0] in quarters or line[1] in quarters)
        ]
        self._arrow_slots.fill(
            "arrows", lines and (lines, razed), partial(self._open_alleys, lines, razed)
        )

    def build(self, *, rough: bool) -> None:
        """Puts up the landmarks that `show` was last asked for."""
        if self._shown is None or (self._shown, rough, self.cleared) == self._built:
            return
        self._built, (razed, falling) = (self._shown, rough, self.cleared), self._shown
        bare = {falling, *self.cleared}
        for number, batch in enumerate(self._batches):
            content = {quarter: quarter in razed for quarter in batch if quarter not in bare}
            self._model_slots[rough].fill(number, content, partial(self._landmarks, content, rough))
        self._models[rough].unstash()
        self._models[not rough].stash()

    def liven(self, time_s: float, view: Viewpoint) -> None:
        self._arrows.set_depth_test(view.pitch_deg < MAP_PITCH_DEG)
        self._slots.fill("smoke", (time_s, self._shown), partial(self._smoke, time_s, view.target))

    def _squares(self) -> list[list[int]]:
        """Neighbours go together, so that a close view draws few of them."""
        across = min(round(math.sqrt(len(self.districts) / FEWEST_A_BATCH)), MOST_SQUARES_ACROSS)
        centres = self._places.layout.centres_mm
        cells = (centres / (np.abs(centres).max() + 1) + 1) / 2 * across
        squares: dict[tuple[int, ...], list[int]] = {}
        for quarter in self.districts:
            squares.setdefault(tuple(cells[quarter].astype(int)), []).append(quarter)
        return list(squares.values())

    def _landmarks(self, razed: dict[int, bool], rough: bool) -> NodePath:
        def mesh(district: District, is_razed: bool) -> Mesh:
            if rough:
                return district.rough_ruins if is_razed else district.rough_standing
            return district.ruins if is_razed else district.standing

        return merge(
            self._places.fit_mesh(mesh(self.districts[quarter], is_razed), quarter)
            for quarter, is_razed in razed.items()
        ).node()

    def _smoke(self, time_s: float, looked_at: Vec3) -> NodePath:
        away_mm = np.linalg.norm(self._chimneys_mm - tuple(looked_at), axis=1)
        nearest = self._chimneys_mm[away_mm.argsort()[:MOST_CHIMNEYS]]
        puffs = smoke(nearest, self._places.scale, time_s, SMOKE).node()
        puffs.name = "smoke"
        return lacquered(no_shadow(puffs), 0)

    def _scorches(self, razed: frozenset[int]) -> NodePath:
        return decal(merge(self._places.fit_mesh(scorch(), quarter) for quarter in razed).node(), 1)

    def _open_alleys(self, lines: list[tuple[int, int]], razed: frozenset[int]) -> NodePath:
        arrows = []
        for line in lines:
            open_ends = [end for end in line if end in razed]
            arrows += [self._arrow(line, end, both=len(open_ends) == 2) for end in open_ends]
        return merge(arrows).node()

    def _arrow(self, line: tuple[int, int], end: int, *, both: bool) -> Mesh:
        way = self._places.layout.alley(*line)[:: 1 if end == line[1] else -1]
        behind, (x, y), ahead = way[len(way) // 2 - 1 : len(way) // 2 + 2]
        across, along = ahead - behind
        head = polygon(ARROW_HEAD, INK).scaled(1.4) + polygon(ARROW_HEAD, GOLD).moved(0.04)
        head = head.moved(1.05 * both).scaled(ARROW_MM * self._places.scale * (0.7 if both else 1))
        return head.turned(math.degrees(math.atan2(along, across))).moved(
            x, y, SHEET_HEIGHT_MM + 0.3
        )
