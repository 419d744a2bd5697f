"""Runs one move on the table's clock, with a bot at the hand if it is a bot's go."""

from collections.abc import Callable, Iterator

from bots.implosion.driver import Wish, bot_move
from match.implosion.session import Played, Session
from scenes.implosion.clock import TableClock


class MoveRunner:
    def __init__(self, session: Session, on_release: Callable[[], None]) -> None:
        # Set while the camera gets into place for something that must be seen.
        self.is_held = False
        self._session = session
        self._on_release: Callable[[], None] | None = on_release
        self._clock = TableClock()
        level = None if session.actor is None else session.setup.seats[session.actor].bot
        self._bot: Iterator[Wish] = bot_move(session, level) if level else iter(())

    def run(self, dt_s: float, *, hurry: bool) -> Played | None:
        """Gives the move, once it has been judged."""
        session = self._session
        for _tick in self._clock.ticks(dt_s, hurry=hurry):
            if not session.release and not self._bot_is_ready():
                break
            if session.release and self._on_release:
                self._on_release()
                self._on_release = None
            if self.is_held:
                break
            if session.tick():
                return session.latest
        return None

    def _bot_is_ready(self) -> bool:
        """Lets a bot think for as long as a frame can spare, or work its hand for one tick."""
        return any(next(self._bot, None) is not Wish.THINK for _slice in self._clock.slices())
