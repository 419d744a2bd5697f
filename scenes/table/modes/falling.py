"""The piece has been let go, and the table runs until it has been judged."""

from collections.abc import Callable

from panda3d.core import Vec3

from match.table.session import Played, TableSession
from scenes.table.director import Director
from scenes.table.drawing.arrangement import Poses
from scenes.table.modes.table_mode import TableMode
from scenes.table.view import TableView


class Falling(TableMode):
    def __init__(
        self,
        session: TableSession,
        view: TableView,
        director: Director,
        done: Callable[[Played], object],
    ) -> None:
        super().__init__(session.actor)
        self.director = director
        self._session, self._view, self._done = session, view, done

    def enter(self) -> None:
        self._view.director = self.director

    def exit(self) -> None:
        self._view.director = None

    @property
    def poses(self) -> Poses:
        return self._view.smoothed(self._session.poses)

    def sights(self) -> list[Vec3]:
        about = self.director.forecast.about if self.director.is_a_show else None
        return [self._session.position.imp_pose(about.owner).position] if about else []

    def advance(self, dt_s: float) -> None:
        session = self._session
        if self.hurry:
            self.director.skip()
        if session.release:
            self._view.run(
                dt_s, lambda: session.table, lambda: not session.tick(), hurry=bool(self.hurry)
            )
        if not session.release and session.latest:
            self._done(session.latest)

    def on_click(self) -> None:
        self.director.skip()
        self._session.skip_wait()
