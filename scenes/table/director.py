"""Makes a show of a blow or a collapse, by the camera and the speed of the clock alone."""

import math
from collections.abc import Callable, Sequence

from match.table.forecast import HIGH_MM, NEAR_MM, Forecast, Foreseen
from physics.engine.stepping import TICK_S
from physics.table.table import Table
from physics.world import Pose
from rules.events import Kind, Piece
from scenes.engine.camera import CameraRig

# How many pieces must be at stake for a show.
_WORTH_A_SHOW = {Foreseen.FALL: 4, Foreseen.STRIKE: 3, Foreseen.NEAR_MISS: 4, Foreseen.WOBBLE: 6}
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


def _is_coming_down(start: Pose, now: Pose) -> bool:
    has_landed = now.z < start.z * _LANDED_SHARE + _GOING_MM
    return start.z > HIGH_MM and not has_landed and math.dist(start[:3], now[:3]) > _GOING_MM


class Director:
    """Of what follows from one move. `frame` turns the camera to its forecast, in those seconds."""

    def __init__(
        self,
        table: Table,
        forecast: Forecast,
        camera: CameraRig,
        frame: Callable[["Director", float], None],
        *,
        is_finale: bool = False,
    ) -> None:
        self.forecast, self.first_poses = forecast, dict(table.poses)
        self.speed = 1.0
        self._table, self._camera, self._frame = table, camera, frame
        self._first_tick = table.ticks
        self._elapsed_s = self._slow_fall_s = 0.0
        self._skipped = self._has_looked_round = False
        has_imp = any(piece.kind is Kind.IMP for piece in forecast.at_stake)
        least = _WORTH_A_SHOW.get(forecast.foreseen, math.inf)
        self.is_a_show = is_finale or has_imp or len(forecast.at_stake) >= least
        if self.is_a_show:
            frame(self, FLIGHT_S if forecast.contact_s else GETTING_THERE_S)

    def advance(self, dt_s: float) -> None:
        """Sets the speed of the table's clock for this frame."""
        self._elapsed_s += dt_s
        first, now, wanted = self.first_poses, self._table.poses, 1.0
        table = self._table
        if not self._skipped and (moving := table.awake.keys() - table.hands.keys()):
            falling = [
                p for p in sorted(moving) if p in first and _is_coming_down(first[p], now[p])
            ]
            self._notice_a_surprise(falling)
            wanted = self._wanted_speed(len(falling), dt_s) if self.is_a_show else 1.0
        if self._camera.reduced_motion:
            wanted = max(wanted, _SLOWEST_WITH_REDUCED_MOTION)
        self.speed = min(wanted, self.speed + dt_s / _RECOVERY_S)

    def skip(self) -> None:
        self._skipped, self.speed = True, 1.0
        self._camera.skip()

    def _notice_a_surprise(self, falling: Sequence[Piece]) -> None:
        """A ricochet, or one thing falling on another, can't be foreseen."""
        first, about = self.first_poses, self.forecast.about
        if self.is_a_show and about:
            falling = [p for p in falling if math.dist(first[p][:2], first[about][:2]) > NEAR_MM]
        is_worth_a_show = not self.is_a_show and len(falling) >= _WORTH_A_SHOW[Foreseen.FALL]
        is_worth_a_look = len(falling) > 1 and not (self._has_looked_round or self._slow_fall_s)
        if is_worth_a_show or is_worth_a_look:
            self._has_looked_round, self.is_a_show = True, self.is_a_show or is_worth_a_show
            self.forecast = Forecast(Foreseen.FALL, falling[0], falling, self.forecast.way_deg)
            self._frame(self, GETTING_THERE_S)

    def _wanted_speed(self, falling: int, dt_s: float) -> float:
        contact_s = self.forecast.contact_s
        since_contact_s = (self._table.ticks - self._first_tick) * TICK_S - contact_s
        if since_contact_s < -_BEFORE_CONTACT_S:
            # However long a frame is, it must not carry the piece past the moment of contact.
            return min(contact_s / FLIGHT_S, -since_contact_s / max(dt_s, 1e-6), 1)
        if (contact_s and since_contact_s < _AFTER_CONTACT_S) or self._elapsed_s < GETTING_THERE_S:
            return _CREEPING
        if falling and self._slow_fall_s < _LONGEST_SLOW_FALL_S:
            self._slow_fall_s += dt_s
            few, many = _FALLING
            return few + (many - few) * min(max(len(self.forecast.at_stake), falling) / _TALL, 1)
        return _SUSPENSE if since_contact_s < _SUSPENSE_S and not self._slow_fall_s else 1.0
