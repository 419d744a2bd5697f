"""A piece that is about to be flicked, and the swaying aim of the finger behind it."""

import math

from physics.engine.motion import Moving
from physics.engine.stepping import TICK_S
from physics.hands.sway import Sway
from physics.pieces.forms import FULL_POWER_MM_S, SIZE_MM
from physics.pieces.geometry import resting_pose
from physics.pieces.plane import Point, heading_deg, turned
from physics.seats.marks import STRIP_OFFSET_MM, Place, nearest_flick_spot
from physics.world import GRAVITY_MM_S2, Pose, Vector
from rules.events import Piece

# The gentlest pull shakes this share of what a middling one does.
_LEAST_SHAKE = 0.45
_MIDDLING_POWER = 0.55


def flicked(piece: Piece, spot: Point, heading: float, speed_mm_s: float) -> Moving:
    """A piece that leaves `spot` along the table, with a face leading."""
    pose = resting_pose(piece.kind, *spot, yaw_deg=heading)
    return Moving(piece, pose, (*turned((0, speed_mm_s), heading), 0.0))


class Aim:
    """Flicks a piece from where it lies."""

    def __init__(self, piece: Piece, pose: Pose, sway: Sway) -> None:
        self.piece = piece
        self.sway = sway
        self.ticks = 0
        self.spot: Point = (pose.x, pose.y)
        self._lies = pose
        self.heading_deg = heading_deg(self.spot, (0, 0))
        self._power = 0.0
        # What it is thrown at, if it is to leave the table.
        self.target: Vector | None = None

    def move_to(self, point: Point) -> None:
        """For a piece that was handed out, and may start from elsewhere."""

    def point_at(self, target: Vector | None) -> bool:
        """Says whether it can be thrown at that point. If not, it goes along the table."""
        return False

    @property
    def power(self) -> float:
        """Any at all commits the player, whose hand then sways and tires."""
        return self._power

    @power.setter
    def power(self, power: float) -> None:
        if power and not self._power:
            self.sway.aim_afresh(self.ticks * TICK_S)
        self._power = power

    def tick(self) -> None:
        self.ticks += 1
        if self.power:
            self.sway.strained_s += TICK_S

    def pull(self, heading: float, power: float) -> None:
        """`power` runs from 0 to 1, and more is no more."""
        if math.isfinite(heading) and not math.isnan(power):
            self.heading_deg, self.power = heading, min(max(power, 0.0), 1.0)

    @staticmethod
    def shake_at(power: float) -> float:
        """A harder pull shakes more."""
        return _LEAST_SHAKE + (1 - _LEAST_SHAKE) * power / _MIDDLING_POWER if power else 0.0

    @property
    def usual_sway_deg(self) -> float:
        return self.sway.usual_deg * self.shake_at(self.power)

    @property
    def swayed_heading_deg(self) -> float:
        if not self.power:
            return self.heading_deg
        return self.heading_deg + self.sway.aim_deg(self.ticks * TICK_S) * self.shake_at(self.power)

    @property
    def shot(self) -> Moving:
        x, y = turned((0, self.power * FULL_POWER_MM_S), self.swayed_heading_deg)
        return Moving(self.piece, self._lies, (x, y, 0.0))


class StripAim(Aim):
    """Flicks a piece from anywhere in a seat's two strips, turned to face its way."""

    def __init__(self, place: Place, piece: Piece, sway: Sway) -> None:
        super().__init__(piece, resting_pose(piece.kind, *place.point(STRIP_OFFSET_MM, 0)), sway)
        self.place = place
        self.move_to(self.spot)

    @property
    def side(self) -> int:
        """1 for the seat's right strip, and -1 for its left."""
        return 1 if self.place.local(self.spot)[0] > 0 else -1

    def move_to(self, point: Point) -> None:
        if math.isfinite(sum(point)):
            self.spot = nearest_flick_spot(self.place, point, SIZE_MM[self.piece.kind][0])

    @property
    def shot(self) -> Moving:
        return flicked(self.piece, self.spot, self.swayed_heading_deg, self.power * FULL_POWER_MM_S)


def flight(shot: Moving, far_mm: float, step_mm: float) -> list[Vector]:
    """Points on its way through the air, until it has gone that far or is back at its own level."""
    (x, y, z), (dx, dy, dz) = shot.pose[:3], shot.velocity_mm_s
    if dz <= 0:
        return []
    level_mm_s = math.hypot(dx, dy)
    lasts_s, step_s = min(far_mm / level_mm_s, 2 * dz / GRAVITY_MM_S2), step_mm / level_mm_s
    times_s = (lasts_s - n * step_s for n in reversed(range(math.ceil(lasts_s / step_s))))
    return [(x + dx * t, y + dy * t, z + dz * t - GRAVITY_MM_S2 * t * t / 2) for t in times_s]
