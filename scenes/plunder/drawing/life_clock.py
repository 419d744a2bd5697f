"""The clock of smoke and fidgeting. It runs down, so that a waiting game draws nothing."""

from match.settings import Quality
from scenes.engine.host import Host

AWAKE_S = 7.0
# This preset is for machines on which every frame is dear.
AWAKE_ON_LOW_S = 3.0
RUNNING_DOWN_S = 1.0
FRAME_S = 1 / 15


class LifeClock:
    def __init__(self, app: Host) -> None:
        self._app = app
        self.time_s = 0.0
        self._left_alone_s = 0.0

    def wake(self) -> None:
        self._left_alone_s = 0.0

    def advance(self, dt_s: float) -> None:
        settings = self._app.settings
        self._left_alone_s += dt_s
        awake_s = AWAKE_ON_LOW_S if settings.quality is Quality.LOW else AWAKE_S
        if self._left_alone_s < awake_s and not settings.reduced_motion:
            self.time_s += dt_s * min((awake_s - self._left_alone_s) / RUNNING_DOWN_S, 1)
            self._app.redraw(FRAME_S)
