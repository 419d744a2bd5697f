"""Explains a hinted move in one line."""

from bots.plunder.routes import Routes
from rules.errors import translatable
from rules.plunder.moves import NONE, Action, Move
from rules.plunder.state import State


def reason_for(state: State, move: Move) -> str:
    """A sentence to translate. {place} is where the move leads, {source} the stack it bribes."""
    treasury = state.city.treasury
    at_rival = any(at == move.to for seat, at in enumerate(state.heroes) if seat != state.turn)
    match move.action:
        case Action.GARRISON:
            return translatable("Put your goblins in {place}: that went best in my trial games.")
        case Action.MOVE:
            return _reason_to_go(state, move.to)
        case Action.PLUNDER if state.here == treasury:
            if state.hoard_wins_for(state.turn):
                return translatable("Take the hoard: it wins you the game.")
            return translatable("Take the hoard: nothing better is left.")
        case Action.PLUNDER:
            return translatable("Plunder here: a draw is worth more than a step just now.")
        case Action.FIGHT if move.to == NONE and state.here == treasury:
            return translatable("Fight: the guards stand between you and the hoard.")
        case Action.FIGHT if move.to == NONE:
            return translatable("Fight: the goblin is in your way.")
        case Action.FIGHT if at_rival:
            return translatable("Fight, and send the rest to {place}: they will hold up a rival.")
        case Action.FIGHT:
            return translatable("Fight, and send the rest to {place}: they harm you least there.")
        case Action.BRIBE if at_rival or move.to == treasury:
            return translatable("Bribe {source}'s goblins to go to {place}: it holds up a rival.")
        case Action.BRIBE:
            return translatable(
                "Bribe {source}'s goblins to go to {place}: it pays to wait a turn."
            )
    return translatable("Hire goblins for {place}: they keep a rival from the hoard.")


def _reason_to_go(state: State, to: int) -> str:
    steps = Routes().steps_to_treasury(state)
    would_win = state.hoard_wins_for(state.turn)
    if state.here == state.city.treasury and not would_win:
        return translatable("Go to {place}: taking the hoard now would lose you the game.")
    if to != state.city.treasury and to not in state.razed:
        return translatable("Go to {place}: there is still loot to be had there.")
    if steps[to] < steps[state.here]:
        if would_win:
            return translatable("Go to {place}: the hoard would win you the game, so run for it.")
        return translatable("Go to {place}: it leads deeper into the city.")
    return translatable("Go to {place}: it is too soon to run for the hoard.")
