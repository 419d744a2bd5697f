"""Says why a move isn't allowed, in words for the player."""

from rules.errors import IllegalMoveError, translatable
from rules.plunder.moves import NONE, Action, Move
from rules.plunder.pieces import BAND, BRIBE_PRICE, HIRE_PRICE, HOARD
from rules.plunder.state import Phase, State

FIGHT_FIRST = translatable("A goblin is here: fight it first")
ONE_STEP = translatable("Goblins go one step, along a road or an alley")


def push(state: State, move: Move) -> None:
    """Makes a move, with its chance result written in, or raises IllegalMoveError."""
    reason = objection(state, move)
    if reason is None and move.action is Action.PLUNDER:
        reason = _against_loot(state, move.loot)
    if reason is None and move.action is Action.FIGHT:
        reason = _against_flick(state, move)
    if reason is not None:
        raise IllegalMoveError(reason)
    state.apply(move)


def objection(state: State, move: Move) -> str | None:
    """Why the move can't be chosen now, if it can't."""
    if reason := objection_to_action(state, move.action):
        return reason
    city = state.city
    match move.action:
        case Action.FIRST if not 0 <= move.seat < state.players:
            return translatable("Nobody sits in that seat (seats count from 0)")
        case Action.MOVE:
            return _against_step(state, move.to)
        case Action.FIGHT:
            return _against_rout(state, move.to)
        case Action.BRIBE:
            on_line = move.to in city.neighbours[move.source]
            return objection_to_bribing(state, move.source) or (None if on_line else ONE_STEP)
        case Action.GARRISON | Action.HIRE if not 0 <= move.to < len(city):
            return translatable("Choose a quarter for the goblins")
    return None


def objection_to_action(state: State, action: Action) -> str | None:
    """Why no move of this kind can be made now, whatever its target."""
    if reason := _against_timing(state.phase, action):
        return reason
    here, worth = state.here, state.worth[state.turn]
    if state.is_drawing and action not in (Action.PLUNDER, Action.STOP):
        return translatable("You are drawing: draw again, or stop")
    match action:
        case Action.STOP if not state.is_drawing:
            return translatable("You can stop only after drawing loot, with “Keep drawing” on")
        case Action.MOVE if here in state.goblins and state.goblins_stop_heroes:
            return FIGHT_FIRST
        case Action.PLUNDER if here in state.goblins:
            return FIGHT_FIRST
        case Action.PLUNDER if here in state.razed:
            return translatable("This quarter is razed: there is nothing left to plunder")
        case Action.FIGHT if here not in state.goblins:
            return translatable("There is no goblin here to fight")
        case Action.BRIBE if worth < BRIBE_PRICE:
            return translatable("A bribe costs 1, and you have nothing")
        case Action.BRIBE if state.goblins.keys() <= {state.city.treasury}:
            return translatable("There are no goblins outside the treasury to bribe")
        case Action.HIRE if worth < HIRE_PRICE:
            return translatable("Hiring costs 2, and you have less")
        case Action.HIRE if state.supply < BAND:
            return translatable("The supply has too few goblins left to hire")
    return None


def objection_to_bribing(state: State, source: int) -> str | None:
    if source not in state.goblins:
        return translatable("There are no goblins there to bribe")
    if source == state.city.treasury:
        return translatable("The treasury's guards take no bribes")
    return None


def _against_timing(phase: Phase, action: Action) -> str | None:
    if phase is Phase.OVER:
        return translatable("The game is over")
    if phase is Phase.GARRISON and action is not Action.GARRISON:
        return translatable("Everybody places a garrison first")
    if phase is not Phase.GARRISON and action is Action.GARRISON:
        return translatable("The garrisons are all placed")
    if phase is Phase.FIRST and action is not Action.FIRST:
        return translatable("First decide who starts")
    if phase is Phase.PLAY and action is Action.FIRST:
        return translatable("Who starts has been decided already")
    return None


def _against_step(state: State, to: int) -> str | None:
    here = state.here
    if to in state.ways_from(here):
        return None
    if to == here:
        return translatable("You are there already")
    if to in state.city.alleys[here]:
        return translatable("That alley is shut: an alley only leads into a razed quarter")
    return translatable("That is too far: go one step along a road")


def _against_rout(state: State, to: int) -> str | None:
    here = state.here
    if state.rest_flee_from(here):
        if to == NONE:
            return translatable("Choose where the other goblins flee")
        return None if to in state.city.neighbours[here] else ONE_STEP
    if to == NONE:
        return None
    if state.goblins[here] > 1:
        return translatable("The treasury's guards don't flee")
    return translatable("No goblin is left to flee")


def _against_loot(state: State, loot: int) -> str | None:
    if state.here == state.city.treasury:
        return None if loot == HOARD else translatable("The treasury yields the hoard, not a token")
    if loot == HOARD:
        return translatable("The hoard is in the treasury, and you are not")
    if loot == NONE or not state.bag[loot]:
        return translatable("The bag holds no such token")
    return None


def _against_flick(state: State, move: Move) -> str | None:
    if not state.needs_a_flick(move):
        return None if move.beaten == NONE else translatable("This fight has no flick")
    if move.beaten == NONE:
        return translatable("This fight needs a flick: say how many it beats")
    if not 1 <= move.beaten <= state.most_beaten:
        return translatable(
            "A flick beats at least one goblin, and at most the stack, or two guards"
        )
    return None
