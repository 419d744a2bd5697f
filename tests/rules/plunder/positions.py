"""A small town, and positions in it, for the tests of every layer."""

from rules.plunder.city import City, Quarter
from rules.plunder.moves import read_move, write_move
from rules.plunder.pieces import GOBLINS, Options
from rules.plunder.referee import push
from rules.plunder.state import Phase, State

# Roads run A-B-C-D-T. Alleys join A to C, and B to the treasury.
TOWN = City(
    "Town",
    [Quarter(name, f"Quarter {name}", x, x % 2) for x, name in enumerate("ABCDT")],
    start="A",
    treasury="T",
    blue=[("A", "B"), ("C", "B"), ("C", "D"), ("D", "T")],
    yellow=[("A", "C"), ("B", "T")],
)


def position(heroes="AAA", goblins=None, worth=None, razed="", bag=None, kills=None, **options):
    """A game under way in TOWN, with seat 0 to move."""
    state = State(TOWN, len(heroes), Options(**options))
    state.phase = Phase.PLAY
    state.heroes = [TOWN.index[name] for name in heroes]
    state.goblins = {TOWN.index[name]: count for name, count in (goblins or {}).items()}
    state.supply = GOBLINS - sum(state.goblins.values())
    state.razed = frozenset(TOWN.index[name] for name in razed)
    state.worth = worth or state.worth
    state.kills = kills or state.kills
    state.bag = bag or state.bag
    return state


def play(state, *moves):
    for move in moves:
        push(state, read_move(move, state.city))
    return state


def legal(state, verb=""):
    moves = (write_move(move, state.city) for move in state.legal_moves())
    return sorted(move for move in moves if move.startswith(verb))


def stacks(state):
    return {state.city.quarters[place].id: count for place, count in state.goblins.items()}
