"""The piece has been let go, and the table runs until it has been judged."""

from collections.abc import Callable

from panda3d.core import Vec3

from match.table.session import Played, TableSession
from scenes.table.clock import TableClock
from scenes.table.director import Director
from scenes.table.drawing.arrangement import Poses
from scenes.table.modes.table_mode import TableMode


class Falling(TableMode):
    def __init__(
        self, session: TableSession, director: Director, done: Callable[[Played], object]
    ) -> None:
        super().__init__(session.actor)
        self.director = director
        self._session, self._done = session, done
        self._clock = TableClock()
        self._tick_before = session.poses

    @property
    def poses(self) -> Poses:
        """In slow motion a tick lasts several frames, so these lie between the last two ticks."""
        now = self._session.poses
        return now if self.director.speed == 1 else self._clock.between(self._tick_before, now)

    @property
    def clock_speed(self) -> float:
        return self.director.speed

    def sights(self) -> list[Vec3]:
        position, seat = self._session.position, self.director.forecast.seat
        return [position.imp_pose(seat).position] if self.director.is_a_show else []

    def advance(self, dt_s: float) -> None:
        session = self._session
        if self.hurry:
            self.director.skip()
        table_s = self.director.advance(dt_s) if session.release else 0
        for _tick in self._clock.ticks(table_s, hurry=bool(self.hurry)):
            if self.director.speed < 1:
                self._tick_before = session.poses
            if not session.release or session.tick():
                break
        if self.director.speed == 1:
            self._tick_before = session.poses
        if not session.release and session.latest:
            self._done(session.latest)

    def on_click(self) -> None:
        self.director.skip()
        self._session.skip_wait()
