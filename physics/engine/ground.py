"""The table's collider: round at its rim, and with no seam anywhere for a piece to trip on.

Bullet gives a box only one contact point a step on a cylinder, and a sliding box catches on the
join between two boxes. So the table is several whole squares, each turned a little further, and
a piece collides with just one: the one whose edge follows the rim where that piece is.
"""

import math
from collections.abc import Sequence

from panda3d.core import Vec3

from physics.pieces.forms import BOUNCE_FACTOR, TABLE_FRICTION_FACTOR
from physics.pieces.plane import turned
from physics.pieces.sizes import TABLE_RADIUS_MM
from physics.world import Block, Body, Pose, World

_SQUARES = 16
_TURN_DEG = 90 / _SQUARES
_DEPTH_MM = 40.0
_SQUARE = Block((2 * TABLE_RADIUS_MM, 2 * TABLE_RADIUS_MM, _DEPTH_MM))
# Each square has a collision layer of its own, and everything on the table shares this one.
_PIECES_LAYER = _SQUARES
# Plates meet the pieces, and neither each other nor the table.
_PLATES_LAYER = _SQUARES + 1
_FURNITURE_LAYER = _SQUARES + 2


class Ground:
    def __init__(self, world: World, furniture: Sequence[Block]) -> None:
        self._world = world
        world.bullet.set_group_collision_flag(_PLATES_LAYER, _PLATES_LAYER, False)
        for layer in (_PLATES_LAYER, _FURNITURE_LAYER):
            world.bullet.set_group_collision_flag(layer, _PIECES_LAYER, True)
        self._furniture = furniture
        self._laid: set[int] = set()
        self._square_under: dict[Body, int] = {}
        # Within this of the centre, a piece can touch neither the rim nor any furniture.
        self.open_radius_mm = min([TABLE_RADIUS_MM, *map(_nearest_mm, furniture)])

    def add(self, body: Body, square: int = 0) -> None:
        """Puts a body into the world."""
        if square not in self._laid:
            self._laid.add(square)
            self._fix([_SQUARE], Pose.level(0, 0, -_DEPTH_MM / 2, square * _TURN_DEG), square)
        self._square_under[body] = square
        body.set_layers(square, _PIECES_LAYER)
        self._world.add(body)

    def remove(self, body: Body) -> None:
        del self._square_under[body]
        self._world.remove(body)

    def add_plate(self, body: Body) -> None:
        body.set_layers(_PLATES_LAYER)
        self._world.add(body)
        body.node.set_gravity(Vec3(0))

    def remove_plate(self, body: Body) -> None:
        self._world.remove(body)

    def prepare_for(self, body: Body, pose: Pose, reach_mm: float) -> None:
        """Readies whatever lies within that reach of a body that has left the open middle."""
        if self._furniture:
            self._fix(self._furniture, Pose(0, 0, 0), _FURNITURE_LAYER)
            self._furniture, self.open_radius_mm = (), TABLE_RADIUS_MM
        if math.hypot(pose.x, pose.y) + reach_mm > TABLE_RADIUS_MM:
            square = round(math.degrees(math.atan2(pose.y, pose.x)) / _TURN_DEG) % _SQUARES
            if square != self._square_under[body]:
                self.remove(body)
                self.add(body, square)

    def _fix(self, blocks: Sequence[Block], pose: Pose, layer: int) -> None:
        body = Body.of_blocks(blocks, 0, TABLE_FRICTION_FACTOR)
        body.pose = pose
        body.node.set_restitution(BOUNCE_FACTOR)
        body.set_layers(layer)
        self._world.add(body)


def _nearest_mm(block: Block) -> float:
    """How near the table's centre a block comes."""
    x, y = turned(block.centre_mm[:2], -block.yaw_deg)
    width, depth, _ = block.size_mm
    return math.hypot(max(abs(x) - width / 2, 0), max(abs(y) - depth / 2, 0))
