"""The three cards. Which one is turned is chance, and is told to the rules like any other move."""

from dataclasses import replace
from random import Random

from rules.errors import IllegalMoveError, translatable
from rules.siege.cards import Card
from rules.siege.state import State


def dealable(state: State) -> list[Card]:
    """The cards that may be turned next, each as often as it is there."""
    return _allowed(state, state.deck) or _allowed(state, state.discard)


def deal(state: State, card: Card) -> State:
    """Turns that card into the first gap."""
    if not state.needs_a_card:
        raise IllegalMoveError(translatable("no card is to be turned now"))
    if card not in dealable(state):
        raise IllegalMoveError(translatable("the card {card} can't be turned now"), card=card)
    deck, discard = list(state.deck), state.discard
    if not _allowed(state, state.deck):
        deck, discard = [*deck, *discard], ()
    deck.remove(card)
    market = list(state.market)
    place, ages = market.index(None), list(state.ages)
    market[place], ages[place] = card, 0
    flicks = tuple(each for each in market if each and each.flick)
    if len(flicks) == len(market):
        market, discard = [None] * len(market), discard + flicks
    return replace(state, deck=tuple(deck), discard=discard, market=tuple(market), ages=tuple(ages))


def by_chance(state: State, chance: Random) -> tuple[Card, ...]:
    """The cards that fill the gaps, in the order that they are turned.

    One that is showing already is passed over if it can be, since it would add no choice.
    """
    cards = []
    while state.needs_a_card:
        possible = sorted(dealable(state))
        chance.shuffle(possible)
        cards.append(next((card for card in possible if card not in state.market), possible[0]))
        state = deal(state, cards[-1])
    return tuple(cards)


def deal_all(state: State, cards: tuple[Card, ...]) -> State:
    for card in cards:
        state = deal(state, card)
    if state.needs_a_card:
        raise IllegalMoveError(translatable("three cards must lie face up"))
    return state


def swept(state: State, played: Card) -> State:
    """At the end of a turn, its card is put away with any that has been left for too long."""
    ages = tuple(age + 1 for age in state.ages)
    stale = [place for place, age in enumerate(ages) if age >= state.terms.patience]
    gone = (card for place in stale if (card := state.market[place]))
    market = tuple(None if place in stale else card for place, card in enumerate(state.market))
    return replace(state, market=market, ages=ages, discard=(*state.discard, played, *gone))


def _allowed(state: State, cards: tuple[Card, ...]) -> list[Card]:
    return [card for card in cards if not (card.flick and state.round == 1)]
