"""Lets a bot work the same hand, and the same clock, as a person."""

from collections.abc import Callable, Iterable, Iterator

from match.setup import Level
from match.table.session import Stage, TableSession
from rules.errors import SetupError


def perform(session: TableSession, gesture: Iterable[None]) -> Iterator[None]:
    """Lets go when the gesture ends, unless it has knocked something down by then."""
    for _ in gesture:
        yield
        if session.stage is Stage.MOVING:
            return
    session.let_go()


def play_through(session: TableSession, ticks: Iterable[None]) -> None:
    """One move, to its result."""
    for _ in ticks:
        session.tick()
    session.finish_move()


def play_to_the_end(
    session: TableSession,
    bot_move: Callable[[Level], Iterable[None]],
    after_move: Callable[[], None] | None,
) -> None:
    while session.actor is not None:
        level = session.setup.seats[session.actor].bot
        if level is None:
            raise SetupError("every player must be a computer player, such as bot:normal")
        play_through(session, bot_move(level))
        if after_move:
            after_move()
