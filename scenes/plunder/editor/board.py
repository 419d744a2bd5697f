"""A sketch on the table, with whatever is chosen, pointed at or wrong."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial

import numpy as np
from panda3d.core import NodePath
from PIL import Image

from assets.mesh import Mesh, merge
from assets.names import plain_text
from assets.painting import to_texture
from assets.palette import BRICK, GOLD, INK, Point, Rgb
from assets.plunder import paints
from assets.plunder.buildings import keep
from assets.plunder.figures import hero
from assets.plunder.land import Land
from assets.plunder.parchment import ROAD_WIDTH, SHEET_HEIGHT_MM, sheet_mesh
from assets.plunder.quarters import standing_landmark
from assets.plunder.signs import Sign, SignStyle
from assets.solids import UP, grid_triangles, ring
from match.plunder.bearings import Points
from match.plunder.maps import Pair
from match.setup import Colour
from physics.plunder.toys import QUARTER_RADIUS_MM
from rules.plunder.landmarks import Landmark
from scenes.background import Redrawn
from scenes.engine.looks import backdrop, decal, lacquered, no_shadow, wide
from scenes.engine.scene import Scene
from scenes.plunder.drawing.marks import CHOSEN, EMBER, halo, pin
from scenes.plunder.drawing.sign_sheet import SignSheet
from scenes.plunder.drawing.slots import Slots
from scenes.plunder.editor.plan import Plan
from scenes.plunder.place_names import said_to_be_the_treasury
from scenes.ui.strokes import Box

SHEET_PIXELS = 512
MOST_NAMES = 120
MOST_WITH_STONES = 300
RED: Rgb = (230, 20, 20)


@dataclass(frozen=True)
class Highlights:
    chosen: str | None = None
    wrong: Collection[str] = ()
    doubtful: Collection[str] = ()
    # What a click would rub out.
    doomed: str | Pair | None = None
    # A line that is being drawn, and whether it is an alley.
    thread: tuple[Point, Point, bool] | None = None
    # Where a click would add a quarter.
    ghost: Point | None = None
    # The keyboard's pointer.
    cursor: Point | None = None


def _ribbon(way_mm: Points, width_mm: float, paint: Rgb, z: float) -> Mesh:
    along = np.gradient(way_mm, axis=0)
    aside = along[:, ::-1] * (1, -1) / (np.hypot(*along.T)[:, None] + 1e-9) * width_mm / 2
    edges = np.stack([way_mm - aside, way_mm + aside], axis=1).reshape(-1, 2)
    points = np.column_stack([edges, np.full(len(edges), SHEET_HEIGHT_MM + z)])
    return Mesh.of(points, UP, grid_triangles(len(way_mm), 2), paint)


def _line(way_mm: Points, radius_mm: float, *, alley: bool, stones: bool = True) -> Mesh:
    width_mm = ROAD_WIDTH * radius_mm
    if not alley:
        edge = _ribbon(way_mm, 1.25 * width_mm, paints.ROAD_EDGE, 0.1)
        return edge + _ribbon(way_mm, width_mm, paints.ROAD, 0.15)
    if not stones:
        return _ribbon(way_mm, width_mm / 2, paints.ALLEY, 0.1)
    along = np.concatenate([[0], np.hypot(*np.diff(way_mm, axis=0).T).cumsum()])
    reaches = np.arange(0, along[-1] + 1, width_mm)
    stone = ring(0, width_mm / 2, paints.SEPIA, 10) + ring(0, width_mm / 2.5, paints.ALLEY, 10)
    xs, ys = (np.interp(reaches, along, axis).tolist() for axis in way_mm.T)
    return merge(stone.moved(x, y, SHEET_HEIGHT_MM + 0.1) for x, y in zip(xs, ys, strict=True))


def _flat(mesh: Mesh, order: int) -> NodePath:
    node = decal(mesh.node(), order)
    node.set_two_sided(True)
    return node


def _quarter(landmark: Landmark | None, is_start: bool) -> NodePath:
    """With no landmark it is the treasury."""
    node = (keep() if landmark is None else standing_landmark(landmark)).node()
    root = NodePath("quarter")
    node.reparent_to(root)
    trim = GOLD if landmark is None else paints.FOLIAGE if is_start else paints.STAIN
    discs = ((1.05, INK), (1.01, trim), (0.88, paints.PLAZA))
    plaza = merge(ring(0, share * QUARTER_RADIUS_MM, paint) for share, paint in discs)
    _flat(plaza.moved(z=0.1), 1).reparent_to(root)
    if is_start:
        hero(Colour.RED).moved(0, -16).node(root)
    return root


class SketchBoard:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._sheet = no_shadow(sheet_mesh().moved(z=SHEET_HEIGHT_MM).node(scene.root))
        lacquered(wide(backdrop(self._sheet, 0)), 0)
        self._lines, self._land = Redrawn[Mesh](), Redrawn[Image.Image]()
        self._land_shown: Image.Image | None = None
        self._slots, self._signs = Slots(scene.root), SignSheet(scene.ui.root)
        self._quarters = scene.root.attach_new_node("quarters")
        self._models: dict[tuple[Landmark | None, bool], NodePath] = {}
        self._plan: Plan | None = None
        self._shown: object = None

    def show(self, plan: Plan, marks: Highlights) -> None:
        scene = self._scene
        self._show_lines(plan)
        seen = (scene.camera.view, scene.app.window.size, scene.ui.scale, bool(scene.ui.dialogs))
        if (plan, marks, seen) == self._shown:
            return
        self._shown = plan, marks, seen
        if plan is not self._plan:
            self._plan = plan
            self._show_city(plan)
        self._show_marks(plan, marks)
        self._show_names(plan, marks.chosen)
        scene.app.redraw()

    def show_land(self, plan: Plan) -> None:
        """It takes a moment, so it waits while a quarter is being dragged."""
        grounds = [quarter.shown_ground for quarter in plan.sketch.quarters]

        def draw() -> Image.Image:
            return Land(np.array([*plan.spots_mm.values()]), grounds).picture(SHEET_PIXELS)

        picture = self._land.of((grounds, plan.spots_mm), draw)
        if picture and picture is not self._land_shown:
            self._land_shown = picture
            self._sheet.set_texture(to_texture(picture), 1)
            self._scene.app.redraw()

    def _show_city(self, plan: Plan) -> None:
        sketch = plan.sketch
        self._quarters.get_children().detach()
        for quarter in sketch.quarters:
            landmark = None if quarter.id == sketch.treasury else quarter.shown_landmark
            look = (landmark, quarter.id == sketch.start)
            if look not in self._models:
                self._models[look] = _quarter(*look)
            node = self._models[look].copy_to(self._quarters)
            node.set_pos(*plan.spots_mm[quarter.id], SHEET_HEIGHT_MM)
            node.set_scale(plan.radius_mm / QUARTER_RADIUS_MM)

    def _show_lines(self, plan: Plan) -> None:
        sketch = plan.sketch

        def lines() -> Mesh:
            draw = partial(
                _line, radius_mm=plan.radius_mm, stones=len(plan.ways) < MOST_WITH_STONES
            )
            alleys = (draw(plan.ways[pair], alley=True) for pair in sketch.alleys)
            return merge([*alleys, *(draw(plan.ways[p], alley=False) for p in sketch.roads)])

        def show() -> NodePath:
            assert mesh
            self._scene.app.redraw()
            return _flat(mesh, 0)

        mesh = self._lines.of((sketch.roads, sketch.alleys, plan.spots_mm), lines)
        self._slots.fill("lines", (sketch.roads or sketch.alleys) and mesh, show)

    def _show_marks(self, plan: Plan, marks: Highlights) -> None:
        scale, fill = plan.radius_mm / QUARTER_RADIUS_MM, self._slots.fill
        paint_of = dict.fromkeys(marks.doubtful, EMBER) | dict.fromkeys(marks.wrong, RED)
        rings = [(plan.spots_mm[each], paint, 1.45) for each, paint in paint_of.items()]
        if marks.chosen:
            rings.append((plan.spots_mm[marks.chosen], CHOSEN, 1.3))
        if isinstance(marks.doomed, str):
            rings.append((plan.spots_mm[marks.doomed], INK, 1.5))
        if marks.ghost:
            rings.append((marks.ghost, paints.FOLIAGE, 1.2))

        def halos() -> NodePath:
            meshes = (
                halo(paint, reach).scaled(scale).moved(*at, 0.7) for at, paint, reach in rings
            )
            return decal(merge(meshes).node(), 2)

        fill("halos", rings and (rings, scale), halos)
        doomed = marks.doomed if isinstance(marks.doomed, tuple) else None
        way_mm, width_mm = doomed and plan.ways.get(doomed), 0.45 * plan.radius_mm
        fill("doomed", doomed, lambda: _flat(_ribbon(np.array(way_mm), width_mm, BRICK, 0.3), 3))
        if thread := marks.thread:
            start, end, alley = thread
            fill(
                "thread",
                thread,
                lambda: _flat(_line(np.array([start, end]), plan.radius_mm, alley=alley), 0),
            )
        else:
            fill("thread", None, NodePath)

        def cursor() -> NodePath:
            node = pin(CHOSEN, 12)
            x, y = marks.cursor or (0, 0)
            node.set_pos(x, y, 2)
            return node

        fill("cursor", marks.cursor, cursor)

    def _show_names(self, plan: Plan, chosen: str | None) -> None:
        scene, signs = self._scene, []
        pixels = max(round(14 * scene.ui.scale), 10)
        for quarter in () if scene.ui.dialogs else plan.sketch.quarters:
            if quarter.id == chosen or len(plan.spots_mm) <= MOST_NAMES:
                style = SignStyle.CHOSEN_NAME if quarter.id == chosen else SignStyle.NAME
                name = plain_text(quarter.name, 32)
                if quarter.id == plan.sketch.treasury:
                    name = said_to_be_the_treasury(name)
                sign = Sign(name or "?", style, pixels)
                x, y = plan.spots_mm[quarter.id]
                at, (width, height) = (
                    scene.camera.to_screen((x, y - plan.radius_mm, 0)),
                    sign.size(),
                )
                signs.append(
                    (sign, Box(round(at.x - width / 2), round(at.y - pixels), width, height))
                )
        self._signs.draw(signs, scene.app.window.size)
