"""Explains a hinted move in one line, by the facts of the position."""

from dataclasses import dataclass

from bots.plunder.habits import last_token_loses
from bots.plunder.routes import Routes
from rules.errors import translatable
from rules.plunder.moves import NONE, Action, Move
from rules.plunder.pieces import HOARD
from rules.plunder.state import State

# A rival who needs more turns than this is no reason to hurry.
NEAR_TURNS = 8


@dataclass(frozen=True)
class Reason:
    """A sentence to translate. {place} is where the move leads, {source} the stack it bribes."""

    template: str
    # The seat that {rival} names.
    rival: int | None = None
    # It is shown with its unit, as {turns} or {points}.
    number: int = 0


def turns_to_hoard(state: State, seat: int) -> int:
    """Steps, fights with the guards and the taking, if nobody interferes."""
    place, treasury = state.heroes[seat], state.city.treasury
    pinned = place != treasury and place in state.goblins and state.goblins_stop_heroes
    return pinned + Routes().steps_to_treasury(state)[place] + state.goblins.get(treasury, 0) + 1


def reason_for(state: State, move: Move) -> Reason:
    match move.action:
        case Action.GARRISON:
            return Reason(translatable("Put your goblins in {place}: whoever goes in must fight."))
        case Action.MOVE:
            return _reason_to_go(state, move.to)
        case Action.PLUNDER:
            return _reason_to_plunder(state)
        case Action.STOP if last_token_loses(state):
            return Reason(translatable("Stop: the last token would end the game, and you lose."))
        case Action.STOP:
            return Reason(translatable("Stop: a 0 would raze this quarter, and open its alleys."))
        case Action.FIGHT:
            return _reason_to_fight(state, move.to)
    return _reason_to_pay(state, move)


def _threat(state: State) -> tuple[int, int] | None:
    """How soon the nearest rival could win by the hoard, and who that is."""
    rivals = (seat for seat in range(state.players) if seat != state.turn)
    threats = [(turns_to_hoard(state, seat), seat) for seat in rivals if state.hoard_wins_for(seat)]
    return min((each for each in threats if each[0] <= NEAR_TURNS), default=None)


def _rival_at(state: State, place: int) -> int | None:
    there = (seat for seat, at in enumerate(state.heroes) if at == place and seat != state.turn)
    return max(there, key=state.worth.__getitem__, default=None)


def _richest_rival(state: State) -> tuple[int, int]:
    """Who that is, and how far ahead they would still be after this player took the hoard."""
    rivals = (seat for seat in range(state.players) if seat != state.turn)
    rival = max(rivals, key=state.worth.__getitem__)
    return rival, state.worth[rival] - state.worth[state.turn] - HOARD


def _reason_to_plunder(state: State) -> Reason:
    would_win = state.hoard_wins_for(state.turn)
    if state.here == state.city.treasury:
        if would_win:
            return Reason(translatable("Take the hoard: it wins you the game."))
        return Reason(translatable("Take the hoard: nothing better is left."))
    if state.is_drawing:
        return Reason(translatable("Draw again: even after a 0, you keep what you have."))
    rival, gap = _richest_rival(state)
    if gap > 0:
        text = translatable("Plunder: even with the hoard, you would be {points} behind {rival}.")
        return Reason(text, rival, gap)
    return Reason(translatable("Plunder: there may be loot here, and walking earns nothing."))


def _reason_to_fight(state: State, to: int) -> Reason:
    if to != NONE and (rival := _rival_at(state, to)) is not None:
        text = translatable("Fight, and send the rest to {place}: {rival} must fight them.")
        return Reason(text, rival)
    if to != NONE:
        return Reason(translatable("Fight, and send the rest to {place}, out of your way."))
    if state.here == state.city.treasury:
        return Reason(translatable("Fight: the guards stand between you and the hoard."))
    return Reason(translatable("Fight: the goblin is in your way."))


def _reason_to_pay(state: State, move: Move) -> Reason:
    bribes, threat = move.action is Action.BRIBE, _threat(state)
    if move.to == state.city.treasury and threat:
        turns, seat = threat
        text = translatable("{rival} reaches the hoard in {turns}: hire more guards for {place}.")
        if bribes:
            text = translatable(
                "{rival} reaches the hoard in {turns}: bribe {source}'s goblins to guard it."
            )
        return Reason(text, seat, turns)
    if (rival := _rival_at(state, move.to)) is not None:
        text = translatable("Hire goblins for {place}: {rival} must fight them.")
        if bribes:
            text = translatable("Bribe {source}'s goblins to {place}: {rival} must fight them.")
        return Reason(text, rival)
    text = translatable("Hire goblins for {place}: it is better to wait than to open the way.")
    if bribes:
        text = translatable(
            "Bribe {source}'s goblins to {place}: it is better to wait than to open the way."
        )
    return Reason(text)


def _reason_to_go(state: State, to: int) -> Reason:
    city, steps = state.city, Routes().steps_to_treasury(state)
    would_win, is_nearer = state.hoard_wins_for(state.turn), steps[to] < steps[state.here]
    if state.here == city.treasury and not would_win:
        text = translatable("Go to {place}: if you took the hoard now, {rival} would win.")
        return Reason(text, _richest_rival(state)[0])
    if is_nearer and would_win and (threat := _threat(state)):
        turns, rival = threat
        text = translatable("{rival} reaches the hoard in {turns}: get there first, by {place}.")
        if turns < turns_to_hoard(state, state.turn):
            text = translatable("{rival} reaches the hoard in {turns}: keep close, by {place}.")
        return Reason(text, rival, turns)
    if to in city.alleys[state.here]:
        return Reason(translatable("Take the alley to {place}: it is a short cut."))
    if to != city.treasury and to not in state.razed:
        if state.here not in state.razed and (sharer := _rival_at(state, state.here)) is not None:
            text = translatable(
                "Go to {place}: here {rival} may raze the quarter before your next go."
            )
            return Reason(text, sharer)
        if state.here in state.razed or not (is_nearer and would_win):
            return Reason(translatable("Go to {place}: there is still loot to be had there."))
    if is_nearer and would_win:
        turns = turns_to_hoard(state, state.turn)
        if turns > NEAR_TURNS:
            return Reason(translatable("Go to {place}: it is on the way to the hoard."))
        text = translatable("Go to {place}: the hoard would win it, and is {turns} away.")
        return Reason(text, number=turns)
    return Reason(translatable("Go to {place}: it is on the way to more loot."))
