"""Imp Siege with steady hands and chosen cards."""

from dataclasses import replace

from match.catalogue import Game
from match.setup import Steadiness, setup_for
from match.siege.game import SiegeMatch
from physics.pieces.plane import heading_deg
from rules.events import Kind
from rules.siege.cards import building, flicking
from rules.siege.state import USUAL_OPTIONS
from rules.siege.terms import Terms

CUBES = building(Kind.CUBE, Kind.CUBE)
BRICK = building(Kind.BRICK)
STONE = flicking(Kind.STONE)
WALL = (0, 100)


class Stacked(SiegeMatch):
    """The first place always has the next card of `script`, and the others have cubes."""

    def __init__(self, setup, script, options=USUAL_OPTIONS, **terms):
        seats = len(setup.seats)
        self._script = [*script, *[CUBES] * (-len(script) % seats)]
        deck = (*self._script, *[CUBES] * (2 * len(self._script) + 3))
        super().__init__(setup, options, Terms(deck, len(self._script) // seats, 2, 12, 1, **terms))

    def _cards_for(self, seed, state):
        return (self._script[state.turns_played], CUBES, CUBES) if state.needs_a_card else ()


def steady(names, seed=1):
    setup = setup_for(Game.SIEGE, names, seed)
    return replace(setup, seats=tuple(replace(s, hand=Steadiness.STEADY) for s in setup.seats))


def new_game(*script, seats=2, options=USUAL_OPTIONS, **terms):
    return Stacked(steady([f"P{n}" for n in range(seats)]), script, options, **terms)


def hover(match, spot=None, way_up=None, ticks=90):
    """`spot` is from the player's mark. With none, the piece is over their tower."""
    if not match.state.turn:
        match.take(0)
    hand = match.hand
    if way_up is not None:
        hand.turn_up(way_up)
    if spot:
        hand.steer(hand.place.point(*spot))
    for _ in range(ticks):
        match.tick()


def let_go(match, spot=None, way_up=None):
    hover(match, spot, way_up)
    match.hand.lowering = True
    for _ in range(45):
        match.tick()
    return match.let_go()


def place(match, spot=None, way_up=None):
    assert let_go(match, spot, way_up)
    return match.finish_move()


def build(match):
    """A whole turn, all on the tower."""
    seat = match.actor
    while match.actor == seat:
        place(match)


def flick(match, seat, power=0.6, side=1):
    match.take(0)
    aim = match.aim
    aim.move_to(aim.place.point(100 * side, 25))
    aim.pull(heading_deg(aim.spot, match.position.imp_pose(seat)[:2]), power)
    assert match.let_go()
    return match.finish_move()
