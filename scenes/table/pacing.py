"""How fast the table's clock runs through a blow and a collapse, to make a show of them."""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple

from physics.world import Pose
from scenes.engine.camera import CameraRig

_TALL = 12
# Seconds as the players feel them.
FLIGHT_S = 0.6
GETTING_THERE_S = 0.35
_LONGEST_SLOW_FALL_S = 2.6
_RECOVERY_S = 0.35
# Seconds by the table's clock.
_BEFORE_CONTACT_S = 0.025
_AFTER_CONTACT_S = 0.04
_SUSPENSE_S = 0.25
# Speeds of the clock.
_CREEPING = 0.12
_SUSPENSE = 0.5
_FALLING = (0.55, 0.2)
_SLOWEST_WITH_REDUCED_MOTION = 0.5
# The top of a tower is going once it has moved this far, and has landed below this share of it.
_GOING_MM = 5.0
_LANDED_SHARE = 0.2


class Cue(NamedTuple):
    """How far a show has got. Its times are by the table's clock."""

    now_s: float
    # When a flicked piece arrives. It is 0 if there is none.
    contact_s: float
    pieces_at_stake: int
    is_falling: bool


def is_coming_down(start: Pose, now: Pose | None) -> bool:
    if now is None or now.z < start.z * _LANDED_SHARE + _GOING_MM:
        return False
    return math.dist(start[:3], now[:3]) > _GOING_MM


class Pacing(ABC):
    def __init__(self, camera: CameraRig) -> None:
        self.speed = 1.0
        self.is_a_show = False
        self._camera = camera
        self._elapsed_s = self._slow_fall_s = 0.0
        self._skipped = False

    @abstractmethod
    def _cue(self) -> Cue | None:
        """None once there is no more to see."""

    @abstractmethod
    def _notice_a_surprise(self) -> None:
        """A ricochet, or one thing falling on another, can't be foreseen."""

    def advance(self, dt_s: float) -> float:
        """Gives the seconds that the table's clock should run in this frame."""
        self._elapsed_s += dt_s
        if not self._skipped:
            self._notice_a_surprise()
        cue = self._cue() if self.is_a_show and not self._skipped else None
        wanted = self._wanted_speed(cue, dt_s) if cue else 1.0
        if self._camera.reduced_motion:
            wanted = max(wanted, _SLOWEST_WITH_REDUCED_MOTION)
        self.speed = min(wanted, self.speed + dt_s / _RECOVERY_S)
        return dt_s * self.speed

    def skip(self) -> None:
        self._skipped, self.speed = True, 1.0
        self._camera.skip()

    def _wanted_speed(self, cue: Cue, dt_s: float) -> float:
        since_contact_s = cue.now_s - cue.contact_s
        if since_contact_s < -_BEFORE_CONTACT_S:
            # However long a frame is, it must not carry the cube past the moment of contact.
            return min(cue.contact_s / FLIGHT_S, -since_contact_s / max(dt_s, 1e-6), 1)
        if cue.contact_s and since_contact_s < _AFTER_CONTACT_S:
            return _CREEPING
        if self._elapsed_s < GETTING_THERE_S:
            return _CREEPING
        if cue.is_falling and self._slow_fall_s < _LONGEST_SLOW_FALL_S:
            self._slow_fall_s += dt_s
            few, many = _FALLING
            return few + (many - few) * min(cue.pieces_at_stake / _TALL, 1)
        return _SUSPENSE if since_contact_s < _SUSPENSE_S and not self._slow_fall_s else 1.0
