"""Plays the computer's seats of a match."""

from collections.abc import Callable, Iterator
from random import Random

from bots.plunder.thinking import Thought
from bots.table.flicking import draw_back
from bots.table.skill import SKILLS, as_judged
from match.plunder.game import PlunderMatch
from match.plunder.ring_fight import RingFight
from match.setup import Level
from physics.plunder.ring import JUST_RIGHT
from rules.errors import SetupError, translatable
from rules.plunder.moves import Action, Move


def start_thinking(match: PlunderMatch, level: Level) -> Thought:
    easy_seats = [number for number, seat in enumerate(match.setup.seats) if seat.bot is Level.EASY]
    return Thought(match.state, level, _chance(match), easy_seats)


def flick(fight: RingFight, level: Level) -> Iterator[None]:
    """Up to letting go. The caller ticks the aim after each yield."""
    skill, chance = SKILLS[level], Random(f"bot {fight.seed}")
    return draw_back(fight.aim, 0, as_judged(JUST_RIGHT, skill, chance), skill, chance)


def with_a_flick(match: PlunderMatch, move: Move, level: Level) -> Move:
    """That fight, with its result."""
    fight = RingFight(match, move)
    for _tick in flick(fight, level):
        fight.aim.tick()
    return fight.let_go() or move


def play_out(match: PlunderMatch, after_move: Callable[[], None] | None = None) -> None:
    """Plays a table of bots to the end. With no table to throw dice on, they draw lots to start."""
    while not match.is_over:
        if match.actor is None:
            move = Move(Action.FIRST, seat=_chance(match).randrange(match.state.players))
        elif level := match.setup.seats[match.actor].bot:
            move = start_thinking(match, level).finish()
            if match.state.needs_a_flick(move):
                move = with_a_flick(match, move, level)
        else:
            raise SetupError(translatable("Only computer players can play by themselves"))
        match.play(move)
        if after_move:
            after_move()


def _chance(match: PlunderMatch) -> Random:
    # A stream of its own, which tells nothing about the bag's, and which a resumed game repeats.
    return Random(f"bot {match.setup.seed} {match.move_count}")
