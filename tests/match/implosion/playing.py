"""A steady person's moves, made through the same hand as the mouse's."""

import json
from dataclasses import replace

from match.catalogue import Game
from match.implosion.game import ImplosionMatch
from match.record import encode, read_match, to_document
from match.setup import Colour, Seat, Setup, Steadiness
from physics.pieces.plane import heading_deg
from tests.rules.implosion.test_play import deck_from

STACKING = [(seat, number) for seat in (0, 1) for number in (6, 5, 4, 3, 2)]


def new_game(*first, seats=2, hand=Steadiness.STEADY, undo=True):
    players = tuple(Seat(f"P{n}", colour, hand) for n, colour in enumerate(Colour))
    return ImplosionMatch(Setup(Game.IMPLOSION, players[:seats], 1, undo), deck_from(seats, *first))


def with_bot(match, seat, level="normal"):
    seats = list(match.setup.seats)
    seats[seat] = replace(seats[seat], name=f"bot:{level}")
    match.setup = replace(match.setup, seats=tuple(seats))
    return match


def ticks(match, count):
    for _ in range(count):
        match.tick()


def lower(match, x_mm=0.0, y_mm=0.0):
    hand = match.hand
    hand.steer((hand.centre[0] + x_mm, hand.centre[1] + y_mm))
    ticks(match, 20)
    hand.lowering = True
    ticks(match, 45)


def place(match, x_mm=0.0, y_mm=0.0):
    lower(match, x_mm, y_mm)
    assert match.let_go()
    return match.finish_move()


def flick(match, target, power):
    match.aim.pull(heading_deg(match.aim.spot, target), power)
    assert match.let_go()
    return match.finish_move()


def imp_at(match, seat):
    return match.position.poses[match.position.columns[seat][0]][:2]


def graze_screen(match):
    rival = (match.actor + 1) % len(match.screens)
    return flick(match, match.position.place(rival).point(-70, -15), 0.5)


def tied_game(seats=2, cubes=3):
    """Each keeps only its last few cubes, so that the game is quick and ends level."""
    match = new_game(seats=seats)
    tried = [0] * seats
    while match.state.card:
        if match.aim:
            graze_screen(match)
        else:
            tried[match.actor] += 1
            place(match, 0 if tried[match.actor] > 20 - cubes else 11)
    return match


def as_json(match):
    """Without its identity, whose date moves on with every change."""
    document = json.loads(encode(to_document(match)))
    return {key: value for key, value in document.items() if key != "identity"}


def reopened(match, folder):
    path = folder / "game.json"
    path.write_text(json.dumps(match if isinstance(match, dict) else as_json(match)))
    return read_match(path)
