"""Pictures for the rules and the banner: the game's own toys, set out and drawn with no window."""

from functools import cache, lru_cache

import numpy as np
from PIL import Image

from assets.mesh import Mesh, merge
from assets.painting import Canvas
from assets.palette import BRICK, GOLD, INK, WALNUT, WHITE, Point, Rgb
from assets.plunder import paints
from assets.plunder.buildings import HOARD_SPOT_MM, keep
from assets.plunder.carving import disc, lighter, lump
from assets.plunder.figures import fallen_goblin, frightened_goblin, goblin_stack, hero_of
from assets.plunder.quarters import district, scorch
from assets.plunder.treasure import bag, hoard, token
from assets.solids import polygon, quad, ring
from assets.toys.pictures import MARGIN_PX, picture_of
from match.setup import Colour, Seat
from physics.plunder.ring import RING_MM
from physics.plunder.toys import GOBLIN_HEIGHT_MM
from rules.plunder.landmarks import Landmark
from rules.plunder.moves import Action

SIZE, ICON_SIZE = (570, 450), (128, 80)
PITCH_DEG = 40.0
# Walls face down the page, away from the lamp.
BRIGHTNESS = 1.18
ARROW = [(-1, -0.25), (0.2, -0.25), (0.2, -0.65), (1, 0), (0.2, 0.65), (0.2, 0.25), (-1, 0.25)]


@lru_cache(maxsize=8)
def hero_portrait(seat: Seat, number: int) -> Image.Image:
    return picture_of([(hero_of(seat, number).scaled(2), None)], (112, 128), (-8, 10))


@cache
def the_start() -> Image.Image:
    heroes = [_hero(n).moved(22 * n - 85, -44 + 7 * (n in (0, 3))) for n in range(4)]
    ground = [_road((-52, -25), (50, 25)), _plaza(-52, -25), _plaza(50, 25, GOLD)]
    gate = district(Landmark.GATE).standing.moved(-52, -25)
    return _draw(ground, [gate, *heroes, _treasury(3).moved(50, 25)], 210)


@cache
def ways() -> Image.Image:
    ground = [_road((-60, -45), (60, -45)), *_stones((-60, -45), (10, 74))]
    ground += [_plaza(-60, -45), _plaza(60, -45), _plaza(10, 74), scorch().moved(10, 74)]
    ground += [_arrow(0, -45, 0), _arrow(-25, 15, 60)]
    toys = [
        district(Landmark.MARKET).standing.moved(60, -45),
        district(Landmark.TOWER).ruins.moved(10, 74),
        _hero(0).moved(-66, -58),
    ]
    return _draw(ground, toys, 220)


@cache
def plundering() -> Image.Image:
    tokens = [token(n).scaled(1.7).turned(pitch=35).moved(44 * n - 50, -72, 12) for n in range(3)]
    toys = [
        bag().moved(-58, 10),
        district(Landmark.HOUSES).ruins.moved(45, 24),
        _hero(1).moved(15, 10),
        *tokens,
    ]
    return _draw([_plaza(45, 24), scorch().moved(45, 24)], toys, 200)


@cache
def fighting() -> Image.Image:
    ground = [_road((-54, -15), (54, -15)), _plaza(-54, -15), _plaza(54, -15), _arrow(0, -15, 0)]
    toys = [
        district(Landmark.POND).standing.moved(-54, -15),
        district(Landmark.FORGE).standing.moved(54, -15),
        _hero(2).moved(-76, -36),
        fallen_goblin().scaled(1.45).turned(-70).moved(-44, -36),
        *(frightened_goblin().moved(54, -38, tier * GOBLIN_HEIGHT_MM) for tier in range(2)),
    ]
    return _draw(ground, toys, 204)


@cache
def flicking() -> Image.Image:
    mat = [_disc(88, WALNUT), _disc(84, paints.FELT)]
    chalk = ring(RING_MM - 1.2, RING_MM + 1.2, WHITE, 48).moved(22, 4)
    stone = lump(22, 22, 10, paints.STONE, 12).moved(-58, -26)
    beaten = fallen_goblin().scaled(1.2).turned(-60).moved(52, 44)
    ground = [*mat, chalk, _arrow(-28, -15, 20)]
    return _draw(ground, [stone, goblin_stack(3).moved(22, 6), beaten], 190)


@cache
def paying() -> Image.Image:
    spots = ((-80, 44), (-86, -52), (-66, -56))
    coins = [token(1).turned(pitch=35).moved(x, y, 8) for x, y in spots]
    ground = [_road((-22, 50), (70, 50)), _plaza(-22, 50, size=0.6), _plaza(70, 50, size=0.6)]
    ground += [_arrow(24, 50, 0), _plaza(35, -52), _arrow(-28, -52, 0)]
    toys = [goblin_stack(3).moved(-22, 50), goblin_stack(2).moved(24, -54), *coins]
    return _draw(ground, [*toys, _hero(3).moved(52, -58)], 210)


@cache
def the_hoard() -> Image.Image:
    toys = _treasury(0) + _hero(0, cheering=True).moved(-17, -20)
    return _draw([_plaza(0, -16, GOLD)], [toys.moved(y=-16)], 130)


def _hero(number: int, *, cheering: bool = False) -> Mesh:
    return hero_of(Seat("", list(Colour)[number]), number, cheering=cheering)


def _treasury(guards: int) -> Mesh:
    return merge([keep(), hoard().moved(*HOARD_SPOT_MM), goblin_stack(guards).moved(y=-10)])


def _disc(radius: float, paint: Rgb) -> Mesh:
    return disc(radius, paint, 48)


def _plaza(x: float, y: float, trim: Rgb = paints.STAIN, size: float = 1) -> Mesh:
    rings = [_disc(42, INK), _disc(40.6, trim), _disc(36, paints.PLAZA)]
    return merge(rings).scaled(size).moved(x, y)


def _road(start: Point, end: Point) -> Mesh:
    across, along = np.subtract(end, start)
    length = float(np.hypot(across, along))
    cobble = disc(2.1, lighter(paints.ROAD, 0.28))
    cobbles = [cobble.moved(x, 2.8 * (-1) ** n) for n, x in enumerate(np.arange(0, length, 2.6))]
    band = quad(length, 15, paints.ROAD_EDGE) + quad(length, 12, paints.ROAD)
    road = merge([band.moved(length / 2), *cobbles])
    return road.turned(np.degrees(np.arctan2(along, across))).moved(*start)


def _stones(start: Point, end: Point) -> list[Mesh]:
    stone = ring(0, 5, paints.SEPIA, 12) + ring(0, 4, paints.ALLEY, 12)
    return [stone.moved(x, y) for x, y in np.linspace(start, end, 13)]


def _arrow(x: float, y: float, heading_deg: float) -> Mesh:
    arrow = polygon(ARROW, paints.PARCHMENT).scaled(1.25, 1.4, 1) + polygon(ARROW, BRICK)
    return arrow.scaled(11).turned(heading_deg).moved(x, y)


def _draw(ground: list[Mesh], toys: list[Mesh], width_mm: float) -> Image.Image:
    """Paints the ground in its order, and lays a picture of the toys on it."""

    def in_pixels(mesh: Mesh) -> np.ndarray:
        seen = mesh.turned(pitch=PITCH_DEG).points[:, ::2]
        return np.asarray(seen * (1, -1) * SIZE[0] / width_mm + (SIZE[0] / 2, SIZE[1] * 0.54))

    floor, solid = merge(ground), merge(toys)
    canvas = Canvas(*SIZE, paints.PARCHMENT)
    colours = (floor.colours[floor.triangles[:, 0]] * 255).round().astype(int).tolist()
    for corners, paint in zip(in_pixels(floor)[floor.triangles].tolist(), colours, strict=True):
        canvas.polygon(corners, tuple(paint))
    card = Canvas(*SIZE)
    card.box((0, 0, *SIZE), paints.PARCHMENT, 22, paints.STAIN, 3)
    picture = card.image()
    inside = (8, 8, SIZE[0] - 8, SIZE[1] - 8)
    picture.paste(canvas.image().crop(inside), inside)
    points = in_pixels(solid)
    left, top = (points.min(axis=0) - MARGIN_PX).round().astype(int).tolist()
    width, height = (np.ptp(points, axis=0) + 2 * MARGIN_PX).round().astype(int).tolist()
    # Enlarged, so that it fills the size that is asked for.
    drawn = picture_of(
        [(solid.scaled(2).shaded(BRIGHTNESS), None)], (width, height), (0, PITCH_DEG)
    )
    picture.alpha_composite(drawn, (left, top))
    return picture


@cache
def action_picture(action: Action) -> Image.Image:
    coin = token(1).scaled(0.8).turned(pitch=70).moved(-12, -8, 7)
    onward = _arrow(0, 0, 0).turned(pitch=90).moved(20, -10, 12)
    meshes = {
        Action.FIGHT: [_hero(0).moved(-10), fallen_goblin().turned(-70).moved(14, -12)],
        Action.BRIBE: [coin, goblin_stack(1), onward],
        Action.HIRE: [coin, goblin_stack(2).moved(4)],
    }.get(action, [bag()])
    return picture_of([(mesh.scaled(3), None) for mesh in meshes], ICON_SIZE, (-8, 10))
