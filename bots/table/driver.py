"""Lets a bot work the same hand, and the same clock, as a person."""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto

from match.setup import Level
from match.table.session import Stage, TableSession
from rules.errors import SetupError


class Wish(Enum):
    # The table's clock should stand still.
    THINK = auto()
    TICK = auto()


def perform(session: TableSession, gesture: Iterable[None]) -> Iterator[Wish]:
    """Lets go when the gesture ends, unless it has knocked something down by then."""
    for _ in gesture:
        yield Wish.TICK
        if session.stage is Stage.MOVING:
            return
    session.let_go()


def play_wishes(session: TableSession, wishes: Iterable[Wish]) -> None:
    """One move, to its result."""
    for wish in wishes:
        if wish is Wish.TICK:
            session.tick()
    session.finish_move()


def play_to_the_end(
    session: TableSession,
    bot_move: Callable[[Level], Iterable[Wish]],
    after_move: Callable[[], None] | None,
) -> None:
    while session.actor is not None:
        level = session.setup.seats[session.actor].bot
        if level is None:
            raise SetupError("every player must be a computer player, such as bot:normal")
        play_wishes(session, bot_move(level))
        if after_move:
            after_move()
