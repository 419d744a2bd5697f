"""Has a bot play IMPlosion."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from bots.implosion import flicking, placing
from bots.table.driver import perform, play_through, play_to_the_end
from bots.table.flicking import shoot
from bots.table.skill import SKILLS
from bots.table.view import SeatView
from match.setup import Level
from match.table.session import TableSession
from physics.implosion.hand import StackHand


def bot_move(session: TableSession, level: Level) -> Iterator[None]:
    """Plays the piece on offer. The caller ticks the session after each yield."""
    seat, hand, aim = session.actor, session.hand, session.aim
    if seat is None:
        return
    view, skill = SeatView.of(session, seat), SKILLS[level]
    chance = Random(f"bot {session.setup.seed} {session.move_count}")
    if aim:
        gesture = shoot(aim, flicking.choose(aim, view, skill, chance), skill, chance)
    elif isinstance(hand, StackHand):
        gesture = placing.place(hand, view, skill, chance)
    else:
        return
    yield from perform(session, gesture)


def play_move(session: TableSession, level: Level) -> None:
    play_through(session, bot_move(session, level))


def play_out(session: TableSession, after_move: Callable[[], None] | None = None) -> None:
    """Plays a game of bots to its end."""
    play_to_the_end(session, partial(bot_move, session), after_move)
