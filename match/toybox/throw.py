"""A flick that may leave the table, to strike a building high up."""

import math

from physics.engine.motion import Moving
from physics.hands.aim import Aim
from physics.hands.sway import Sway
from physics.pieces.forms import BALLS
from physics.pieces.plane import heading_deg
from physics.world import GRAVITY_MM_S2, Pose, Vector
from rules.events import Kind, Piece

# A fingertip can get under these. Longer pieces only slide, or topple.
_FLYERS = (Kind.CUBE, Kind.STONE, *BALLS, Kind.DISC, Kind.IMP)
# What is nearer than this is its own neighbour, and what is hardly higher is slid at.
_NEAREST_MM, _LOWEST_RISE_MM = 50.0, 10.0
_STEEPEST_RAD = math.radians(60)


class Throw(Aim):
    def __init__(self, piece: Piece, pose: Pose, sway: Sway, *, can_fly: bool) -> None:
        super().__init__(piece, pose, sway)
        self.can_fly = can_fly and piece.kind in _FLYERS

    def point_at(self, target: Vector | None) -> bool:
        is_far = target is not None and math.dist(self.spot, target[:2]) > _NEAREST_MM
        self.target = target if self.can_fly and is_far else None
        if self.target:
            self.heading_deg = heading_deg(self.spot, self.target[:2])
        return self.target is not None

    @property
    def shot(self) -> Moving:
        """With too little power for its target, it falls short."""
        level = super().shot
        x, y, _z = level.velocity_mm_s
        if not (self.target and self.power) or self.target[2] < level.pose.z + _LOWEST_RISE_MM:
            return level
        speed, far_mm = math.hypot(x, y), math.dist(self.spot, self.target[:2])
        drop = GRAVITY_MM_S2 * far_mm / speed**2
        spare = 1 - drop * (drop + 2 * (self.target[2] - level.pose.z) / far_mm)
        rise = min(
            math.atan2(1 - math.sqrt(spare), drop) if spare > 0 else math.pi / 4, _STEEPEST_RAD
        )
        cos = math.cos(rise)
        return level._replace(velocity_mm_s=(x * cos, y * cos, speed * math.sin(rise)))
