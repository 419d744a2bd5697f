"""A piece is on offer, and a person or a bot is working it."""

from collections.abc import Callable, Iterator

from panda3d.core import Vec3

from match.table.session import TableSession
from scenes.play.modes import Done
from scenes.table.clock import TableClock
from scenes.table.drawing.arrangement import Poses
from scenes.table.gestures.flick import Flicking, along_the_arrow
from scenes.table.gestures.gesture import DOZE_AFTER_S, Gesture
from scenes.table.gestures.place import Placing
from scenes.table.modes.table_mode import TableMode


class InHand(TableMode):
    """By itself, it only shows the piece, as while a lesson is read. `done` follows its release."""

    shows_offer = True

    def __init__(self, session: TableSession, done: Done) -> None:
        super().__init__(session.actor)
        self._session, self._done = session, done
        self._offer = session.offer
        self._clock = TableClock()

    @property
    def _is_held(self) -> bool:
        return self._session.offer is self._offer and not self._session.release

    @property
    def poses(self) -> Poses:
        return self._session.poses

    def sights(self) -> list[Vec3]:
        session = self._session
        if not session.aim or self.seat is None:
            return []
        imps = map(session.position.imp_pose, session.rivals_of(self.seat))
        return [*along_the_arrow(session.aim, self.gesture), *(pose.position for pose in imps)]

    def advance(self, dt_s: float) -> None:
        if self._is_held:
            self._work(dt_s)
        if not self._is_held:
            self._done()

    def _work(self, dt_s: float) -> None:
        pass

    def _run_clock(self, dt_s: float, prepare: Callable[[], object] = lambda: None) -> None:
        session, hurry = self._session, bool(self.hurry)
        for _tick in self._clock.ticks(dt_s, lambda: session.table, hurry=hurry, prepare=prepare):
            if self._is_held:
                session.tick()
            if not self._is_held:
                break


class PersonPlaying(InHand):
    """Placing or aiming, by its gesture."""

    is_worked = True
    gesture: Placing | Flicking

    def __init__(self, session: TableSession, gesture: Placing | Flicking, done: Done) -> None:
        super().__init__(session, done)
        self.gesture = gesture

    @property
    def worked(self) -> Gesture | None:
        return self.gesture if self._is_held else None

    def exit(self) -> None:
        self.gesture.cancel()

    def _work(self, dt_s: float) -> None:
        self.gesture.advance(dt_s)
        if self._is_held and self.gesture.idle_s < DOZE_AFTER_S:
            self._run_clock(dt_s)


class PlayingItself(InHand):
    """`player` works the hand, and yields once a tick."""

    is_worked = True

    def __init__(self, session: TableSession, player: Iterator[object], done: Done) -> None:
        super().__init__(session, done)
        self._player = player

    def _work(self, dt_s: float) -> None:
        self._run_clock(dt_s, lambda: next(self._player, None))
