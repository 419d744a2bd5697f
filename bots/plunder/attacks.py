"""When it pays to bribe or hire: a rival is about to take the hoard, and can be made too late."""

from collections.abc import Iterator
from random import Random

from bots.plunder.routes import Routes
from rules.plunder.moves import Move
from rules.plunder.pieces import BAND, BRIBE_PRICE, HIRE_PRICE, HOARD
from rules.plunder.state import State

# A rival who is further from the treasury than this may yet be overtaken by plundering.
THREAT_STEPS = 4
# How often it pays to wait. Two who always did would pay until both were poor.
NERVE = 0.55


def attack(state: State, routes: Routes, chance: Random) -> Move | None:
    """Never at a price that would leave the hoard too little to win with."""
    seat, worth = state.turn, state.worth[state.turn]
    if worth < BRIBE_PRICE or state.is_drawing or (turns := _turns_in_hand(state, routes)) is None:
        return None
    richest = max(each for rival, each in enumerate(state.worth) if rival != seat)
    purse = min(worth, worth + HOARD - richest - 1)
    if state.here == state.city.treasury:
        return _pass_the_last_guard(state, purse) if chance.random() < NERVE else None
    late_by = routes.steps_to_treasury(state)[state.here] - turns
    if late_by <= 0:
        return None
    return next((move for move, delay in _purchases(state, purse) if delay > late_by), None)


def _turns_in_hand(state: State, routes: Routes) -> int | None:
    """Until the guards are beaten, if a rival who would win by the hoard is that near."""
    steps = routes.steps_to_treasury(state)
    near = [
        steps[place]
        for rival, place in enumerate(state.heroes)
        if steps[place] <= THREAT_STEPS and rival != state.turn and state.hoard_wins_for(rival)
    ]
    return min(near) + state.goblins.get(state.city.treasury, 0) if near else None


def _pass_the_last_guard(state: State, purse: int) -> Move | None:
    """Whoever beats it hands the hoard to the next hero there. To pay is also a way to wait."""
    treasury = state.city.treasury
    guards, heroes = state.goblins.get(treasury, 0), state.heroes.count(treasury)
    if not 0 < guards < heroes:
        return None
    purchases = _purchases(state, purse)
    return next((move for move, added in purchases if (guards + added + 1) % heroes == 0), None)


def _purchases(state: State, purse: int) -> Iterator[tuple[Move, int]]:
    """Each with the guards that it adds. The cheapest come first, and those at the leader."""
    treasury, goblins = state.city.treasury, state.goblins
    rivals = (seat for seat in range(state.players) if seat != state.turn)
    targets = [state.heroes[seat] for seat in sorted(rivals, key=state.worth.__getitem__)]
    if purse >= BRIBE_PRICE:
        bribes = [move for each in goblins if each != treasury for move in state.table.bribes[each]]
        bribes.sort(key=lambda move: -targets.index(move.to) - 1 if move.to in targets else 0)
        yield from ((move, goblins[move.source] * (move.to == treasury)) for move in bribes)
    if purse >= HIRE_PRICE and state.supply >= BAND:
        yield state.table.hires[treasury], BAND
        yield from ((state.table.hires[to], 0) for to in reversed(targets) if to != treasury)
