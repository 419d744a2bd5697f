"""Makes a show of a move, by the camera and the speed of the clock alone."""

import math

from match.table.forecast import Forecast, Omen
from match.table.session import TableSession
from physics.implosion.stepping import TICK_S
from physics.implosion.table import Phase
from scenes.engine.camera import CameraRig
from scenes.table.drawing import framing

# How many pieces must be at stake for a show. The last card always gets one.
_WORTH_A_SHOW = {Omen.FALL: 4, Omen.STRIKE: 3, Omen.NEAR_MISS: 4, Omen.WOBBLE: 6}
_TALL = 12
# Seconds as the players feel them.
_FLIGHT_S = 0.6
_GETTING_THERE_S = 0.35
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


class Director:
    """`keeps_camera` is for a move whose view was chosen beforehand."""

    def __init__(
        self,
        session: TableSession,
        forecast: Forecast,
        camera: CameraRig,
        *,
        is_finale: bool = False,
        keeps_camera: bool = False,
    ) -> None:
        self.forecast = forecast
        self.speed = 1.0
        self._session, self._camera, self._keeps_camera = session, camera, keeps_camera
        self._elapsed_s = self._slow_fall_s = 0.0
        self._skipped = self._has_pulled_back = False
        least = _WORTH_A_SHOW.get(forecast.omen, math.inf)
        self.is_a_show = is_finale or forecast.pieces >= least
        if self.is_a_show:
            self._frame(_FLIGHT_S if forecast.contact_s else _GETTING_THERE_S)

    def advance(self, dt_s: float) -> float:
        """Gives the seconds that the table's clock should run in this frame."""
        self._elapsed_s += dt_s
        self._notice_a_surprise()
        wanted = self._wanted_speed(dt_s) if self.is_a_show and not self._skipped else 1.0
        if self._camera.reduced_motion:
            wanted = max(wanted, _SLOWEST_WITH_REDUCED_MOTION)
        self.speed = min(wanted, self.speed + dt_s / _RECOVERY_S)
        return dt_s * self.speed

    def skip(self) -> None:
        self._skipped, self.speed = True, 1.0
        self._camera.skip()

    def _wanted_speed(self, dt_s: float) -> float:
        table, forecast = self._session.table, self.forecast
        since_contact_s = table.simulation.ticks * TICK_S - forecast.contact_s
        if table.phase is not Phase.MOVING or table.fallen[1:]:
            return 1.0
        if since_contact_s < -_BEFORE_CONTACT_S:
            # However long a frame is, it must not carry the cube past the moment of contact.
            return min(forecast.contact_s / _FLIGHT_S, -since_contact_s / max(dt_s, 1e-6), 1)
        if forecast.contact_s and since_contact_s < _AFTER_CONTACT_S:
            return _CREEPING
        if self._elapsed_s < _GETTING_THERE_S:
            return _CREEPING
        if self._top_is_falling() and self._slow_fall_s < _LONGEST_SLOW_FALL_S:
            self._slow_fall_s += dt_s
            few, many = _FALLING
            return few + (many - few) * min(forecast.pieces / _TALL, 1)
        return _SUSPENSE if since_contact_s < _SUSPENSE_S and not self._slow_fall_s else 1.0

    def _top_is_falling(self) -> bool:
        session, seat = self._session, self.forecast.seat
        top = session.position.columns[seat][-1]
        start, now = session.position.poses[top], session.table.simulation.poses.get(top)
        if now is None or now.z < start.z * _LANDED_SHARE + _GOING_MM:
            return False
        return math.dist(start[:3], now[:3]) > _GOING_MM

    def _notice_a_surprise(self) -> None:
        """A ricochet, or one tower falling on another, can't be foreseen."""
        if self._has_pulled_back or self._skipped:
            return
        for seat, pieces in framing.collapsing(self._session).items():
            expected = self.is_a_show and (seat == self.forecast.seat or self._slow_fall_s)
            if pieces > 1 and not expected:
                self._has_pulled_back = True
                self.forecast = Forecast(Omen.FALL, seat, pieces, self.forecast.way_deg)
                self.is_a_show = pieces >= _WORTH_A_SHOW[Omen.FALL]
                self._frame(_GETTING_THERE_S)
                return

    def _frame(self, seconds: float) -> None:
        if not self._keeps_camera:
            forecast, position = self.forecast, self._session.position
            framing.frame_tower(self._camera, position, forecast.seat, forecast.way_deg, seconds)
