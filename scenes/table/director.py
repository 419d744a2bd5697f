"""Makes a show of a move, by the camera and the speed of the clock alone."""

import math

from match.table.forecast import Forecast, Omen
from match.table.session import TableSession
from physics.engine.stepping import TICK_S
from physics.seats.table import Phase
from scenes.engine.camera import CameraRig
from scenes.table.drawing import framing
from scenes.table.pacing import FLIGHT_S, GETTING_THERE_S, Cue, Pacing, is_coming_down

# How many pieces must be at stake for a show. The last card always gets one.
_WORTH_A_SHOW = {Omen.FALL: 4, Omen.STRIKE: 3, Omen.NEAR_MISS: 4, Omen.WOBBLE: 6}


class Director(Pacing):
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
        super().__init__(camera)
        self._session, self._keeps_camera = session, keeps_camera
        self._has_pulled_back = False
        least = _WORTH_A_SHOW.get(forecast.omen, math.inf)
        self.is_a_show = is_finale or forecast.pieces >= least
        if self.is_a_show:
            self._frame(FLIGHT_S if forecast.contact_s else GETTING_THERE_S)

    def _cue(self) -> Cue | None:
        table, position, forecast = self._session.table, self._session.position, self.forecast
        if table.phase is not Phase.MOVING or table.fallen[1:]:
            return None
        top = position.columns[forecast.seat][-1]
        is_falling = is_coming_down(position.poses[top], table.simulation.poses.get(top))
        return Cue(table.simulation.ticks * TICK_S, forecast.contact_s, forecast.pieces, is_falling)

    def _notice_a_surprise(self) -> None:
        if self._has_pulled_back:
            return
        for seat, pieces in framing.collapsing(self._session).items():
            expected = self.is_a_show and (seat == self.forecast.seat or self._slow_fall_s)
            if pieces > 1 and not expected:
                self._has_pulled_back = True
                self.forecast = Forecast(Omen.FALL, seat, pieces, self.forecast.way_deg)
                self.is_a_show = pieces >= _WORTH_A_SHOW[Omen.FALL]
                self._frame(GETTING_THERE_S)
                return

    def _frame(self, seconds: float) -> None:
        if not self._keeps_camera:
            forecast, position = self.forecast, self._session.position
            framing.frame_tower(self._camera, position, forecast.seat, forecast.way_deg, seconds)
