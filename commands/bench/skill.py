"""Whether IMPlosion rewards skill: what `simulate` can't show. All players here are models."""

from collections import Counter
from dataclasses import replace
from functools import cache

import msgspec

from bots.implosion.driver import play_move, play_out
from commands.bench.tricks import TRICKS, play_trick
from match.catalogue import Game
from match.implosion.fitting import FITTING_TRIES, clumsiness, suggested_hand
from match.implosion.game import ImplosionMatch
from match.implosion.practice import PLAYER, Practice
from match.record import encode
from match.setup import Colour, Level, Seat, Setup, Steadiness, setup_for
from physics.pieces.plane import heading_deg
from rules.implosion.state import SUDDEN_DEATH_ROUNDS

_FIRST_CUBES = 3
_OFF_THE_EDGE_MM = 11.0
_LOWERING_TICKS = 65


def trick_wins(name: str, seed: int) -> float:
    """One game of a trick against the hard bot: 1, 0 or a shared ½. Seats go by turns."""
    match, seat = ImplosionMatch(setup_for(Game.IMPLOSION, ["a", "b"], seed)), seed % 2
    while not match.is_over:
        if match.actor == seat:
            play_trick(match, TRICKS[name])
        else:
            play_move(match, Level.HARD)
    return (seat in match.winners) / len(match.winners)


def first_cubes_that_stay(stacks: int, seed: int) -> float:
    """Of the easy bot's first three on a bare imp, with the Gentle hand."""
    stayed = 0
    for number in range(stacks):
        practice = Practice(Seat("", Colour.RED, Steadiness.GENTLE), seed=seed + number)
        for _ in range(_FIRST_CUBES):
            play_move(practice, Level.EASY)
        stayed += len(practice.position.stacks[PLAYER])
    return stayed / stacks / _FIRST_CUBES


def hands_suggested(level: Level, lessons: int, seed: int) -> Counter[str]:
    hands = Counter[str]()
    for number in range(lessons):
        practice, tries = Practice(Seat("", Colour.RED), seed=seed + number), []
        for hand, count in FITTING_TRIES:
            practice.change_hand(PLAYER, hand)
            for _ in range(count):
                play_move(practice, level)
                assert practice.latest
                tries.append(clumsiness(practice.latest, hand))
            if suggested_hand(tries) is Steadiness.STEADY:
                break
        hands[suggested_hand(tries).value] += 1
    return hands


def reaches_the_last_round(seed: int) -> bool:
    """One sudden death between hard bots with Steady hands, from a tie at 0, 5, 10 or 20."""
    setup, saved = _tie((0, 5, 10, 20)[seed % 4])
    match = ImplosionMatch.restore(replace(setup, seed=seed), msgspec.json.decode(saved))
    play_out(match)
    return match.statistics()["sudden_death_rounds"] == SUDDEN_DEATH_ROUNDS


@cache
def _tie(cubes: int) -> tuple[Setup, bytes]:
    seats = tuple(Seat("bot:hard", colour, Steadiness.STEADY) for colour in list(Colour)[:2])
    match, tried = ImplosionMatch(Setup(Game.IMPLOSION, seats, 1)), Counter[int]()
    while (seat := match.actor) is not None and match.state.card:
        if match.aim:
            wing = match.position.place(1 - seat).point(-70, -15)
            match.aim.pull(heading_deg(match.aim.spot, wing), 0.5)
        elif hand := match.hand:
            tried[seat] += 1
            hand.steer((hand.centre[0] + _OFF_THE_EDGE_MM * (tried[seat] > cubes), hand.centre[1]))
            hand.lowering = True
            for _ in range(_LOWERING_TICKS):
                match.tick()
        match.let_go()
        match.finish_move()
    if list(match.scores) != [cubes] * 2:
        raise RuntimeError(f"a tie at {cubes} was wanted, not {match.scores}")
    return match.setup, encode(match.saved_keys())
