"""Pictures for the rules: the game's own toys, set out and drawn with no window."""

from functools import cache

import numpy as np
from PIL import Image

from assets.mesh import Mesh, merge
from assets.painting import Canvas
from assets.palette import BRICK, GOLD, INK, Point, Rgb, blend
from assets.plunder import paints
from assets.plunder.buildings import HOARD_SPOT_MM, keep
from assets.plunder.figures import fallen_goblin, goblin_stack, hero
from assets.plunder.quarters import district
from assets.plunder.treasure import bag, hoard, token
from assets.solids import polygon, quad, ring
from match.setup import Colour
from rules.plunder.landmarks import Landmark

SIZE = (570, 450)
PITCH_DEG = 40.0
TO_LAMP = np.array([-0.36, -0.5, 0.78])
ARROW = [(-1, -0.25), (0.2, -0.25), (0.2, -0.65), (1, 0), (0.2, 0.65), (0.2, 0.25), (-1, 0.25)]


@cache
def the_start() -> Image.Image:
    heroes = [hero(colour).moved(22 * n - 74, -42) for n, colour in enumerate(list(Colour)[:3])]
    ground = [_road((-52, -25), (50, 25)), _plaza(-52, -25), _plaza(50, 25, GOLD)]
    return _draw(
        ground,
        [district(Landmark.GATE).standing.moved(-52, -25), *heroes, _treasury(3).moved(50, 25)],
        200,
    )


@cache
def ways() -> Image.Image:
    ground = [_road((-60, -35), (60, -35)), *_stones((-60, -35), (15, 70))]
    ground += [_plaza(-60, -35), _plaza(60, -35), _plaza(15, 70, paints.SOOT)]
    ground += [_arrow(0, -35, 0), _arrow(-16, 26, 54)]
    toys = [
        district(Landmark.MARKET).standing.moved(60, -35),
        district(Landmark.TOWER).ruins.moved(15, 70),
        hero(Colour.RED).moved(-60, -45),
    ]
    return _draw(ground, toys, 220)


@cache
def plundering() -> Image.Image:
    tokens = [token(n).scaled(1.7).turned(pitch=35).moved(44 * n - 50, -62, 12) for n in range(3)]
    toys = [
        bag().moved(-58, 10),
        district(Landmark.HOUSES).ruins.moved(45, 20),
        hero(Colour.BLUE).moved(18, 4),
        *tokens,
    ]
    return _draw([_plaza(45, 20, paints.SOOT)], toys, 200)


@cache
def fighting() -> Image.Image:
    ground = [_road((-50, 0), (52, 0)), _plaza(-50, 0), _plaza(52, 0), _arrow(2, 0, 0)]
    toys = [
        district(Landmark.FARM).standing.moved(-50, 0),
        district(Landmark.FORGE).standing.moved(52, 0),
        hero(Colour.YELLOW).moved(-68, -14),
    ]
    toys += [
        fallen_goblin().scaled(1.45).turned(-70).moved(-38, -16),
        goblin_stack(2).moved(52, -8),
    ]
    return _draw(ground, toys, 200)


@cache
def paying() -> Image.Image:
    coins = [
        token(1).turned(pitch=35).moved(x, y, 8) for x, y in ((-72, 48), (-84, -38), (-64, -42))
    ]
    ground = [_road((-25, 48), (70, 48)), _arrow(22, 48, 0), _plaza(35, -42), _arrow(-28, -42, 0)]
    toys = [goblin_stack(3).moved(-25, 48), goblin_stack(2).moved(28, -46), *coins]
    return _draw(ground, [*toys, hero(Colour.GREEN).moved(58, -50)], 200)


@cache
def the_hoard() -> Image.Image:
    return _draw(
        [_plaza(0, -12, GOLD)], [(_treasury(0) + hero(Colour.RED).moved(18, -16)).moved(y=-12)], 125
    )


def _treasury(guards: int) -> Mesh:
    return merge([keep(), hoard().moved(*HOARD_SPOT_MM), goblin_stack(guards).moved(y=-10)])


def _plaza(x: float, y: float, trim: Rgb = paints.STAIN) -> Mesh:
    floor = blend(paints.PLAZA, trim, 0.6) if trim == paints.SOOT else paints.PLAZA
    return merge([ring(0, 42, INK), ring(0, 40.6, trim), ring(0, 36, floor)]).moved(x, y)


def _road(start: Point, end: Point) -> Mesh:
    across, along = np.subtract(end, start)
    length = float(np.hypot(across, along))
    band = quad(length, 15, paints.ROAD_EDGE) + quad(length, 12, paints.ROAD)
    return band.moved(length / 2).turned(np.degrees(np.arctan2(along, across))).moved(*start)


def _stones(start: Point, end: Point) -> list[Mesh]:
    stone = ring(0, 5, paints.SEPIA, 12) + ring(0, 4, paints.ALLEY, 12)
    return [stone.moved(x, y) for x, y in np.linspace(start, end, 13)]


def _arrow(x: float, y: float, heading_deg: float) -> Mesh:
    arrow = polygon(ARROW, paints.PARCHMENT).scaled(1.25, 1.4, 1) + polygon(ARROW, BRICK)
    return arrow.scaled(11).turned(heading_deg).moved(x, y)


def _draw(ground: list[Mesh], toys: list[Mesh], width_mm: float) -> Image.Image:
    """Paints the ground in its order, and then the toys' triangles from the furthest forward."""
    canvas = Canvas(*SIZE)
    canvas.box((0, 0, *SIZE), paints.PARCHMENT, 22, paints.STAIN, 3)
    for mesh, is_solid in ((merge(ground), False), (merge(toys), True)):
        light = 0.66 + 0.48 * np.maximum(mesh.normals @ TO_LAMP, 0) if is_solid else 1
        colours = (mesh.shaded(light).colours[mesh.triangles, :3].mean(axis=1) * 255).clip(0, 255)
        seen = mesh.turned(pitch=PITCH_DEG).points[mesh.triangles]
        corners = seen[..., ::2] * (1, -1) * SIZE[0] / width_mm + (SIZE[0] / 2, SIZE[1] * 0.56)
        facing = np.cross(seen[:, 1] - seen[:, 0], seen[:, 2] - seen[:, 0])[:, 1] < 0
        order = np.argsort(-seen[..., 1].max(axis=1)) if is_solid else np.arange(len(seen))
        order = order[facing[order]]
        for points, paint in zip(
            corners[order].tolist(), colours[order].astype(int).tolist(), strict=True
        ):
            canvas.polygon(points, tuple(paint))
    return canvas.image()
