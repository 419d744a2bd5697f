"""Lets a bot work the same hand, and the same clock, as a person."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from random import Random

from bots.implosion import flicking, placing
from bots.implosion.skill import SKILLS
from bots.implosion.view import SeatView
from match.implosion.session import BaseSession, Stage
from match.setup import Level
from rules.errors import SetupError


class Wish(Enum):
    # The table's clock should stand still.
    THINK = auto()
    TICK = auto()


def bot_move(session: BaseSession, level: Level) -> Iterator[Wish]:
    """Plays the piece on offer. The caller ticks the session after each TICK, and only then."""
    seat, hand, aim = session.actor, session.hand, session.aim
    if seat is None:
        return
    view, skill = SeatView.of(session, seat), SKILLS[level]
    chance = Random(f"bot {session.setup.seed} {session.move_count}")
    if aim:
        gesture = flicking.shoot(aim, flicking.choose(aim, view, skill, chance), skill, chance)
    elif hand:
        gesture = placing.place(hand, view, skill, chance)
    else:
        return
    for _ in gesture:
        yield Wish.TICK
        if session.stage is Stage.MOVING:
            return
    session.let_go()


def play_move(session: BaseSession, level: Level) -> None:
    for wish in bot_move(session, level):
        if wish is Wish.TICK:
            session.tick()
    session.finish_move()


def play_out(session: BaseSession, after_move: Callable[[], None] | None = None) -> None:
    """Plays a game of bots to its end."""
    while session.actor is not None:
        level = session.setup.seats[session.actor].bot
        if level is None:
            raise SetupError("every player must be a computer player, such as bot:normal")
        play_move(session, level)
        if after_move:
            after_move()
