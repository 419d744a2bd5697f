"""What the pointer means: a place over a tower, or a flick. The robot uses the inverses."""

import numpy as np
from panda3d.core import Vec2, Vec3

from physics.pieces.forms import CUBE_MM
from physics.pieces.plane import Point, turned
from physics.seats.table import Position
from physics.world import Vector
from scenes.engine.camera import CameraRig

# Near the tower the piece moves half as far as the pointer, and further out it catches up.
_POINTER_MM = (-1e6, -40, -16, 16, 40, 1e6)
_PIECE_MM = (-1e6, -40, -8, 8, 40, 1e6)
_TOWER_HALF_MM = 18.0


def right_of_top_mm(camera: CameraRig, top: Point, pixel: Vec2) -> float:
    """Height can't be told from depth in a picture, so the pointer gives neither."""
    return float(np.interp(on_upright_plane(camera, top, pixel)[0], _POINTER_MM, _PIECE_MM))


def pixel_right_of(camera: CameraRig, top: Vector, right_mm: float) -> Vec2:
    x, y = turned((float(np.interp(right_mm, _PIECE_MM, _POINTER_MM)), 0), camera.view.heading_deg)
    return Vec2(camera.to_screen((top[0] + x, top[1] + y, top[2])))


def cube_pixel(camera: CameraRig, spot: Point) -> Vec2:
    return Vec2(camera.to_screen((*spot, CUBE_MM / 2)))


def whole(pixel: Vec2) -> Vec2:
    return Vec2(round(pixel.x), round(pixel.y))


def forward_drag(camera: CameraRig, spot: Point, heading: float, length_px: float) -> Vec2:
    x, y = turned((0, 20), heading)
    way = cube_pixel(camera, (spot[0] + x, spot[1] + y)) - cube_pixel(camera, spot)
    return Vec2(way.normalized() * length_px)


def on_upright_plane(camera: CameraRig, through: Point, pixel: Vec2) -> tuple[float, float]:
    """How far right of that point, and how high, a pixel is on a plane that faces the camera."""
    origin, direction = camera.ray(*pixel)
    ahead = Vec3(*turned((0, 1), camera.view.heading_deg), 0)
    start = origin - Vec3(*through, 0)
    seen = start - direction * (start.dot(ahead) / max(direction.dot(ahead), 0.02))
    return seen.dot(camera.view.rotation.get_right()), seen.z


def down_to_foot(camera: CameraRig, position: Position, seat: int, pixel: Vec2) -> float:
    """Pointing high on a tower means its foot, and not the table far behind it. In pixels."""
    imp = position.imp_pose(seat)
    across_mm, z_mm = on_upright_plane(camera, imp[:2], pixel)
    beyond = max(abs(across_mm), z_mm - position.top_pose(seat).z) / _TOWER_HALF_MM
    share = min(max(2 - beyond, 0), 1)
    return share * max(cube_pixel(camera, imp[:2]).y - pixel.y, 0)
