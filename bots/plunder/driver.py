"""Plays the computer's seats of a match."""

from collections.abc import Callable
from random import Random

from bots.plunder.thinking import Thought
from match.plunder.game import PlunderMatch
from match.setup import Level
from rules.errors import SetupError, translatable
from rules.plunder.moves import Action, Move


def start_thinking(match: PlunderMatch, level: Level) -> Thought:
    easy_seats = [number for number, seat in enumerate(match.setup.seats) if seat.bot is Level.EASY]
    return Thought(match.state, level, _chance(match), easy_seats)


def play_out(match: PlunderMatch, after_move: Callable[[], None] | None = None) -> None:
    """Plays a table of bots to the end. With no table to throw dice on, they draw lots to start."""
    while not match.is_over:
        if match.actor is None:
            move = Move(Action.FIRST, seat=_chance(match).randrange(match.state.players))
        elif level := match.setup.seats[match.actor].bot:
            move = start_thinking(match, level).finish()
        else:
            raise SetupError(translatable("Only computer players can play by themselves"))
        match.play(move)
        if after_move:
            after_move()


def _chance(match: PlunderMatch) -> Random:
    # A stream of its own, which tells nothing about the bag's, and which a resumed game repeats.
    return Random(f"bot {match.setup.seed} {match.move_count}")
