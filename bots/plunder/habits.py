"""Play by rules of thumb. It is all that easy and normal do, and where hard starts from."""

from dataclasses import dataclass
from random import Random

from bots.plunder.attacks import attack
from bots.plunder.routes import Routes
from match.plunder.journeys import way_to
from rules.plunder.moves import FIGHT, PLUNDER, PLUNDERED, STOP, Action, Move
from rules.plunder.pieces import HOARD
from rules.plunder.state import Phase, State

EASY_SLIP_CHANCE = 0.2
EASY_SPLURGE_CHANCE = 0.25
RIVAL_SLIP_CHANCE = 0.06
# With `keep_drawing` a quarter's 1.75 takes a step and one turn, not a step and two and a half.
KEEP_DRAWING_PACE = 1.75


@dataclass(frozen=True, slots=True)
class PlayStyle:
    # What it expects a rival to gain in each turn of its own run for the hoard.
    rival_gain: float
    # Whether it looks for a quarter that it won't have to share.
    shuns_crowds: bool


HEEDLESS = PlayStyle(rival_gain=0.45, shuns_crowds=False)
CAUTIOUS = PlayStyle(rival_gain=0.45, shuns_crowds=True)
KEEN = PlayStyle(rival_gain=0.22, shuns_crowds=True)


def normal_move(state: State, routes: Routes, chance: Random) -> Move:
    if state.phase is Phase.GARRISON:
        # On the way to the treasury, where whoever is in front will meet them first.
        way = way_to(state, state.city.treasury)
        return state.table.garrisons[chance.choice(way[:-1] or way)]
    return attack(state, routes, chance) or sensible_move(state, routes)


def easy_move(state: State, routes: Routes, chance: Random) -> Move:
    """Grabs whatever is at hand, the hoard too, and now and then does something silly."""
    if state.phase is Phase.GARRISON:
        return chance.choice(state.table.garrisons)
    if chance.random() < EASY_SLIP_CHANCE:
        moves = state.legal_moves()
        if chance.random() >= EASY_SPLURGE_CHANCE:
            moves = [move for move in moves if move.is_free]
        return chance.choice(moves)
    here = state.here
    if here in state.goblins or here in state.razed:
        return sensible_move(state, routes, HEEDLESS)
    return PLUNDER


def erratic_move(state: State, routes: Routes, chance: Random) -> Move:
    """How hard imagines a capable rival. With no slips, it would count on their every whim."""
    move = attack(state, routes, chance) or sensible_move(state, routes)
    if chance.random() < RIVAL_SLIP_CHANCE and move.action is Action.MOVE:
        return state.table.steps[chance.choice(state.ways_from(state.here))]
    return move


def keen_move(state: State, routes: Routes, chance: Random) -> Move:
    return attack(state, routes, chance) or sensible_move(state, routes, KEEN)


def sensible_move(state: State, routes: Routes, style: PlayStyle = CAUTIOUS) -> Move:
    seat, table, treasury = state.turn, state.table, state.city.treasury
    here = state.heroes[seat]
    if state.is_drawing:
        return STOP if last_token_loses(state) else PLUNDER
    if here == treasury:
        loot = None if state.hoard_wins_for(seat) else routes.toward_loot(state, here)
        if here in state.goblins and (state.goblins_stop_heroes or loot is None):
            return _fight(state, routes)
        return PLUNDER if loot is None else table.steps[loot[0]]
    if here in state.goblins and (state.goblins_stop_heroes or here not in state.razed):
        return _fight(state, routes)
    if not _is_time_to_run(state, routes, style):
        if here not in state.razed:
            if style.shuns_crowds and state.heroes.count(here) > 1:
                return _step_ahead(state, routes) or PLUNDER
            return PLUNDER
        alone = style.shuns_crowds
        if loot := routes.toward_own_loot(state) if alone else routes.toward_loot(state, here):
            step, distance = loot
            if (
                distance == 1
                or not state.hoard_wins_for(seat)
                or distance < routes.steps_to_treasury(state)[here]
            ):
                return table.steps[step]
    return table.steps[routes.toward_treasury(state, here)]


def last_token_loses(state: State) -> bool:
    if sum(state.bag) > 1:
        return False
    after = state.copy()
    after.apply(PLUNDERED[state.loot_for(0)])
    return state.turn not in after.winners()


def _step_ahead(state: State, routes: Routes) -> Move | None:
    step, distance = routes.toward_own_loot(state) or (0, 0)
    is_empty = distance == 1 and step not in state.heroes and step not in state.goblins
    return state.table.steps[step] if is_empty else None


def _is_time_to_run(state: State, routes: Routes, style: PlayStyle) -> bool:
    """Whether the hoard would still win after the turns that it takes to get it."""
    rivals = state.worth.copy()
    lead = rivals.pop(state.turn) + HOARD - max(rivals)
    if lead <= 0:
        return False
    guards = state.goblins.get(state.city.treasury, 0)
    turns = routes.steps_to_treasury(state)[state.heroes[state.turn]] + guards
    pace = KEEP_DRAWING_PACE if state.options.keep_drawing else 1
    return lead > style.rival_gain * pace * turns


def _fight(state: State, routes: Routes) -> Move:
    """Sends the rest at a rival if there is one near, and otherwise out of the way."""
    here = state.here
    if not state.rest_flee_from(here):
        return FIGHT
    steps = routes.steps_to_treasury(state)
    to = max(state.city.neighbours[here], key=lambda end: (end in state.heroes, steps[end]))
    return state.table.routs[to]
