"""Crooked goblin houses, their rubble, and the keep. Made for a quarter of the usual size."""

import math
from functools import cache

from assets.mesh import Mesh, merge
from assets.palette import BRICK, GOLD, INK, Rgb, blend
from assets.plunder.paints import LAMPLIGHT, PLASTERS, STONE, TILES, TIMBER
from assets.plunder.treasure import token
from assets.solids import UP, box, cone, cylinder, polygon, quad
from physics.plunder.district import HouseBlock, Part, district, raze
from physics.plunder.tumble import Footage
from physics.world import Pose

STYLES = 8
SOOT_SHADE = 0.52
HOARD_SPOT_MM = (0.0, 22.0, 22.0)
ROOF_FACES = [
    (0, 1, 4),
    (2, 3, 5),
    (1, 2, 5),
    (1, 5, 4),
    (3, 0, 4),
    (3, 4, 5),
    (0, 2, 1),
    (0, 3, 2),
]
ARCH = [(-1, 0), (1, 0), (1, 2), (0.7, 2.7), (0, 3), (-0.7, 2.7), (-1, 2)]


def posed(mesh: Mesh, pose: Pose) -> Mesh:
    return mesh.rotated(pose.rotation).moved(pose.x, pose.y, pose.z)


@cache
def pieces(style: int) -> list[Mesh]:
    """Each about its own centre, in the order of the bodies that `raze` gives."""
    return [*(_piece(piece, style) for piece in district(style)), token(0)]


@cache
def houses(style: int) -> Mesh:
    return merge(map(posed, pieces(style), (piece.pose for piece in district(style))))


@cache
def quake(style: int) -> Footage:
    return Footage(raze(style))


@cache
def ruins(style: int) -> Mesh:
    *blocks, zero = map(posed, pieces(style), quake(style).poses_at(math.inf))
    return merge(blocks).shaded(SOOT_SHADE) + zero


@cache
def keep() -> Mesh:
    x, y, height = HOARD_SPOT_MM
    hall = box((40, 20, height), STONE, 0.6).moved(z=height / 2)
    merlon = box((4, 2.6, 4), blend(STONE, INK, 0.1))
    parts = [hall, _upright(polygon(ARCH, TIMBER).scaled(5), 0, -10.1, 0)]
    parts += [merlon.moved(across, 8.7, height + 2) for across in (-12, -4, 4, 12)]
    for row, across in ((4, -13), (10, 11), (15, -9), (18, 6), (3, 12), (12, -15)):
        parts.append(_upright(quad(5, 2.2, blend(STONE, INK, 0.22)), across, -10.1, row))
    for side, tall in ((-1, 33), (1, 28)):
        tower = merge(
            [
                cone(8, tall, STONE, 10, 6.8),
                cylinder(8.4, 3, blend(STONE, INK, 0.2), 10).moved(z=tall - 3),
                cone(10, 17, BRICK, 10).moved(z=tall),
                _upright(polygon(ARCH, LAMPLIGHT).scaled(1.6), 0, -7.5, tall - 13),
                cylinder(0.4, 10, TIMBER, 4).moved(z=tall + 15),
                _pennant(side).moved(z=tall + 19),
            ]
        )
        parts.append(tower.turned(roll=3 * side).moved(24 * side, -3))
    return merge(parts).moved(x, y)


def _pennant(side: int) -> Mesh:
    flag = polygon([(0, 0), (11, 3.5), (0, 6)], GOLD).turned(pitch=70)
    return (flag + flag.inside_out()).scaled(-side, 1, 1)


def _upright(flat: Mesh, x: float, y: float, z: float) -> Mesh:
    return flat.turned(pitch=90).moved(x, y, z)


def _piece(piece: HouseBlock, style: int) -> Mesh:
    plaster = PLASTERS[(style + piece.house) % len(PLASTERS)]
    if piece.part in (Part.GABLE, Part.SPIRE):
        return _roof(piece, TILES[(style * 2 + piece.house * (1 + style % 3)) % len(TILES)])
    width, depth, height = piece.size_mm
    grounded = piece.part is Part.GROUND_FLOOR
    walls = box(piece.size_mm, blend(plaster, STONE, 0.6) if grounded else plaster)
    front = _door(width, height) if grounded else _timbers(width, height) + _window()
    others = [] if grounded else [(90, width), (180, depth), (270, width)]
    windows = [_window().moved(y=-across / 2).turned(turn) for turn, across in others]
    return merge([walls, front.moved(y=-depth / 2), *windows])


def _door(width: float, height: float) -> Mesh:
    return _upright(polygon(ARCH, TIMBER).scaled(2), width / 8, -0.15, -height / 2)


def _timbers(width: float, height: float) -> Mesh:
    posts = [quad(1, height, TIMBER).moved(side * (width - 1) / 2) for side in (-1, 1)]
    beam = quad(width, 1, TIMBER).moved(y=(1 - height) / 2)
    return _upright(merge([*posts, beam]), 0, -0.15, 0)


def _window() -> Mesh:
    pane = quad(4.4, 4.4, TIMBER) + quad(3, 3, LAMPLIGHT).moved(z=0.15)
    return _upright(pane.turned(8), 0, -0.15, 0)


def _roof(piece: HouseBlock, tiles: Rgb) -> Mesh:
    width, _, height = piece.size_mm
    roof = Mesh.of(piece.roof_corners(), UP, ROOF_FACES, tiles).faceted()
    # Darker toward the eaves, as old tiles are.
    roof = roof.shaded(1 + 0.3 * roof.points[:, 2] / height)
    if piece.part is Part.SPIRE:
        return roof
    side = -1 if piece.house % 2 else 1
    chimney = box((2.4, 2.4, 7), blend(STONE, INK, 0.25)) + quad(1.5, 1.5, INK).moved(z=3.6)
    return roof + chimney.turned(roll=9 * side).moved(side * width / 4, 1.5, 1.5)
