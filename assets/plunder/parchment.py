"""The painted map under the landmarks, drawn from a city's data."""

import cmath
import math
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image

from assets.mesh import Mesh, floats
from assets.painting import Canvas
from assets.palette import BRICK, GOLD, INK, WHITE, Point, Rgb, blend
from assets.plunder import paints
from assets.plunder.barriers import Barrier
from assets.plunder.land import SHEET_RADIUS_MM
from assets.plunder.outskirts import WALL_RADIUS_MM, Outskirts, on_wall
from assets.plunder.paints import PARCHMENT, SEPIA, STAIN
from assets.solids import lathe, wide_disc
from match.plunder.bearings import Points
from match.plunder.layout import Layout
from rules.plunder.city import City
from rules.plunder.ground import Ground

SHEET_HEIGHT_MM = 0.6
TUFT_TRIES = 200
LEAST_COBBLED_PX = 30
MOST_RECENT_SHEETS = 4
# Widths, in quarter radii.
ROAD_WIDTH = 0.36
STONE_WIDTH = 0.2

# Is told what share of the work is done.
Progress = Callable[[float], None]
# A rematch, a replay and a change of players all show the same city again.
recent_sheets: dict[object, tuple[Image.Image, Outskirts]] = {}


def spaced(way_mm: Points, stride_mm: float) -> Points:
    """Points along it, that far apart."""
    along = np.concatenate([[0], np.hypot(*np.diff(way_mm, axis=0).T).cumsum()])
    reaches = np.arange(along[-1] / 2 % stride_mm, along[-1], stride_mm)
    return np.column_stack([np.interp(reaches, along, axis) for axis in way_mm.T])


def spaced_between(way_mm: Points, stride_mm: float, clear_mm: float) -> Points:
    """The same, but for those within `clear_mm` of either end."""
    points = spaced(way_mm, stride_mm)
    from_ends_mm = np.linalg.norm(points[:, None] - way_mm[[0, -1]], axis=2).min(axis=1)
    between: Points = points[from_ends_mm > clear_mm]
    return between


def sheet_mesh() -> Mesh:
    """A round sheet with a torn edge."""
    top_mm = SHEET_RADIUS_MM - 1
    sheet = wide_disc([top_mm * share for share in (1, 0.96, 0.88, 0.72, 0.45)], 160)
    sheet += lathe([(SHEET_RADIUS_MM, -SHEET_HEIGHT_MM), (top_mm, 0)], WHITE, 160)
    bearing = np.arctan2(sheet.points[:, 1], sheet.points[:, 0])
    tears = sum(np.sin(bearing * waves + waves) / waves**0.4 for waves in (7, 17, 29, 53))
    sheet.points[:, :2] *= (0.994 + 0.004 * floats(tears))[:, None]
    uvs = floats(sheet.points[:, :2] / (2 * SHEET_RADIUS_MM) + 0.5)
    return replace(sheet, uvs=uvs, normals=np.broadcast_to(floats((0, 0, 1)), sheet.points.shape))


def paint_sheet(
    city: City, layout: Layout, pixels: int, progress: Progress
) -> tuple[Image.Image, Outskirts]:
    """The sheet, and the wall and trees that it has the ground for."""
    plan = (city.quarters, city.start, city.treasury, city.road_lines, city.alley_lines, pixels)
    if plan not in recent_sheets:
        engraver = _Engraver(city, layout, pixels, progress)
        recent_sheets[plan] = engraver.canvas.image(), engraver.outskirts
        if len(recent_sheets) > MOST_RECENT_SHEETS:
            del recent_sheets[next(iter(recent_sheets))]
    return recent_sheets[plan]


def paint_preview(city: City, pixels: int, progress: Progress = lambda _: None) -> Image.Image:
    """The sheet cut out, with a mark for each quarter's houses."""
    layout = Layout(city)
    engraver = _Engraver(city, layout, pixels, progress)
    for quarter in range(len(city)):
        engraver.house_mark(quarter)
    cutter = Canvas(pixels, pixels)
    cutter.circle((pixels / 2, pixels / 2), pixels / 2, WHITE)
    picture = engraver.canvas.image().convert("RGBA")
    picture.putalpha(cutter.image().getchannel("A"))
    return picture


class _Engraver:
    def __init__(self, city: City, layout: Layout, pixels: int, progress: Progress) -> None:
        self._city, self._layout = city, layout
        self._middle = pixels / 2
        self._per_mm = pixels / 2 / SHEET_RADIUS_MM
        self._radius = layout.radius_mm * self._per_mm
        self._pen = max(self._radius / 42, 0.5)
        self._chance = Random(len(city))
        roads = [layout.road(*line) for line in city.road_lines]
        alleys = [layout.alley(*line) for line in city.alley_lines]
        ways_mm = np.vstack([*roads, *alleys])
        self.outskirts = Outskirts(city, layout, ways_mm)
        self._land = self.outskirts.land
        self.canvas = Canvas(pixels, pixels, self._land.picture(pixels))
        self._tufts(ways_mm)
        self._footings()
        # Every bank comes first, so that streams which meet run together.
        for coat, bank in ((paints.GRASS, 0.16), (paints.WATER, 0)):
            for barrier in self.outskirts.barriers:
                self._barrier(barrier, coat, bank)
        ways = [*((self._alley, way) for way in alleys), *((self._road, way) for way in roads)]
        for number, (paint, way) in enumerate(ways):
            progress(number / len(ways))
            paint(way)
        for quarter in range(len(city)):
            self._plaza(quarter)

    def house_mark(self, quarter: int) -> None:
        x, y = self._at(self._layout.centre_mm(quarter))
        if quarter == self._city.treasury:
            outline = [
                (-1, 0.8),
                (-1.1, -0.8),
                (-0.5, -0.1),
                (0, -1),
                (0.5, -0.1),
                (1.1, -0.8),
                (1, 0.8),
            ]
            paint = GOLD
        else:
            outline = [(-0.6, 0.9), (-0.7, 0), (-1, 0), (0.1, -1.1), (1, 0), (0.7, 0), (0.6, 0.9)]
            paint = paints.TILES[quarter % len(paints.TILES)]
        size = self._radius * 0.55
        self.canvas.polygon(
            [(x + a * size, y + b * size) for a, b in outline], paint, INK, self._pen
        )

    def _at(self, point_mm: Point) -> Point:
        return self._middle + point_mm[0] * self._per_mm, self._middle - point_mm[1] * self._per_mm

    def _barrier(self, barrier: Barrier, paint: Rgb, bank: float) -> None:
        """A stream, or the shade under a wall."""
        points, width = [self._at(point) for point in barrier.line_mm], 0.17 * self._radius
        if not barrier.is_a_stream:
            self.canvas.line(points, blend(STAIN, SEPIA, 0.6), width)
            return
        # It is widest in the middle.
        first, last = complex(*points[0]), complex(*points[-1])
        shares = np.linspace(0, 1, 40)
        course = first + (last - first) * (shares + 0.04j * np.sin(math.tau * shares))
        widths = width * (0.6 + 0.4 * np.sin(math.pi * shares) ** 0.6)
        for at, wide in zip(course.tolist(), widths.tolist(), strict=True):
            self.canvas.circle((at.real, at.imag), wide * 0.8 + bank * width, paint)

    def _footings(self) -> None:
        """Shade under the wall and trees, for the preset that casts none, and the gate's path."""
        canvas, per_mm, outskirts = self.canvas, self._per_mm, self.outskirts
        middle = (self._middle, self._middle)
        canvas.circle(
            middle, (WALL_RADIUS_MM + 4) * per_mm, None, blend(STAIN, SEPIA, 0.4), 8 * per_mm
        )
        for (x, y), size, _ in outskirts.trees:
            if self._land.at((x, y)) in (Ground.MEADOW, Ground.WOODS):
                shade = blend(paints.LEAF, paints.GRASS, 0.45)
                canvas.circle(self._at((x + 2 * size, y + 2 * size)), 7 * size * per_mm, shade)
        if outskirts.gate_deg is not None:
            ends = on_wall(outskirts.gate_deg), self._layout.centre_mm(self._city.start)
            if math.dist(*ends) < 3 * self._layout.radius_mm:
                path = [self._at(end) for end in ends]
                canvas.line(path, blend(STAIN, PARCHMENT, 0.25), 15 * outskirts.size * per_mm)

    def _tufts(self, ways_mm: Points) -> None:
        """Grass and toadstools, wherever there is room between quarters and ways."""
        radius_mm = self._layout.radius_mm
        size_mm = min(radius_mm * 0.13, 5)
        for _ in range(TUFT_TRIES):
            reach = (WALL_RADIUS_MM - 16) * math.sqrt(self._chance.random())
            bearing = self._chance.uniform(0, math.tau)
            spot = (reach * math.cos(bearing), reach * math.sin(bearing))
            is_grass = self._land.at(spot) in (Ground.MEADOW, Ground.WOODS)
            if (
                is_grass
                and self._layout.nearest(spot)[1] > 1.35
                and (np.hypot(*(ways_mm - spot).T).min() > radius_mm * 0.45)
            ):
                ways_mm = np.vstack([ways_mm, spot])
                self._tuft(*self._at(spot), size_mm * self._per_mm)

    def _tuft(self, x: float, y: float, size: float) -> None:
        canvas, pen, ink = self.canvas, self._pen * 0.8, blend(SEPIA, PARCHMENT, 0.3)
        if self._chance.random() < 0.75:
            for lean in (-0.6, 0, 0.6):
                canvas.line([(x + lean * size / 3, y), (x + lean * size, y - size * 0.7)], ink, pen)
            return
        canvas.line([(x, y), (x, y + size * 1.3)], ink, pen * 2)
        cap = (x - size * 0.8, y - size * 0.2, x + size * 0.8, y + size * 0.7)
        canvas.ellipse(cap, blend(BRICK, PARCHMENT, 0.45), ink, pen)
        canvas.circle((x - size / 4, y + size / 6), size / 7, PARCHMENT)

    def _road(self, way_mm: Points) -> None:
        """Cobbled, and on a deck of planks wherever it crosses water."""
        canvas, width = self.canvas, ROAD_WIDTH * self._radius
        points = [self._at(point) for point in way_mm]
        for n, point in enumerate(way_mm[:-1]):
            if self._land.at(point) is Ground.WATER:
                canvas.line(points[n : n + 2], paints.PLANK, width * 1.6)
        canvas.line(points, paints.ROAD_EDGE, width + 2.4 * self._pen)
        canvas.line(points, paints.ROAD, width)
        if self._radius < LEAST_COBBLED_PX:
            return
        rows = [self._at(each) for each in self._spaced(way_mm, ROAD_WIDTH / 3)]
        for n, (here, ahead) in enumerate(pairwise(complex(*each) for each in rows)):
            aside = (ahead - here) * 1j
            for lane in (-1, 0, 1) if n % 2 else (-0.5, 0.5):
                at, tint = here + aside * lane, self._chance.uniform(0.1, 0.34)
                canvas.circle((at.real, at.imag), width / 7, blend(paints.ROAD, WHITE, tint))

    def _alley(self, way_mm: Points) -> None:
        """Stepping stones, so that it differs from a road in shape as well as colour."""
        for point in self._spaced(way_mm, STONE_WIDTH * 1.15):
            radius = STONE_WIDTH * self._radius / 2 + self._pen
            self.canvas.circle(self._at(point), radius, paints.ALLEY, SEPIA, self._pen * 1.6)

    def _spaced(self, way_mm: Points, radii: float) -> list[Point]:
        return [(x, y) for x, y in spaced(way_mm, radii * self._layout.radius_mm).tolist()]

    def _quay(self, x: float, y: float) -> None:
        canvas, radius = self.canvas, self._radius
        canvas.circle((x, y), radius * 1.2, paints.PLANK, paints.TIMBER, self._pen * 1.2)
        for post in range(18):
            way = cmath.rect(radius, math.tau * post / 18)
            ends = [(x + way.real * share, y + way.imag * share) for share in (1, 1.2)]
            canvas.line(ends, paints.TIMBER, self._pen * 0.8)
            canvas.circle(ends[1], radius * 0.045 * (post % 2), paints.TIMBER)

    def _plaza(self, quarter: int) -> None:
        canvas, radius, pen = self.canvas, self._radius, self._pen
        x, y = centre = self._at(self._layout.centre_mm(quarter))
        if self._city.quarters[quarter].shown_ground is Ground.WATER:
            self._quay(x, y)
        trim = {self._city.treasury: GOLD, self._city.start: paints.FOLIAGE}.get(quarter, STAIN)
        canvas.circle(centre, radius * 1.02, trim, INK, pen * 1.5)
        canvas.circle(centre, radius * 0.9, paints.PLAZA, SEPIA, pen * 0.7)
        for cobble in range(46 if radius > 20 else 0):
            reach, bearing = radius * 0.8 * math.sqrt((cobble + 0.5) / 46), cobble * 2.4
            a, b = x + reach * math.cos(bearing), y + reach * math.sin(bearing)
            wide, tall = (radius * self._chance.uniform(0.055, 0.085) for _ in range(2))
            stone = blend(paints.PLAZA, WHITE, self._chance.uniform(0, 0.3))
            canvas.ellipse((a - wide, b - tall, a + wide, b + tall), stone, STAIN, pen * 0.7)
