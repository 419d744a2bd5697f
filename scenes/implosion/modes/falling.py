"""The piece has been let go, and the table runs until it has been judged."""

from collections.abc import Callable

from match.implosion.session import BaseSession, Played
from scenes.engine.camera import CameraRig
from scenes.implosion.clock import TableClock
from scenes.implosion.drawing import framing
from scenes.input.actions import KeyAction
from scenes.input.events import Pointer
from scenes.play.modes import Mode


class Falling(Mode):
    def __init__(
        self, session: BaseSession, camera: CameraRig, done: Callable[[Played], object]
    ) -> None:
        super().__init__(session.actor)
        self._session, self._camera, self._done = session, camera, done
        self._clock = TableClock()
        self._pulled_back = False

    def advance(self, dt_s: float) -> None:
        session = self._session
        for _tick in self._clock.ticks(dt_s, hurry=bool(self.hurry)):
            if not session.release or session.tick():
                break
        if not session.release and session.latest:
            self._done(session.latest)
        elif not self._pulled_back and (seat := framing.collapsing_seat(session)) is not None:
            self._pulled_back = True
            framing.frame_stacks(self._camera, session.position, [seat], 0.4)

    def on_pointer(self, event: Pointer) -> None:
        if event.is_click:
            self._session.skip_wait()

    def on_action(self, action: KeyAction) -> None:
        if action is KeyAction.CONFIRM:
            self._session.skip_wait()
