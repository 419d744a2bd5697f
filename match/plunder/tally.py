"""Counts what the heroes did in a game, and where."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from rules.plunder.city import Line
from rules.plunder.moves import Action, Move
from rules.plunder.pieces import HOARD
from rules.plunder.state import Phase, State


@dataclass
class Doings:
    draws: int = 0
    walks: int = 0
    turns: int = 0
    # Those begun in the same quarter as a rival.
    turns_in_company: int = 0
    alley_walks: Counter[Line] = field(default_factory=Counter)
    visited: set[int] = field(default_factory=set)


def tally(state: State, moves: Iterable[Move]) -> Doings:
    """Plays those moves on `state`."""
    counts = Doings(visited=set(state.heroes))
    for move in moves:
        here = state.here
        if state.phase is Phase.PLAY and not state.is_drawing:
            counts.turns += 1
            counts.turns_in_company += state.heroes.count(here) > 1
        if move.action is Action.MOVE:
            counts.walks += 1
            counts.visited.add(move.to)
            if move.to in state.city.alleys[here]:
                counts.alley_walks[min(here, move.to), max(here, move.to)] += 1
        counts.draws += move.action is Action.PLUNDER and move.loot != HOARD
        state.apply(move)
    return counts
